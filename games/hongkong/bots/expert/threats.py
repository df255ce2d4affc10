"""The opponent model: how near each seat is to ready, for what hand, and on which tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from games.core.moves import Seat
from games.hongkong.bots.expert.prices import Losses, losses
from games.hongkong.bots.expert.readiness import Readiness, readiness
from games.hongkong.bots.expert.wait_chances import wait_chances
from games.hongkong.bots.planned_fan import planned_patterns
from games.hongkong.liability import FRESH_TILE_WALL, fed_sets
from games.hongkong.rules import HOUSE, OLD_STYLE, Rules
from games.hongkong.scoring import PATTERNS, Setting, counted_fan
from games.hongkong.view import HongKongView
from games.mahjong.seating import SEATING
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import DRAGONS, INDEX, KINDS, ORPHANS, SUITS, Counts, Tile
from games.mahjong.view import Side

_SHORTFALL_FACTORS = {HOUSE: 0.35, OLD_STYLE: 0.15}
"""A kind of hand is this much less likely for each fan that it shows below the minimum."""
_WAIT_FACTORS = {HOUSE: 1.0, OLD_STYLE: 1.9}
"""Flushes and all pungs, which a minimum makes common, wait on more tiles than one shape does."""
_HIDDEN_FAN_FACTOR = 1.3
"""A hand pays this many times what its visible tiles alone would."""


@dataclass(frozen=True)
class HandGuess:
    """One kind of hand that a seat may hold."""

    pattern: str
    """This is empty for an ordinary hand."""
    suit: str
    chance: float
    losses: Losses
    waits: tuple[float, ...]
    """For each kind of tile, this is the chance that the hand waits for it when ready."""


@dataclass(frozen=True)
class Threat:
    side: Side
    guesses: tuple[HandGuess, ...]
    fresh: frozenset[Tile]
    """No copy of these tiles has been shown."""
    readiness: Readiness

    def ready(self, turns_ahead: int = 0) -> float:
        """Return the chance that the seat is ready, now or some turns from now."""
        return self.readiness.chance(len(self.side.melds), len(self.side.discards), turns_ahead)

    @property
    def likeliest(self) -> HandGuess:
        return max(self.guesses, key=lambda guess: guess.chance)

    @property
    def chips(self) -> float:
        return sum(guess.chance * guess.losses.discard for guess in self.guesses)

    def wins_on(self, tile: Tile) -> float:
        return self.ready() * sum(g.chance * g.waits[INDEX[tile]] for g in self.guesses)

    def costs(self, tile: Tile, *, robbed: bool = False) -> float:
        """Return the chips that this seat gets, on average, from the tile's discard or kong."""

        def loss(of: Losses) -> float:
            if robbed:
                return of.robbed_kong
            return of.fresh_discard if tile in self.fresh else of.discard

        index = INDEX[tile]
        return self.ready() * sum(g.chance * g.waits[index] * loss(g.losses) for g in self.guesses)


def threats(view: HongKongView, unseen: Counts) -> list[Threat]:
    assert view.seat is not None
    shown = {tile for side in view.sides for tile in (*side.discards, *melded(side.melds))}
    fresh = frozenset(KINDS) - shown
    return [
        Threat(view.sides[seat], tuple(_guesses(view, seat, unseen)), fresh, readiness(view.rules))
        for seat in SEATING.after(view.seat)
    ]


def opponent_setting(view: HongKongView, side: Side) -> Setting:
    return Setting(view.rules, side.melds, side.flowers, side.wind, view.round_wind)


