"""The questions that `judge` answers, each with the table's own rule functions."""

from collections.abc import Collection
from contextlib import suppress

from games.core.asks import takes
from games.core.inputs import (
    BadInput,
    Json,
    checked,
    folded,
    one_of,
    read,
    read_list,
    read_pieces,
    within,
)
from games.core.moves import Seat
from games.core.text import Refused
from games.hongkong import engine, payments
from games.hongkong.coach import lone_hand
from games.hongkong.liability import FedSet
from games.hongkong.payments import Ending
from games.hongkong.rules import TILE_SET, Rules, shanten, waits
from games.hongkong.scoring import is_barred, reaches_minimum, score
from games.hongkong.setting import By, Setting, ways_to_win
from games.hongkong.state import State
from games.mahjong.asks import check_copies, hand_and_melds, one_tile, playing_tiles, read_seat
from games.mahjong.claims import Window
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import BONUS, WINDS, Tile, in_order, notation, parse, without

_OLD_STYLE_SCORE = ("winning_tile", "last_tile", "first_turn", "passed")
_OLD_STYLE_CLAIM = ("concealed_kong",)
_OLD_STYLE_SETTLE = ("by", "also", "sets", "hand", "kong_from", "wall", "fresh")


@takes(
    "hand",
    "melds",
    "concealed_kongs",
    "flowers",
    "by",
    "seat_wind",
    "round_wind",
    *_OLD_STYLE_SCORE,
)
def ask_score(rules: Rules, ask: Json) -> Json:
    ask = _for_book(rules, ask, _OLD_STYLE_SCORE)
    is_flower_win = rules.is_old_style and folded(str(ask.get("by"))) == By.FLOWERS
    hand, melds = ([], ()) if is_flower_win else hand_and_melds(ask, size=14)
    flowers = parse(read_pieces(ask, "flowers", ""))
    if not set(flowers) <= set(BONUS):
        raise BadInput("flowers must be bonus tiles, 1f to 8f")
    check_copies(flowers)
    if flowers and not (rules.flowers or is_flower_win):
        raise BadInput("flowers must be empty, because these rules play without bonus tiles")
    by = _by(rules, ask)
    tile = one_tile(ask, "winning_tile") if hand and ask.get("winning_tile") is not None else None
    if tile and tile not in hand:
        raise BadInput(f"winning_tile must be a tile of hand, not {tile}")
    passed = playing_tiles(read_pieces(ask, "passed", ""), "passed")
    setting = Setting(
        rules,
        melds,
        tuple(flowers),
        _wind(ask, "seat_wind"),
        _wind(ask, "round_wind"),
        last_tile=read(ask, "last_tile", bool, False),
        first_turn=read(ask, "first_turn", bool, False),
    )
    scored = score(hand, by, setting, tile)
    if not scored:
        return {"complete": False, "fan": 0, "patterns": {}, "win": False}
    win = reaches_minimum(rules, scored) and not is_barred(rules, by, tile, passed)
    return {"complete": True, "fan": scored.fan, "patterns": scored.patterns, "win": win}


@takes("hand", "melds", "concealed_kongs")
def ask_waits(rules: Rules, ask: Json) -> Json:
    hand, melds = hand_and_melds(ask, size=13)
    return {"shanten": shanten(rules, hand, melds), "waits": waits(rules, hand, melds)}


@takes("hand", "melds", "concealed_kongs", "seat_wind", "round_wind")
def ask_advise(rules: Rules, ask: Json) -> Json:
    hand, melds = hand_and_melds(ask, size=14)
    setting = Setting(rules, melds, (), _wind(ask, "seat_wind"), _wind(ask, "round_wind"))
    options = [
        {
            "discard": option.pieces[0],
            "shanten": shanten(rules, without(hand, option.pieces), melds),
            "text": " ".join(map(str, option.reasons)),
        }
        for option in lone_hand.discards(hand, setting)
    ]
    return {"options": options}


@takes("discarder", "tile", "hands", "calls", "wall", "added_kong", *_OLD_STYLE_CLAIM)
def ask_claim(rules: Rules, ask: Json) -> Json:
    ask = _for_book(rules, ask, _OLD_STYLE_CLAIM)
    discarder = read_seat(ask, "discarder")
    tile = one_tile(ask, "tile")
    hands = [playing_tiles(hand, "hands") for hand in read_list(ask, "hands", str)]
    calls = read_list(ask, "calls", str)
    if len(hands) != SEATING.size or len(calls) != SEATING.size:
        raise BadInput("hands and calls must each have four entries")
    for hand in hands:
        if len(hand) not in (0, 13):
            raise BadInput(f"each of hands must be 13 tiles or empty, not {len(hand)}")
        check_copies(hand)
    left = _wall(ask)
    added, concealed = (read(ask, key, bool, False) for key in ("added_kong", "concealed_kong"))
    if added and concealed:
        raise BadInput("added_kong and concealed_kong cannot both be true")

    # Only the wall's length matters, because the beat never ends here and so nothing is drawn.
    state = State(rules, 0, WINDS[0], list(TILE_SET[:left]), hands, turn=discarder)
    window = state.window = Window(discarder, tile, robbing=added or concealed)
    if concealed:
        state.melds[discarder].append(Meld((tile,) * 3, concealed=True))
    actions = [_action(call) for call in calls]
    for seat in SEATING.after(discarder):
        if hands[seat]:
            with suppress(Refused):
                engine.apply(state, seat, actions[seat])
    best = window.best()
    return {"seat": best and best[0], "call": best and best[1].removeprefix("chow ")}


