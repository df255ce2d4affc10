"""The checks of what a win is worth, and of whether one is on offer or in reach."""

from collections.abc import Mapping
from functools import partial

from games.hongkong import payments
from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.patterns import FLOWER_PATTERNS
from games.hongkong.scoring import By, counted_fan
from games.hongkong.wins import complete_hand, may_win
from games.mahjong.tiles import BONUS, DRAGONS, WINDS
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.aims import distance
from tools.coach_check.hongkong.hands import Hand, left_by
from tools.coach_check.scenes import Scene

MAX_LOW_WALL = 12


def _paid(scene: Scene, fan: int, by: By) -> int:
    view = scene.view
    giver = None if by.is_drawn else (view.seat + 2) % 4
    ending = payments.Ending({view.seat: fan}, by, giver)
    return payments.for_ending(view.rules, view.dealer, ending)[0].total


def _may_win(with_flowers: bool, scene: Scene, fact: Fact) -> bool:
    win = complete_hand(scene.state, scene.view.seat)
    return bool(win and may_win(scene.state, win.seat)) and (
        win is not None and (win.by is By.FLOWERS) == with_flowers
    )


def _wins_now(scene: Scene, fact: Fact) -> bool:
    win, fan = complete_hand(scene.state, scene.view.seat), sum(fact.patterns.values())
    if not (win and may_win(scene.state, win.seat)):
        return False
    return fan <= win.score.fan and fact.chips == _paid(scene, fan, win.by)


def _declines_win(scene: Scene, fact: Fact) -> bool:
    win = complete_hand(scene.state, scene.view.seat)
    if not (win and may_win(scene.state, win.seat)) or fact.move == "win":
        return False
    return 0 < fact.chips <= _paid(scene, win.score.fan, win.by)


def _gives_up_win(scene: Scene, fact: Fact) -> bool:
    is_recommended = fact.move == scene.options[0].action and not scene.view.flower_offer
    if is_recommended and not (fact.move or "").startswith("kong") and fact.worth <= fact.chips:
        return False
    return _declines_win(scene, fact)


def _sure_patterns(hand: Hand, aim: Aim, by: By | None) -> dict[str, int]:
    """Return how many times any such hand meets each pattern, with the flowers as they are."""
    setting, is_old = hand.setting, hand.setting.rules.is_old_style
    pungs = {*aim.pungs, *(meld.tiles[0] for meld in setting.melds)}
    own = sum(BONUS.index(tile) % 4 == WINDS.index(setting.seat_wind) for tile in setting.flowers)
    series = sum(set(each) <= set(setting.flowers) for each in (BONUS[:4], BONUS[4:])) * is_old
    times = dict.fromkeys(aim.patterns, 1) | {
        "base": not is_old,
        "self_draw": by is By.SELF_DRAW,
        "no_flowers": not setting.flowers,
        "seat_flower": own - series,
        "flower_set": series,
        "dragon_pung": len(pungs & set(DRAGONS)),
        "big_three_dragons": pungs >= set(DRAGONS),
        "big_four_winds": pungs >= set(WINDS),
        "seat_wind": setting.seat_wind in pungs,
        "round_wind": setting.round_wind in pungs,
    }
    never_open = {"concealed_hand", "seven_pairs", "thirteen_orphans", "concealed_pungs"}
    is_kept_shut = bool((never_open | (set() if is_old else {"all_chows"})) & set(aim.patterns))
    times["concealed_hand"] = is_kept_shut and setting.is_concealed
    if not is_old and (by is By.SELF_DRAW or not setting.is_concealed):
        times |= {"concealed_hand": 0, "all_chows": 0}
    return times


def _are_earned(hand: Hand, aim: Aim, by: By | None, patterns: Mapping[str, int]) -> bool:
    table, times = hand.setting.rules.patterns, _sure_patterns(hand, aim, by)
    excluded = {other for key in patterns for other in table[key].excludes}
    return excluded.isdisjoint(patterns) and all(
        fan == table[key].fan * times.get(key, 0) for key, fan in patterns.items()
    )


def _smallest_win(by: By, scene: Scene, fact: Fact) -> bool:
    """The fan and the chips must be those of one and the same win."""
    hand, fan = left_by(scene, fact), sum(fact.patterns.values())
    rules = hand.setting.rules
    is_enough = counted_fan(rules, fact.patterns) >= rules.min_fan
    if not (is_enough and fact.by is by and fact.chips == _paid(scene, fan, by)):
        return False
    if fact.aim:
        return _are_earned(hand, fact.aim, by, fact.patterns)
    scores = (hand.win(tile, by) for tile in hand.winning_waits)
    return fan == min((scored.fan for scored in scores if scored), default=None)


