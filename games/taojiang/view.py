"""What a seat may see of a hand, and the preview of a discard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.core.moves import Prompt, Seat
from games.core.text import Refused, Text, gettext_noop
from games.core.views import Preview
from games.mahjong.seating import SEATING, SEATS, seat_wind
from games.mahjong.shapes import Meld
from games.mahjong.tiles import INDEX, KINDS, SUITED, Counts, Tile, in_order, name, without
from games.mahjong.turns import held_tile
from games.mahjong.view import READY, SELF_DRAW_ONLY, LastTile, MahjongView, Side
from games.taojiang import payments, prompts, scoring
from games.taojiang.engine import check_discard
from games.taojiang.rules import MATCH_HANDS, Rules, king_of
from games.taojiang.scoring import By, Setting
from games.taojiang.state import Phase, Sheet, State, Win
from games.taojiang.wall import Dice, Setup

DECLARED = gettext_noop("Declared")
LOCKED = gettext_noop("Locked")
HIT = gettext_noop("Hit ×2")
YOU_ARE_LOCKED = gettext_noop("Locked: discard your draw")
_CHOICES: dict[str, str] = {
    prompts.PLAY_ON: gettext_noop(
        "Three earth tiles win 2 fan now. Or play on: in a complete hand they add 2 fan."
    ),
    prompts.READY: gettext_noop(
        "You were dealt ready. Declaring is worth 2 fan, but you then discard whatever you draw."
    ),
    By.ROB: gettext_noop("You can rob this kong (抢杠)."),
    By.KONG_DISCARD: gettext_noop("You can win on a tile of this kong (杠上炮)."),
}


@dataclass(frozen=True)
class WinCall:
    """The public part of a win, while the bird is shown and the winner's hand is still hidden."""

    tile: Tile
    by: By
    payer: Seat | None


@dataclass(frozen=True, kw_only=True)
class TaojiangView(MahjongView):
    rules: Rules
    phase: Phase
    sheet: Sheet
    setup: Setup
    places: tuple[int, ...]
    """These are the places in the wall that still hold a tile."""
    earth: Tile | None
    """This is None until the earth tile is turned up."""
    declared: frozenset[Seat]
    locked: frozenset[Seat]
    thrown: Dice | None
    kong_tiles: tuple[Tile, ...]
    winner: Seat | None
    bird: Tile | None
    is_ritual: bool
    """This is True while the table shows dice or tiles, in a pause that may be skipped."""
    win_fan: int = 0
    """This is the fan of the legal win that the seat is offered, or else 0."""
    has_win: bool = False
    """This says whether the seat has a legal win. Win may also be offered as a false win."""
    plays_on: bool = False
    """This says whether the viewer chose to play on with three earth tiles, which is private."""
    # Everyone saw the facts below, which `State` describes, and `sample_state` needs them.
    drew: By | None = By.DEAL
    have_drawn: frozenset[Seat] = frozenset()
    barred: Seat | None = None
    earth_holder: Seat | None = None
    drew_earth: bool = False
    win_call: WinCall | None = None

    @property
    def king(self) -> Tile | None:
        return self.earth and king_of(self.earth)

    @property
    def setting(self) -> Setting:
        assert self.earth
        return Setting(self.rules, self.earth, self.melds, self.seat in self.declared)

    @property
    def is_locked(self) -> bool:
        return self.seat in self.locked

    @property
    def hand_of_match(self) -> int:
        return len(self.sheet) + 1

    @property
    def hands_in_match(self) -> int:
        return MATCH_HANDS

    @property
    def hits(self) -> list[Seat]:
        return [] if self.winner is None else payments.hits(self.winner, self.bird)

    @property
    def stacks(self) -> list[tuple[int, int]]:
        """Return the index of the top tile, and the height, of each stack left in the wall."""
        return list(Counter(place - place % 2 for place in self.places).items())

    @property
    def waits(self) -> tuple[Tile, ...]:
        """Return the hand's waits, if it is one tile short."""
        is_short = self.earth and len(self.hand) % 3 == 1
        return in_order(scoring.waits(self.hand, self.setting)) if is_short else ()

    def unseen(self) -> Counts:
        counts = super().unseen()
        return (*counts[: len(SUITED)], *[0] * (len(KINDS) - len(SUITED)))

    def live(self) -> Counts:
        """Return the copies that may still come, as the table and the coach count them.

        Few hands last until the face-up earth tile, so it counts only once it is a round away.
        """
        counts = list(self.unseen())
        if self.earth and self.setup.earth_index in self.places[SEATING.size :]:
            counts[INDEX[self.earth]] = max(0, counts[INDEX[self.earth]] - 1)
        return tuple(counts)


