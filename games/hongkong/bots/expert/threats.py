"""The opponent model: how near each seat is to ready, for what hand, and on which tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, exp, log, prod

from games.core.moves import Seat
from games.hongkong import payments
from games.hongkong.scoring import PATTERNS, Setting
from games.hongkong.view import HongKongView
from games.mahjong.seating import SEATING
from games.mahjong.shapes import is_run
from games.mahjong.tiles import INDEX, KINDS, ORPHANS, SUITS, Counts, Tile
from games.mahjong.view import Side

# These log-odds of being ready, by number of melds, were fitted to hands among baseline bots.
_READY_LOG_ODDS = (-7.1, -6.25, -5.2, -2.8, 5.0)
_READY_BY_TURN = 2.6
_WAIT_WEIGHTS = {"two_sided": 1.0, "one_sided": 0.55, "pairs": 1.6, "single": 0.7}
_PASSED_FACTOR = 0.06
"""A wait's weight is multiplied by this if the seat discarded or just passed a tile of it."""
_HIDDEN_FAN_FACTOR = 1.3
"""A hand pays this many times what its visible tiles alone would."""


@dataclass(frozen=True)
class HandGuess:
    """One kind of hand that a seat may hold."""

    pattern: str
    """This is empty for an ordinary hand."""
    suit: str
    chance: float
    chips: float
    """The winning tile would cost its discarder this many chips."""
    waits: tuple[float, ...]
    """For each kind of tile, this is the chance that the hand waits for it when ready."""


@dataclass(frozen=True)
class Threat:
    side: Side
    guesses: tuple[HandGuess, ...]

    def ready(self, turns_ahead: int = 0) -> float:
        """Return the chance that the seat is ready, now or some turns from now."""
        # A turn to come counts for more than one, because it may also bring another meld.
        turns = len(self.side.discards) + 1.8 * turns_ahead
        return 1 / (
            1 + exp(-_READY_LOG_ODDS[len(self.side.melds)] - _READY_BY_TURN * log(turns + 1))
        )

    @property
    def likeliest(self) -> HandGuess:
        return max(self.guesses, key=lambda guess: guess.chance)

    @property
    def chips(self) -> float:
        return sum(guess.chance * guess.chips for guess in self.guesses)

    def wins_on(self, tile: Tile) -> float:
        return self.ready() * sum(g.chance * g.waits[INDEX[tile]] for g in self.guesses)

    def costs(self, tile: Tile) -> float:
        """Return the chips that discarding the tile gives this seat, on average."""
        return self.ready() * sum(g.chance * g.waits[INDEX[tile]] * g.chips for g in self.guesses)


def threats(view: HongKongView, unseen: Counts) -> list[Threat]:
    assert view.seat is not None
    return [
        Threat(view.sides[seat], tuple(_guesses(view, seat, unseen)))
        for seat in SEATING.after(view.seat)
    ]


def _guesses(view: HongKongView, seat: Seat, unseen: Counts) -> Iterator[HandGuess]:
    assert view.seat is not None and view.dealer is not None
    side, rules = view.sides[seat], view.rules
    setting = Setting(rules, side.melds, side.flowers, side.wind, view.round_wind)
    pungs = [meld.tiles[0] for meld in side.melds]
    shown = PATTERNS["base"].fan + (not side.flowers) + setting.seat_flowers + setting.is_concealed
    shown += (side.wind in pungs) + (view.round_wind in pungs)
    passed = {INDEX[tile] for tile in _passed_tiles(view, seat)}
    odds, fans = _odds(side), {}
    for pattern, suit in odds:
        fans[pattern, suit] = shown + (PATTERNS[pattern].fan if pattern else 0)
        # A hand that shows too little may have the rest in its concealed tiles.
        odds[pattern, suit] *= 0.35 ** max(0, rules.min_fan - fans[pattern, suit])
    total = sum(odds.values())
    for (pattern, suit), weight in odds.items():
        if weight > total / 200:
            fan = max(rules.min_fan, fans[pattern, suit])
            paid = payments.for_win(rules, fan, view.dealer, seat, view.seat)[seat]
            paid_most = payments.for_win(rules, rules.limit_fan, view.dealer, seat, view.seat)[seat]
            waits = _waits(pattern, suit, unseen, passed)
            yield HandGuess(
                pattern, suit, weight / total, min(paid_most, _HIDDEN_FAN_FACTOR * paid), waits
            )


def _passed_tiles(view: HongKongView, seat: Seat) -> list[Tile]:
    """Return the seat's own discards, and the latest of each seat that has played since."""
    later = SEATING.after(seat)
    since = later[: later.index(view.seat)] if view.seat in later else ()
    return [*view.sides[seat].discards, *(t for s in since for t in view.sides[s].discards[-1:])]


def _odds(side: Side) -> dict[tuple[str, str], float]:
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
    if all(ORPHANS.intersection(group) for group in sets):
        evidence = prod(0.65 if tile in ORPHANS else 1.25 for tile in early)
        odds["mixed_terminals", ""] = 0.03 * 2.8 ** len(sets) * evidence
    if not sets:
        odds["seven_pairs", ""] = 0.2
    return odds


def _waits(pattern: str, suit: str, unseen: Counts, passed: set[int]) -> tuple[float, ...]:
    """Return each tile's chance of being a wait, from the ways to hold each waiting shape."""
    found, total = [0.0] * len(KINDS), 0.0
    for weight, tiles in _waiting_shapes(pattern, suit, unseen):
        weight *= _PASSED_FACTOR if passed.intersection(tiles) else 1
        total += weight
        for index in tiles:
            found[index] += weight
    return tuple(weight / (total or 1) for weight in found)


def _waiting_shapes(
    pattern: str, suit: str, unseen: Counts
) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Yield each waiting shape that such a hand may have, as its weight and the tiles it needs."""
    for index, tile in enumerate(KINDS):
        is_honour, number, copies = tile[1] == "z", int(tile[0]), unseen[index]
        if suit and tile[1] != suit and not (is_honour and pattern == "half_flush"):
            continue
        is_outer = pattern == "mixed_terminals"
        if tile in ORPHANS or not is_outer:
            alike = _WAIT_WEIGHTS["single"] * copies
            alike += 0 if pattern == "seven_pairs" else _WAIT_WEIGHTS["pairs"] * comb(copies, 2)
            yield alike * (0.4 if is_honour and not pattern else 1), (index,)
        if is_honour or pattern in ("all_pungs", "seven_pairs"):
            continue
        if number <= 7 and (number in (1, 7) or not is_outer):
            yield _WAIT_WEIGHTS["one_sided"] * copies * unseen[index + 2], (index + 1,)
        if number <= 8 and (number in (1, 2, 7, 8) or not is_outer):
            ends = tuple(index + step for step in (-1, 2) if 1 <= number + step <= 9)
            yield (
                _WAIT_WEIGHTS["two_sided" if ends[1:] else "one_sided"]
                * copies
                * unseen[index + 1],
                ends,
            )
