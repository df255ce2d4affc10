"""Checking that a sampled state's hands could have played its tricks."""

from games.shengji import following, leading


def assert_tricks_replay(state):
    """Give each trick's cards back, and check that the rules would have let it go the same way."""
    hands, trump = {seat: list(hand) for seat, hand in state.hands.items()}, state.trump
    for trick in reversed(state.history):
        for each in trick.plays:
            hands[each.seat] += each.cards
        lead, *follows = trick.plays
        thrown = leading.check(hands[lead.seat], lead.attempted or lead.cards, trump, state.rules)
        others = [hands[seat] for seat in state.seating.after(lead.seat)]
        forced = leading.forced_unit(thrown, others, trump)
        assert forced == (lead.cards if lead.attempted else None)
        for each in follows:
            protect = state.rules.protects_sets
            following.check(hands[each.seat], each.cards, lead.cards, trump, protect_sets=protect)