@takes("dealer", "winner", "discarder", "kongs", "fan", "round_wind", *_OLD_STYLE_SETTLE)
def ask_settle(rules: Rules, ask: Json) -> Json:
    ask = _for_book(rules, ask, _OLD_STYLE_SETTLE)
    dealer = read_seat(ask, "dealer")
    paid = payments.for_ending(rules, dealer, _ending(rules, ask))
    kongs = [within(seat, SEATS, "each of kongs") for seat in read_list(ask, "kongs", int, [])]
    for_wins, for_kongs = payments.changes(paid), payments.for_kongs(rules, kongs)
    winners = [payment.winner for payment in paid]
    following = payments.deal_after(rules, dealer, _wind(ask, "round_wind"), winners)
    answer: Json = {"chips": {str(seat): for_wins[seat] + for_kongs[seat] for seat in SEATS}}
    if rules.rounds:
        answer["match_over"] = following is None
    if following:
        answer["next_dealer"], answer["next_round_wind"] = following
    return answer


def _ending(rules: Rules, ask: Json) -> Ending:
    winner, discarder = _optional_seat(ask, "winner"), _optional_seat(ask, "discarder")
    if discarder is not None and winner in (None, discarder):
        raise BadInput("a discarder needs a winner in another seat")
    also = {
        int(one_of(seat, [str(each) for each in SEATS], "each key of also")): fan
        for seat, fan in read(ask, "also", dict, {}).items()
    }
    if also and (discarder is None or not also.keys().isdisjoint({winner, discarder})):
        raise BadInput("also needs a discarder, and lists neither the discarder nor the winner")
    if winner is None:
        return Ending({})
    fans = {seat: _fan(rules, fan, "each fan of also") for seat, fan in also.items()}
    fans[winner] = _fan(rules, read(ask, "fan", int), "fan")
    by = _by(rules, ask, By.SELF_DRAW if discarder is None else By.DISCARD)
    if by.is_drawn != (discarder is None):
        raise BadInput(f"a win by {by} {'has no' if by.is_drawn else 'needs a'} discarder")
    sets = [_fed_set(entry) for entry in read_list(ask, "sets", dict, [])]
    if len(sets) > 4:
        raise BadInput("at most four sets can be declared")
    kong_from = _optional_seat(ask, "kong_from")
    if by.is_drawn and winner in (kong_from, *(each.feeder for each in sets)):
        raise BadInput("a winner cannot have fed their own set")
    hand = playing_tiles(read_pieces(ask, "hand", ""), "hand")
    fresh = read(ask, "fresh", bool, False)
    return Ending(fans, by, discarder, sets, hand, kong_from, _wall(ask), fresh)


def _for_book(rules: Rules, ask: Json, old_style_keys: Collection[str]) -> Json:
    """Drop Old Style's own inputs under `house`, which ignores them whatever they hold."""
    return ask if rules.is_old_style else {k: v for k, v in ask.items() if k not in old_style_keys}


def _by(rules: Rules, ask: Json, default: By | None = None) -> By:
    return By(one_of(read(ask, "by", str, default), ways_to_win(rules), "by"))


def _fan(rules: Rules, value: object, name: str) -> int:
    fan, least = checked(value, int, name), 0 if rules.is_old_style else 1
    if fan < least:
        raise BadInput(f"{name} must be at least {least}")
    return fan


def _fed_set(entry: Json) -> FedSet:
    return FedSet(Meld.parse(read_pieces(entry, "tiles")).tiles, _optional_seat(entry, "from"))


def _optional_seat(data: Json, key: str) -> Seat | None:
    return None if data.get(key) is None else read_seat(data, key)


def _wall(ask: Json) -> int:
    return within(read(ask, "wall", int, 50), range(len(TILE_SET) + 1), "wall")


def _action(call: str) -> str:
    if (verb := folded(call)) in ("pass", "win", "pung", "kong"):
        return verb
    try:
        return f"chow {notation(in_order(parse(call)))}"
    except BadInput as error:
        raise BadInput(f"a call is pass, win, pung, kong or a chow's tiles: {error}") from error


def _wind(ask: Json, key: str) -> Tile:
    return one_of(notation(parse(read(ask, key, str, WINDS[0]))), WINDS, key)
