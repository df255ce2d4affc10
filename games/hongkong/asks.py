"""The questions that `judge` answers, each with the table's own rule functions."""

from contextlib import suppress

from games.core.asks import takes
from games.core.inputs import BadInput, Json, folded, one_of, read, read_list, read_pieces, within
from games.core.text import Refused
from games.hongkong import engine, payments
from games.hongkong.rules import TILE_SET, Rules, shanten, waits
from games.hongkong.scoring import By, Setting, score
from games.hongkong.state import State
from games.mahjong.asks import check_copies, hand_and_melds, one_tile, playing_tiles, read_seat
from games.mahjong.claims import Window
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import BONUS, WINDS, Tile, in_order, notation, parse


@takes("hand", "melds", "concealed_kongs", "flowers", "by", "seat_wind", "round_wind")
def ask_score(rules: Rules, ask: Json) -> Json:
    hand, melds = hand_and_melds(ask, size=14)
    flowers = parse(read_pieces(ask, "flowers", ""))
    if not set(flowers) <= set(BONUS):
        raise BadInput("flowers must be bonus tiles, 1f to 8f")
    check_copies(flowers)
    by = By(one_of(read(ask, "by", str), list(By), "by"))
    winds = _wind(ask, "seat_wind"), _wind(ask, "round_wind")
    scored = score(hand, by, Setting(rules, melds, tuple(flowers), *winds))
    if not scored:
        return {"complete": False, "fan": 0, "patterns": {}, "win": False}
    win = scored.fan >= rules.min_fan
    return {"complete": True, "fan": scored.fan, "patterns": scored.patterns, "win": win}


@takes("hand", "melds", "concealed_kongs")
def ask_waits(rules: Rules, ask: Json) -> Json:
    hand, melds = hand_and_melds(ask, size=13)
    return {"shanten": shanten(rules, hand, melds), "waits": waits(rules, hand, melds)}


@takes("discarder", "tile", "hands", "calls", "wall", "added_kong")
def ask_claim(rules: Rules, ask: Json) -> Json:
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
    left = within(read(ask, "wall", int, 50), range(len(TILE_SET) + 1), "wall")

    # Only the wall's length matters, because the beat never ends here and so nothing is drawn.
    state = State(rules, 0, WINDS[0], list(TILE_SET[:left]), hands, turn=discarder)
    window = state.window = Window(discarder, tile, read(ask, "added_kong", bool, False))
    actions = [_action(call) for call in calls]
    for seat in SEATING.after(discarder):
        if hands[seat]:
            with suppress(Refused):
                engine.apply(state, seat, actions[seat])
    best = window.best()
    return {"seat": best and best[0], "call": best and best[1].removeprefix("chow ")}


@takes("dealer", "winner", "discarder", "kongs", "fan", "round_wind")
def ask_settle(rules: Rules, ask: Json) -> Json:
    dealer = read_seat(ask, "dealer")
    winner, discarder = (
        None if ask.get(key) is None else read_seat(ask, key) for key in ("winner", "discarder")
    )
    if discarder is not None and winner in (None, discarder):
        raise BadInput("a discarder needs a winner in another seat")
    kongs = [within(seat, SEATS, "each of kongs") for seat in read_list(ask, "kongs", int, [])]
    paid = [0] * SEATING.size
    if winner is not None:
        fan = read(ask, "fan", int)
        if fan < 1:
            raise BadInput("fan must be at least 1")
        paid = payments.for_win(rules, fan, dealer, winner, discarder)
    for_kongs = payments.for_kongs(rules, kongs)
    next_dealer, next_wind = payments.next_deal(dealer, _wind(ask, "round_wind"), winner)
    return {
        "chips": {str(seat): paid[seat] + for_kongs[seat] for seat in SEATS},
        "next_dealer": next_dealer,
        "next_round_wind": next_wind,
    }


def _action(call: str) -> str:
    if (verb := folded(call)) in ("pass", "win", "pung", "kong"):
        return verb
    try:
        return f"chow {notation(in_order(parse(call)))}"
    except BadInput as error:
        raise BadInput(f"a call is pass, win, pung, kong or a chow's tiles: {error}") from error


def _wind(ask: Json, key: str) -> Tile:
    return one_of(notation(parse(read(ask, key, str, WINDS[0]))), WINDS, key)