def _minimum(scene: Scene, fact: Fact) -> bool:
    hand, rules = left_by(scene, fact), scene.view.rules
    if not rules.min_fan <= counted_fan(rules, fact.patterns) == sum(fact.patterns.values()):
        return False
    if fact.aim:
        return _are_earned(hand, fact.aim, fact.by, fact.patterns)
    scores = (hand.win(tile, fact.by) for tile in hand.winning_waits if fact.by)
    return any(scored and fact.patterns.items() <= scored.patterns.items() for scored in scores)


def _pays(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    is_possible = distance(hand, fact.aim).lacking <= 14 if fact.aim else bool(hand.winning_waits)
    is_same_hand = all((win.move, win.aim) == (fact.move, fact.aim) for win in fact.quoted)
    return scene.view.wall > 0 and is_possible and is_same_hand


def _falls_short(by: By, scene: Scene, fact: Fact) -> bool:
    """The hand must have no winning wait, and no plain hand that it can make may be enough."""
    hand, rules = left_by(scene, fact), scene.view.rules
    sure = sum(
        rules.patterns[key].fan * times
        for key, times in _sure_patterns(hand, Aim(), by).items()
        if key in rules.patterns and (rules.flowers_count or key not in FLOWER_PATTERNS)
    )
    return not hand.winning_waits and (sure < rules.min_fan or distance(hand, Aim()).lacking > 14)


def _has_no_way(scene: Scene, fact: Fact) -> bool:
    """The hand must lack either the fan, or more tiles than the wall has left."""
    is_too_late = distance(left_by(scene, fact), Aim()).lacking > len(scene.state.wall)
    return is_too_late or _falls_short(By.SELF_DRAW, scene, fact)


def _eighth_flower(scene: Scene, fact: Fact) -> bool:
    state, fan = scene.state, scene.view.rules.patterns["eight_flowers"].fan
    return (
        len(state.flowers[scene.view.seat]) == sum(map(len, state.flowers)) == len(BONUS) - 1
        and 0 < fact.chance <= 1
        and fact.chips == _paid(scene, fan, By.FLOWERS)
    )


def _is_barred(rule: str, scene: Scene, fact: Fact) -> bool:
    state, seat = scene.state, scene.view.seat
    if fact.move == "pass":
        passed = [state.window.tile] if may_win(state, seat) else []
    else:
        passed = state.passed[seat]
    return state.rules.passed_win == rule and set() < set(fact.tiles) == set(passed)


def _kong(is_paid: bool, scene: Scene, fact: Fact) -> bool:
    chips = payments.for_kongs(scene.view.rules, [scene.view.seat])[scene.view.seat]
    is_kong = (fact.move or "").startswith("kong") and bool(scene.state.wall)
    return is_kong and fact.chips == chips and bool(chips) == is_paid


CHECKS: Checks = {
    Known.OVER: lambda scene, fact: bool(scene.state.over),
    Known.LOW_WALL: lambda scene, fact: fact.count == len(scene.state.wall) <= MAX_LOW_WALL,
    Known.COMPLETE: partial(_may_win, False),
    Known.FLOWER_WIN: partial(_may_win, True),
    Known.WINS_NOW: _wins_now,
    Known.DISCARD_WIN: partial(_smallest_win, By.DISCARD),
    Known.DRAWN_WIN: partial(_smallest_win, By.SELF_DRAW),
    Known.MINIMUM: _minimum,
    Known.TILES_BARRED: partial(_is_barred, "tile"),
    Known.ALL_BARRED: partial(_is_barred, "any"),
    Known.PAID_KONG: partial(_kong, True),
    Known.KONG_DRAWS: partial(_kong, False),
    Known.PAYS: _pays,
    Known.DECLINES_WIN: _declines_win,
    Estimate.CHANCES: lambda scene, fact: 0 < fact.chance < 1 and _pays(scene, fact),
    Estimate.WALL_EMPTY: lambda scene, fact: not scene.state.wall,
    Estimate.NO_WAY: _has_no_way,
    Estimate.NO_PLAN: partial(_falls_short, By.DISCARD),
    Estimate.GIVES_UP_WIN: _gives_up_win,
    Estimate.EIGHTH_FLOWER: _eighth_flower,
}
