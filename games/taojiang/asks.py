"""The questions that `judge` answers, each with the table's own rule functions."""

from games.core.asks import takes
from games.core.inputs import BadInput, Json, one_of, read, read_list, within
from games.mahjong.asks import check_copies, hand_and_melds, one_tile, read_seat
from games.mahjong.seating import SEATS
from games.mahjong.shapes import melded
from games.mahjong.tiles import SUITED, Tile
from games.taojiang import payments, scoring
from games.taojiang.rules import Rules, king_of
from games.taojiang.scoring import PATTERNS, By, Setting
from games.taojiang.wall import Dice, Setup


@takes("dealer", "dice", "earth")
def ask_setup(rules: Rules, ask: Json) -> Json:
    setup = Setup(read_seat(ask, "dealer"), read_dice(read_list(ask, "dice", int), "dice"))
    names = ("break_seat", "skip", "earth_seat", "earth_stack", "earth_index")
    return {name: getattr(setup, name) for name in names} | {"king": king_of(_tile(ask, "earth"))}


@takes("hand", "melds", "concealed_kongs", "earth", "declared", "tile", "by")
def ask_score(rules: Rules, ask: Json) -> Json:
    (hand, setting), tile = _position(rules, ask), _tile(ask, "tile")
    check_copies([*hand, tile, *melded(setting.melds)])
    scored = scoring.score(hand, tile, By(one_of(read(ask, "by", str), list(By), "by")), setting)
    if not scored:
        return {"win": False}
    patterns = [key for key in PATTERNS if key in scored.patterns]
    return {"win": True, "fan": scored.fan, "hard": scored.hard, "patterns": patterns}


@takes("hand", "melds", "concealed_kongs", "earth", "declared", "kong")
def ask_ready(rules: Rules, ask: Json) -> Json:
    hand, setting = _position(rules, ask)
    waits = scoring.waits(hand, setting)
    return {
        "waits": list(waits),
        "discard_waits": [tile for tile in waits if scoring.score(hand, tile, By.DISCARD, setting)],
        "worth": scoring.penalty_fan(hand, setting, after_kong=read(ask, "kong", bool, False)),
    }


@takes("by", "fan", "winner", "payer", "bird")
def ask_pay(rules: Rules, ask: Json) -> Json:
    way, fan = one_of(read(ask, "by", str), [*By, "false_win"], "by"), read(ask, "fan", int)
    within(fan, range(1, 10**9), "fan")
    if way == "false_win":
        dealer = read_seat(ask, "payer")
        changes = payments.for_false_win(fan, dealer)
    else:
        by, dealer = By(way), read_seat(ask, "winner")
        payer = None if by.is_own else read_seat(ask, "payer")
        if payer == dealer:
            raise BadInput("a payer needs a winner in another seat")
        bird = None if ask.get("bird") is None else _tile(ask, "bird")
        changes = payments.for_win(rules, by, fan, dealer, payer, bird)
    return {f"seat{seat}": changes[seat] for seat in SEATS} | {"next_dealer": dealer}


def read_dice(pips: list[int], name: str) -> Dice:
    if len(pips) != 2:
        raise BadInput(f"{name} must be two numbers")
    first, second = (within(each, range(1, 7), f"each of {name}") for each in pips)
    return first, second


def _position(rules: Rules, ask: Json) -> tuple[list[Tile], Setting]:
    hand, melds = hand_and_melds(ask, size=13)
    setting = Setting(rules, _tile(ask, "earth"), melds, read(ask, "declared", bool, False))
    if not set(hand + melded(melds)) <= set(SUITED):
        raise BadInput("this game has only characters, dots and bamboo")
    if setting.king in melded(melds):
        raise BadInput(f"melds cannot hold the king, {setting.king}")
    return hand, setting


def _tile(ask: Json, key: str) -> Tile:
    if (tile := one_tile(ask, key)) not in SUITED:
        raise BadInput(f"{key} must be a tile of characters, dots or bamboo")
    return tile