def _guesses(view: HongKongView, seat: Seat, unseen: Counts) -> Iterator[HandGuess]:
    side, rules = view.sides[seat], view.rules
    setting = opponent_setting(view, side)
    passed = {INDEX[tile] for tile in _passed_tiles(view, seat)}
    odds, fans = _odds(side, rules), {}
    for pattern, suit in odds:
        fan, counted = _shown_fan(setting, pattern)
        # A hand that shows too little may have the rest in its concealed tiles.
        shortfall = max(0, rules.min_fan - counted)
        odds[pattern, suit] *= _SHORTFALL_FACTORS[rules.book] ** shortfall
        fans[pattern, suit] = fan + shortfall
    total = sum(odds.values())
    for (pattern, suit), weight in odds.items():
        if weight > total / 200:
            lost = _losses(view, side, fans[pattern, suit], suit if pattern == "full_flush" else "")
            waits = wait_chances(pattern, suit, unseen, passed, _WAIT_FACTORS[rules.book])
            yield HandGuess(pattern, suit, weight / total, lost, waits)


def _shown_fan(setting: Setting, pattern: str) -> tuple[int, int]:
    """Return the fan of that pattern and the face-up tiles, and those that count to the minimum."""
    if setting.rules.is_old_style:
        patterns = planned_patterns(setting, [pattern, *["concealed_hand"] * setting.is_concealed])
        return sum(patterns.values()), counted_fan(setting.rules, patterns)
    pungs = [meld.tiles[0] for meld in setting.melds]
    fan = PATTERNS["base"].fan + (not setting.flowers) + setting.seat_flowers + setting.is_concealed
    fan += (setting.seat_wind in pungs) + (setting.round_wind in pungs)
    fan += PATTERNS[pattern].fan if pattern else 0
    return fan, fan


def _losses(view: HongKongView, side: Side, fan: int, only_suit: str) -> Losses:
    assert view.seat is not None and view.dealer is not None
    rules, sets = view.rules, fed_sets(side.seat, side.melds)
    # Liability asks only for the suit of the concealed tiles, and whether the wall is low.
    hand = (f"1{only_suit}",) if only_suit else ()
    wall = min(view.wall, FRESH_TILE_WALL + 1)
    seen, most = (
        losses(rules, view.dealer, view.seat, side.seat, worth, sets, hand, wall)
        for worth in (fan, rules.limit_fan)
    )
    return Losses(*(min(b, _HIDDEN_FAN_FACTOR * a) for a, b in zip(seen, most, strict=True)))


def _passed_tiles(view: HongKongView, seat: Seat) -> list[Tile]:
    """Return the seat's own discards, and the latest of each seat that has played since."""
    later = SEATING.after(seat)
    since = later[: later.index(view.seat)] if view.seat in later else ()
    return [*view.sides[seat].discards, *(t for s in since for t in view.sides[s].discards[-1:])]


def _odds(side: Side, rules: Rules) -> dict[tuple[str, str], float]:
    """Return the odds of each kind of hand that the seat's melds allow, against an ordinary one."""
    sets = [meld.tiles for meld in side.melds]
    suits = [group[0][1] for group in sets]
    odds = {("", ""): 1.0}
    # A player who wants a flush discards the other suits early, and the flush's suit late or never.
    early = side.discards[:10]
    for suit in SUITS:
        evidence = prod(0.35 if t[1] == suit else 0.8 if t[1] == "z" else 1.35 for t in early)
        if set(suits) <= {suit, "z"}:
            odds["half_flush", suit] = 0.02 * 3.2 ** len(sets) * evidence
        if set(suits) == {suit}:
            odds["full_flush", suit] = 0.002 * 4 ** len(sets) * evidence
    if not any(map(is_run, sets)):
        odds["all_pungs", ""] = 0.02 * 3.2 ** len(sets)
    if rules.is_old_style:
        # Mixed terminals is too small here to be aimed at, but two dragon sets invite the third.
        if sum(group[0] in DRAGONS for group in sets) == len(DRAGONS) - 1 and len(sets) < 4:
            odds["small_three_dragons", ""] = 0.3
    elif all(ORPHANS.intersection(group) for group in sets):
        evidence = prod(0.65 if tile in ORPHANS else 1.25 for tile in early)
        odds["mixed_terminals", ""] = 0.03 * 2.8 ** len(sets) * evidence
    if rules.seven_pairs and not sets:
        odds["seven_pairs", ""] = 0.2
    return odds