def view(state: State, seat: Seat | None) -> TaojiangView:
    asked = None if seat is None else prompts.prompt(state, seat)
    hand = [] if seat is None else state.hands[seat]
    earth = None if state.phase is Phase.DICE else state.wall.earth
    marked = {earth: "earth", state.king: "king"} if earth else {}
    win = prompts.legal_win(state, seat) if asked and seat is not None else None
    is_playing = state.phase in (Phase.TURN, Phase.CLAIM, Phase.KONG_DICE, Phase.KONG_TILES)
    return TaojiangView(
        seat=seat,
        hand=tuple(sorted(in_order(hand), key=lambda tile: marked.get(tile) != "king")),
        drawn=hand[-1] if asked and asked.select and state.drew else None,
        prompt=asked,
        note=None if seat is None else _note(state, seat, asked, win),
        turn=state.turn if is_playing else None,
        claiming=state.window is not None,
        dealer=state.setup.dealer,
        marked=marked,
        wall=len(state.wall),
        sides=tuple(_side(state, other, seat) for other in SEATS),
        last=_last(state),
        rules=state.rules,
        phase=state.phase,
        sheet=state.sheet,
        setup=state.setup,
        places=tuple(state.wall.places),
        earth=earth,
        declared=frozenset(state.declared),
        locked=frozenset(state.locked),
        thrown=state.thrown,
        kong_tiles=state.kong_tiles,
        winner=state.win.seat if state.win else None,
        bird=state.bird,
        is_ritual=bool((timer := prompts.timer(state)) and timer.is_skippable),
        win_fan=win.score.fan if win else 0,
        has_win=bool(win),
        answer=state.window.answer_of(seat) if state.window else None,
        plays_on=seat in state.playing_on,
        drew=state.drew,
        have_drawn=frozenset(state.have_drawn),
        barred=state.barred,
        earth_holder=state.earth_holder,
        drew_earth=state.drew_earth,
        win_call=WinCall(state.win.tile, state.win.by, state.win.payer) if state.win else None,
        hint=Text(YOU_ARE_LOCKED) if seat in state.locked else None,
        win_is_optional=seat is not None
        and (prompts.may_call_falsely(state, seat) or bool(win and "earth" in win.score.patterns)),
    )


def preview(view: TaojiangView, selection: Sequence[Tile]) -> Preview:
    """Name the selected tile, or the waits that discarding it would leave."""
    try:
        tile = held_tile(view.hand, selection)
        if not (view.prompt and view.prompt.select):
            return Preview(False, name(tile))
        check_discard(tile, view.drawn if view.is_locked else None)
    except Refused as refusal:
        return Preview(False, refusal.text)
    rest, setting, copies = without(view.hand, [tile]), view.setting, view.live()
    wanted = in_order(scoring.waits(rest, setting))
    if not wanted:
        return Preview(True, name(tile))
    is_open = any(scoring.score(rest, wait, By.DISCARD, setting) for wait in wanted)
    live = sum(copies[INDEX[wait]] for wait in wanted)
    return Preview(True, Text(READY if is_open else SELF_DRAW_ONLY, live=live), wanted)


def _note(state: State, seat: Seat, asked: Prompt | None, win: Win | None) -> Text | None:
    """Return the note for the seat. An earlier refusal is never shown beside a legal win."""
    for action in asked.actions if asked else ():
        if action in _CHOICES:
            return Text(_CHOICES[action])
    if win:
        return Text(_CHOICES[win.by]) if win.by in _CHOICES else None
    return state.notes[seat].text if seat in state.notes else None


def _side(state: State, seat: Seat, viewer: Seat | None) -> Side:
    is_open = seat == viewer or state.phase is Phase.OVER
    melds = (m if is_open or not m.concealed else Meld((), True) for m in state.all_melds(seat))
    is_hit = state.win and seat in payments.hits(state.win.seat, state.bird)
    lock = DECLARED if seat in state.declared else LOCKED if seat in state.locked else ""
    wind, held = seat_wind(state.setup.dealer, seat), len(state.hands[seat])
    return Side(
        seat, wind, held, tuple(melds), (), tuple(state.discards[seat]), HIT if is_hit else lock
    )


def _last(state: State) -> LastTile | None:
    if state.window and state.window.robbing:
        return LastTile(state.window.owner, state.window.tile, adding=True)
    return LastTile(*state.last, adding=False) if state.last else None
