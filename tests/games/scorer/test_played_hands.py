"""The scorer against the settlements of seeded hands, as a score pad would use it."""

from random import Random

import pytest

from games.core.moves import TABLE
from games.core.scorer import PadState
from games.mahjong.seating import SEATS, seat_of
from games.mahjong.tiles import DRAGONS, notation
from tests.games.scorer.reports import HONGKONG, OLD_STYLE, TAOJIANG, yes_or_no

ALL_RISKS = ["twelve_tiles", "twelve_flush", "dragons", "kong", "nine_tiles", "fresh_tile"]
HALF_PAID = OLD_STYLE | {"min_fan": 0, "payment": "half", "liability": ALL_RISKS, "kong_chips": 2}


def won_hands(game, switches, count):
    """Yield the deal, last state and result of hands that were won by eager claimers."""
    rules = game.rules.from_json(switches)
    for seed in range(count):
        rng = Random(seed)
        deal = game.deal(rules, SEATS, None, rng) | {"dealer": seed % 4}
        deal |= {"round_wind": f"{seed % 3 + 1}z"} if "round_wind" in deal else {}
        state, _ = game.start(deal)
        while not (result := game.result(state)):
            waiting = game.waiting(state)
            seat = next(iter(waiting.prompts), TABLE)
            prompt = waiting.prompts.get(seat)
            game.apply(state, seat, move(state, seat, prompt) if prompt else waiting.timer.action)
        if state.win:
            yield deal, state, result


def move(state, seat, prompt):
    """Claim whatever is offered, or throw the loneliest tile. A real bot is too slow for this."""

    def company(action):
        number, suit = action[-2:]
        near = (t for t in state.hands[seat] if t[1] == suit and abs(int(t[0]) - int(number)) < 3)
        return sum(3 - abs(int(tile[0]) - int(number)) for tile in near)

    for verb in ("win", "kong", "pung", "chow", "discard"):
        if offered := [action for action in prompt.actions if action.startswith(verb)]:
            return min(offered, key=company) if verb == "discard" else offered[0]
    return prompt.default


def tiles_of(hand, melds):
    return {
        "hand": notation(hand),
        "melds": " ".join(notation(meld.tiles) for meld in melds if not meld.concealed),
        "kongs": " ".join(notation(meld.tiles) for meld in melds if meld.concealed),
    }


def hongkong_params(state):
    win, melds = state.win, state.melds[state.win.seat]
    listed = sorted(melds, key=lambda meld: not meld.concealed)
    dragons = [meld for meld in melds if meld.tiles[0] in DRAGONS]
    seen = [tile for pile in state.discards for tile in pile]
    seen += [tile for sets in state.melds for meld in sets for tile in meld.tiles]
    return {
        **tiles_of(state.hands[win.seat], melds),
        **{f"fed{n}": str(seat_of(win.seat, m.giver)) for n, m in enumerate(listed, 1) if m.giver},
        **{f"kongs{seat}": str(state.kongs.count(seat)) for seat in SEATS},
        "flowers": notation(state.flowers[win.seat]),
        "last_set": notation(melds[-1].tiles if melds else ()),
        "last_dragon": notation(dragons[-1].tiles if dragons else ()),
        "last": yes_or_no(not state.wall),
        "fresh": yes_or_no(len(state.wall) <= 5 and win.tile not in seen),
        "claimed": yes_or_no(state.kong_from is not None),
        "kong_from": str(state.kong_from),
    }


def won_params(win):
    return {"by": win.by.value, "winner": str(win.seat), "tile": win.tile, "from": str(win.payer)}


@pytest.mark.parametrize("switches", [{}, OLD_STYLE | {"min_fan": 1}, HALF_PAID])
def test_a_hong_kong_hand_is_paid_as_the_table_paid_it(switches):
    ways = set()
    for deal, state, result in won_hands(HONGKONG, switches, 16):
        params = hongkong_params(state) | won_params(state.win)
        outcome = HONGKONG.scorer.outcome(state.rules, params, PadState(deal))
        assert [[line.key, line.worth] for line in outcome.lines] == result.details["win"][
            "patterns"
        ]
        assert outcome.changes == tuple(share.change for share in result.shares)
        assert (outcome.winner, outcome.payer) == (state.win.seat, state.win.payer)
        ways.add(outcome.by)
    assert ways >= {"discard", "self_draw"}


@pytest.mark.parametrize("switches", [{}, {"discard_pays": "share", "hard_kings": "any"}])
def test_a_taojiang_hand_is_paid_as_the_table_paid_it(switches):
    ways = set()
    for deal, state, result in won_hands(TAOJIANG, switches, 16):
        win = state.win
        params = {
            **tiles_of(state.hands[win.seat], state.all_melds(win.seat)),
            **won_params(win),
            "king": state.king,
            "declared": yes_or_no(win.seat in state.declared),
            "bird": str((int(state.bird[0]) - 1) % 4 + 1),
            "worth": str(result.details["win"]["fan"]),
        }
        outcome = TAOJIANG.scorer.outcome(state.rules, params, PadState(deal))
        assert outcome.total == win.score.fan
        assert outcome.changes == tuple(share.change for share in result.shares)
        ways.add(outcome.by)
    assert ways >= {"discard", "draw"}
