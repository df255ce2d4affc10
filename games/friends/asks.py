"""The questions that `judge` answers for Finding Friends alone."""

from games.cards import deck
from games.core.asks import takes
from games.core.inputs import BadInput, Json, read, read_list, read_pieces, within
from games.core.moves import Seat
from games.core.text import Refused
from games.friends import calls, standing
from games.friends.calls import Call
from games.friends.rules import Rules
from games.friends.standing import Standing
from games.shengji import asks, scoring, units
from games.shengji.asks import SIDES, read_cards, read_lead, read_trump
from games.shengji.tricks import Play
from games.shengji.trumps import points


@takes("level", "trump", "play", "others")
def ask_lead(rules: Rules, ask: Json) -> Json:
    answer = asks.ask_lead(rules, ask)
    if answer["legal"]:
        answer["units"] = list(map(str, units.shape(answer["cards"], read_trump(ask))))
    return answer


@takes("level", "trump", "dealer", "calls", "plays")
def ask_friends(rules: Rules, ask: Json) -> Json:
    if rules.has_fixed_teams:
        raise BadInput("fixed teams have no calls")
    trump, dealer = read_trump(ask), _seat(ask, "dealer", rules)
    made = tuple(map(_call, read_list(ask, "calls", dict)))
    plays = [_play(each, rules) for each in read_list(ask, "plays", dict)]
    if len(made) != rules.call_count:
        return {"legal": False}
    try:
        for number, call in enumerate(made):
            calls.check(call, made[:number], trump, rules)
    except Refused:
        return {"legal": False}
    for play in plays:
        made = calls.after_play(made, play, dealer, rules)
    return {
        "legal": True,
        "answered": {str(number): call.answered_by for number, call in enumerate(made)},
        "team": sorted(calls.dealers(made, dealer, rules)),
    }


@takes(
    *("level", "trump", "dealer", "levels", "friends", "points"),
    *("kitty", "last_lead", "last_winner", "failed_throws"),
)
def ask_result(rules: Rules, ask: Json) -> Json:
    trump, dealer = read_trump(ask), _seat(ask, "dealer", rules)
    before = Standing.from_json(ask, rules)
    if before.level != trump.level:
        raise BadInput("the dealer's entry in levels must be level")
    dealers = _dealers(ask, dealer, rules)
    total = sum(taken for seat, taken in enumerate(_points(ask, rules)) if seat not in dealers)
    buried, last_lead = points(read_cards(ask, "kitty", rules)), read_lead(ask, "last_lead", rules)
    if _seat(ask, "last_winner", rules) not in dealers:
        total += buried * scoring.multiplier(last_lead, trump, rules)
    total = max(0, total + standing.fines(_seats(ask, "failed_throws", rules), dealers, rules))
    outcome = standing.outcome(before.levels, dealer, dealers, total, rules)
    champions = list(outcome.champions)
    return {
        "total": total,
        "winner": SIDES[not outcome.dealers_won],
        "gain": outcome.gain,
        "levels_to": {str(seat): level for seat, level in enumerate(outcome.after.levels)},
        "scores": {str(seat): score for seat, score in enumerate(outcome.scores)},
        "match_over": bool(champions),
        **({"champions": champions} if champions else {"next_dealer": outcome.after.dealer}),
    }


def _seat(data: Json, key: str, rules: Rules) -> Seat:
    return within(read(data, key, int), rules.seating.seats, key)


def _seats(ask: Json, key: str, rules: Rules) -> list[Seat]:
    written = read_list(ask, key, int, [])
    return [within(seat, rules.seating.seats, f"each of {key}") for seat in written]


def _call(data: Json) -> Call:
    cards = deck.parse_faces(read_pieces(data, "card"))
    if len(cards) != 1:
        raise BadInput("the card of each of calls must be one card")
    return Call(cards[0], read(data, "nth", int))


def _play(data: Json, rules: Rules) -> Play:
    return Play(_seat(data, "seat", rules), tuple(deck.parse_faces(read_pieces(data, "cards"))))


def _dealers(ask: Json, dealer: Seat, rules: Rules) -> set[Seat]:
    friends, partners = set(_seats(ask, "friends", rules)), set(rules.seating.partners(dealer))
    if rules.has_fixed_teams:
        if friends not in (set(), partners):
            raise BadInput("friends must be left out with fixed teams")
        return {dealer, *partners}
    if ask.get("friends") is None:
        raise BadInput("friends is missing; use [] if nobody joined")
    if dealer in friends or len(friends) > rules.call_count:
        raise BadInput(f"friends must be at most {rules.call_count} seats other than the dealer's")
    return {dealer, *friends}


def _points(ask: Json, rules: Rules) -> list[int]:
    taken, most = read_list(ask, "points", int), points(deck.FACES) * rules.deck_count
    if len(taken) != rules.players:
        raise BadInput(f"points must have {rules.players} entries")
    within(sum(taken), range(most + 1), "the sum of points")
    return [within(each, range(most + 1), "each of points") for each in taken]
