"""The questions that `judge` answers, using the same rule functions as a table."""

from dataclasses import replace
from functools import cache

from games.cards import deck
from games.cards.deck import RANK, RANKS, TWO_DECKS, Rank
from games.core.asks import takes
from games.core.inputs import BadInput, Json, folded, read, read_list, read_pieces
from games.core.moves import TABLE
from games.guandan import engine, levels, tribute
from games.guandan.levels import Standing
from games.guandan.plays import plays, readings
from games.guandan.readings import Play, Reading
from games.guandan.rules import SEATING, TEAMS, Rules
from games.guandan.state import Phase, State, waiting


@takes("cards", "level", "against")
def ask_readings(rules: Rules, ask: Json) -> Json:
    level, against = _level(ask), _against(ask)
    found = readings(deck.parse(read_pieces(ask, "cards")), level, rules)
    answer = {"readings": _names(found)}
    if against:
        answer["beating"] = _names([play for play in found if play.reading.beats(against, level)])
    return answer


@takes("hand", "level", "against")
def ask_moves(rules: Rules, ask: Json) -> Json:
    hand = deck.parse(read_pieces(ask, "hand"))
    return {"moves": _names(plays(hand, _level(ask), rules, _against(ask)))}


@takes("level0", "level1", "fails0", "fails1", "owner", "order")
def ask_result(rules: Rules, ask: Json) -> Json:
    standing, order = Standing.from_json(ask), levels.read_order(ask)
    if levels.passes_ace(standing, order):
        return {"winner": SEATING.team(order[0])}
    after = levels.advance(standing, order, rules)
    answer = {f"level{side}": after.levels[side] for side in TEAMS} | {"next_level": after.level}
    fails = {f"fails{side}": after.fails[side] for side in TEAMS if rules.three_fails}
    return {"winner": None, **answer, **fails}


@takes("level", "order", "hands")
def ask_tribute(rules: Rules, ask: Json) -> Json:
    level, order, texts = _level(ask), levels.read_order(ask), read_list(ask, "hands", str)
    if len(texts) != SEATING.size:
        raise BadInput("hands must have four entries")
    hands = [deck.parse(text) for text in texts]
    # The hands are parsed again together, because they must all come from the same two decks.
    deck.parse(" ".join(card for hand in hands for card in hand))
    if not all(tribute.payable(hand, level) for hand in hands):
        raise BadInput("each of hands must hold a card that is not wild")

    state = State(rules, Standing((level, level)), order, hands, turn=order[0])
    engine.apply(state, TABLE, "beat 0")
    if state.phase is Phase.TRIBUTE:
        for seat, prompt in waiting(state).prompts.items():
            engine.apply(state, seat, prompt.actions[0])
    returns = waiting(state).prompts if state.phase is Phase.RETURN else {}
    ranks = [f"{s}:{RANK[o.pieces[0]]}" for s, prompt in returns.items() for o in prompt.options]
    return {
        "refused": bool(state.refusers),
        "leader": state.turn,
        "payments": [
            f"{each.payer}:{each.receiver}:{RANK[each.paid or '']}"
            for each in state.exchanges.values()
        ],
        "may_return": list(dict.fromkeys(ranks)),
    }


def _level(ask: Json) -> Rank:
    return deck.read_rank(ask, "level")


def _names(found: list[Play]) -> list[str]:
    return list(dict.fromkeys(str(play.reading) for play in found))


def _against(ask: Json) -> Reading | None:
    if ask.get("against") is None:
        return None
    text = read(ask, "against", str)
    shape, _, rank = "".join(folded(text).split()).rpartition(":")
    if (reading := f"{shape}:{deck.rank_spelt(rank)}") not in _every_reading():
        raise BadInput(f"against must be a reading such as pair:2:K, not {text[:40]!r}")
    return _every_reading()[reading]


@cache
def _every_reading() -> dict[str, Reading]:
    """Return every reading that any rules allow, by its notation."""
    widest = replace(Rules(), max_bomb=10)
    # Two levels are needed, because a bomb of the level rank has at most eight cards.
    found = (play.reading for level in RANKS[:2] for play in plays(TWO_DECKS, level, widest))
    return {str(reading): reading for reading in found}
