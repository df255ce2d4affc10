"""The checks of what the coach says that one move does."""

from functools import partial

from games.taojiang import prompts, scoring
from games.taojiang.coach.facts import Choice, Estimate, Fact, Known
from games.taojiang.scoring import By
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang.hands import hand_after, helpful, live_copies, waits


def verb_of(move: Choice | None) -> str:
    return move.action.partition(" ")[0] if move else ""


def _wins(scene: Scene, fact: Fact) -> bool:
    win = prompts.legal_win(scene.state, scene.view.seat)
    return verb_of(fact.move) == "win" and win is not None and win.score.fan == fact.fan


def _false_win(scene: Scene, fact: Fact) -> bool:
    state, seat = scene.state, scene.view.seat
    held = state.hands[seat] if state.window else state.hands[seat][:-1]
    owed = 3 * scoring.penalty_fan(held, state.setting(seat))
    return (
        verb_of(fact.move) == "win" and not prompts.legal_win(state, seat) and fact.points == owed
    )


def _discards_its_draw(scene: Scene, fact: Fact, *, could_kong: bool) -> bool:
    state, seat = scene.state, scene.view.seat
    is_draw = fact.move is not None and fact.move.discard == state.hands[seat][-1]
    has_kong = any(option.verb == "kong" for option in scene.view.prompt.options)
    has_win = prompts.legal_win(state, seat) is not None
    return seat in state.locked and is_draw and (has_kong or has_win) == could_kong


def _leaves(verb: str, scene: Scene, fact: Fact) -> bool:
    is_one_short = len(hand_after(scene, fact.move).tiles) % 3 == 1
    is_same_hand = fact.quoted is not None and fact.quoted.move == fact.move
    return verb_of(fact.move) == verb and is_one_short and is_same_hand


def _kong_fan(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    fan = [hand.fan(tile, By.KONG) for tile in waits(scene, hand)]
    return verb_of(fact.move) == "kong" and fact.fan == min(fan, default=None)


def _keeps_three_earth(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    wins_on_any = waits(scene, hand, By.DRAW) == live_copies(scene)
    return hand.tiles.count(scene.state.wall.earth) >= 3 and wins_on_any


def _passes_up_win(scene: Scene, fact: Fact) -> bool:
    win = prompts.legal_win(scene.state, scene.view.seat)
    return verb_of(fact.move) != "win" and win is not None and win.score.fan == fact.fan


def _plays_on(scene: Scene, fact: Fact) -> bool:
    win = prompts.legal_win(scene.state, scene.view.seat)
    return verb_of(fact.move) == "play_on" and win is not None and "earth" in win.score.patterns


def _draw_fan(scene: Scene, fact: Fact, *, is_range: bool) -> bool:
    hand = hand_after(scene, fact.move)
    fans = sorted(hand.fan(tile, By.DRAW) for tile in waits(scene, hand))
    return fans[:1] + fans[-1:] == [fact.fan, fact.count] and (fact.fan < fact.count) == is_range


def _also_near(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    return fact.count == hand.lacking(fact.patterns) > hand.lacking()


def _last_king_goes(scene: Scene, fact: Fact) -> bool:
    before, after = (hand_after(scene, move).tiles for move in (None, fact.move))
    return scene.state.king in before and scene.state.king not in after


def _splits_two_earth(scene: Scene, fact: Fact) -> bool:
    earth, left = scene.state.wall.earth, hand_after(scene, fact.move).tiles
    is_discarded = fact.move is not None and fact.move.discard == earth
    return is_discarded and left.count(earth) == 1 and live_copies(scene)[earth] > 0


def locks_on(verb: str, scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    return verb_of(fact.move) == verb and dict(fact.live) == waits(scene, hand)


def _set_is_nearer(scene: Scene, fact: Fact) -> bool:
    """Return whether some discard after the chow or pung leaves the pattern nearer than now."""
    aims, claimed = fact.patterns or ("plain",), hand_after(scene, fact.move)
    nearest = min(claimed.changed(remove=[tile]).lacking(aims) for tile in claimed.tiles)
    return verb_of(fact.move) in ("chow", "pung") and nearest < hand_after(scene).lacking(aims)


def _set_allows(scene: Scene, fact: Fact) -> bool:
    is_possible = hand_after(scene, fact.move).lacking(fact.patterns) < 14
    return verb_of(fact.move) in ("chow", "pung") and is_possible


def _plain_discard(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene)
    nearest = min(hand.changed(remove=[tile]).lacking(["plain"]) for tile in hand.tiles)
    left = hand_after(scene, fact.move).lacking(["plain"])
    return verb_of(fact.move) == "discard" and left == nearest


def _aims(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    live = helpful(scene, hand, fact.patterns)
    return fact.count == hand.lacking(fact.patterns) and dict(fact.live) == live


CHECKS = {
    Known.WINS: _wins,
    Known.FALSE_WIN: _false_win,
    Known.IS_LOCKED: partial(_discards_its_draw, could_kong=False),
    Known.NEVER_KONGS: partial(_discards_its_draw, could_kong=True),
    Known.DISCARD_LEAVES: partial(_leaves, "discard"),
    Known.CHOW_LEAVES: partial(_leaves, "chow"),
    Known.PUNG_LEAVES: partial(_leaves, "pung"),
    Known.PASS_LEAVES: partial(_leaves, "pass"),
    Known.DECLARING_LEAVES: partial(_leaves, "ready"),
    Known.KONG_FAN: _kong_fan,
    Known.KEEPS_THREE_EARTH: _keeps_three_earth,
    Known.PASSES_UP_WIN: _passes_up_win,
    Known.PLAYS_ON: _plays_on,
    Known.DRAW_FAN: partial(_draw_fan, is_range=False),
    Known.DRAW_FAN_RANGE: partial(_draw_fan, is_range=True),
    Known.ALSO_NEAR: _also_near,
    Known.LAST_KING_GOES: _last_king_goes,
    Known.SPLITS_TWO_EARTH: _splits_two_earth,
    Known.UNCHANGED: lambda scene, fact: verb_of(fact.move) == "pass",
    Known.PLAIN_PUNG: lambda s, fact: verb_of(fact.move) == "pung" and _set_is_nearer(s, fact),
    Known.IDLE_PUNG: lambda s, fact: verb_of(fact.move) == "pung" and not _set_is_nearer(s, fact),
    Known.PLAIN_CHOW: lambda s, fact: verb_of(fact.move) == "chow" and _set_is_nearer(s, fact),
    Known.PLAIN_DISCARD: _plain_discard,
    Known.AIMS: _aims,
    Known.SET_IS_NEARER: _set_is_nearer,
    Known.KONGS: partial(locks_on, "kong"),
    Known.DECLARES: partial(locks_on, "ready"),
    Estimate.SET_IS_BETTER: _set_allows,
}
