"""A room frozen at one version: all that pages and bots ever read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

from django.utils.safestring import SafeString

from games.core.coaching import Decision
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import Allowance, Event, Face
from games.core.views import Stacks, View
from lobby.models import FIRST_LEVEL, Line, Move, Seat
from lobby.table import arrangement, dealing, host, timers
from lobby.table.social import spectators
from lobby.table.social.audience import Company, Wishes, company, wishes
from lobby.table.table import FOLLOWED, Table
from lobby.table.timers import Chore, Kind


@dataclass(frozen=True)
class PublicSeat:
    number: int
    player_id: int | None
    nickname: str
    balance: int
    is_host: bool
    online: bool
    away: bool
    autopilot: str
    awaited: bool
    """The next deal waits for this seat."""
    ready: bool
    wants_redeal: bool
    claimant_id: int | None
    claimant: str
    level: str = ""
    own_level: int = FIRST_LEVEL
    held_until: float | None = None
    """When the grace of a player who has dropped runs out."""


@dataclass(frozen=True)
class Aid:
    """A help for learners, which the host may switch."""

    is_on: bool
    setting: bool | None
    """None is automatic."""


NO_AID = Aid(False, None)


@dataclass(frozen=True)
class Public:
    """What anyone in the room may know."""

    code: str
    name: str
    rules: Json
    listed: bool
    turn_seconds: int | None
    claim_seconds: int
    paused: bool
    closed: bool
    seats: tuple[PublicSeat, ...]
    hand_number: int
    in_play: bool
    prompt_id: str
    turn_deadline: float | None
    view: View | None
    log: tuple[Event, ...]
    ending: dealing.Ending | None
    next_dealer: int | None
    next_deal_at: float | None
    host_id: int | None = None
    demo_seconds: int | None = None
    """Set in a demo."""
    coach: Aid = NO_AID
    open_partner: Aid = NO_AID
    sizes: Sequence[int] = (4,)
    is_shut: bool = False
    """Nobody may sit down until the hand in play is over."""
    window_deadline: float | None = None
    news: tuple[Json, ...] = ()
    company: Company = field(default_factory=Company)
    chat: tuple[Line, ...] = ()
    holding_up: tuple[int, ...] = ()
    """The seats that may be nudged."""
    seal: str = ""
    anyone_may_resume: bool = False
    dealt_to: tuple[int | None, ...] = ()
    """The players for whom the latest hand counts."""

    @property
    def people(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def free_seats(self) -> int:
        """Those that a newcomer may take now."""
        return 0 if self.demo_seconds or self.is_shut else max(self.sizes) - len(self.people)

    @property
    def host(self) -> PublicSeat | None:
        return next((seat for seat in self.seats if seat.is_host), None)


@dataclass(frozen=True)
class Private:
    """What one seat alone may know."""

    view: View | None
    hand: tuple[Face, ...]
    """As the player arranged it."""
    is_arranged: bool
    drawn_apart: bool
    deadline: float | None
    covered: tuple[Event, ...]
    """What autopilot or a time-out has played."""
    unread: int | None
    stack_starts: frozenset[int] = frozenset()
    """The places in `hand` at which a stack begins."""
    arrangement: str = ""
    skipped: str = ""
    chose: Decision | None = None
    """Its latest move, if a person made it."""
    bot_chose: Decision | None = None
    """Likewise, if the seat is a bot's."""
    missed_win: bool = False

    def over_the_shoulder(self) -> "Private":
        """For a watcher: no partner's hand, whose player gave no leave, and no word to the seat."""
        view = self.view and replace(self.view, partner_hand=None, note=None)
        return replace(
            self, view=view, deadline=None, covered=(), unread=None, chose=None, missed_win=False
        )


@dataclass(frozen=True)
class Snapshot:
    room_id: int
    version: int
    game: AnyGame
    public: Public
    private: Mapping[int, Private]
    chores: tuple[Chore, ...]
    rendered: dict[str, dict[str, SafeString]] = field(default_factory=dict, compare=False)
    """Its public fragments by language, kept by whoever renders them first."""
    wishes: Mapping[int, Wishes] = field(default_factory=dict)
    """By player, and for that player alone."""
    kept: dict[object, Any] = field(default_factory=dict, compare=False)
    """Whatever else is the same for all its sockets, kept likewise."""

    def seat_of(self, player_id: int | None) -> PublicSeat | None:
        seats = self.public.seats
        return next((seat for seat in seats if player_id and seat.player_id == player_id), None)

    def wishes_of(self, player_id: int | None) -> Wishes:
        return self.wishes.get(player_id or 0, Wishes())

    def bot_watched_by(self, player_id: int | None) -> PublicSeat | None:
        """Not a demo's own seat, where the coach speaks before each move instead."""
        if (watched := self.public.company.seat_seen_by(player_id)) is None:
            return None
        seat = self.public.seats[watched]
        is_coached = self.public.demo_seconds and seat.number == FOLLOWED
        return None if seat.player_id or is_coached else seat

    def shown_to(self, player_id: int | None) -> Private | None:
        """The player's own seat, or the one that they watch with leave, or that a demo follows."""
        watched = self.public.company.seat_seen_by(player_id)
        if self.public.demo_seconds:
            return self.private[FOLLOWED if watched is None else watched]
        if seat := self.seat_of(player_id):
            return self.private[seat.number]
        return None if watched is None else self.private[watched].over_the_shoulder()


def freeze(table: Table) -> Snapshot:
    room, chores = table.room, timers.chores(table)
    deadlines = {chore.seat: chore.at for chore in chores if chore.kind is Kind.TIMEOUT}
    graces = {chore.seat: chore.at for chore in chores if chore.kind is Kind.GRACE}
    view = table.position.view(None) if room.hand else None
    awaited, waiting = dealing.awaited(table), table.waiting()
    # A claim's clock is never public, not even for the seat whose turn it is.
    in_turn = [n for n, asked in waiting.prompts.items() if asked.allowance is Allowance.TURN]
    public = Public(
        code=room.code,
        name=room.name,
        rules=room.rules,
        listed=room.listed,
        turn_seconds=room.turn_seconds,
        claim_seconds=room.claim_seconds,
        paused=room.paused,
        closed=room.closed_at is not None,
        seats=tuple(
            _public_seat(table, s, s in awaited, graces.get(s.number)) for s in table.seats
        ),
        hand_number=table.hand_number,
        in_play=table.in_play,
        prompt_id=table.prompt_id(waiting),
        turn_deadline=deadlines.get(view.turn) if view and view.turn in in_turn else None,
        view=view,
        log=tuple(table.log),
        ending=dealing.ending(room.hand) if room.hand and not table.in_play else None,
        next_dealer=table.next_dealer,
        next_deal_at=next((chore.at for chore in chores if chore.kind is Kind.DEAL), None),
        host_id=room.host_id,
        demo_seconds=room.demo_seconds,
        coach=Aid(table.has_coach, room.coach),
        open_partner=Aid(table.has_open_partner, room.open_partner),
        sizes=table.sizes,
        is_shut=table.in_play and not table.game.traits.join_mid_hand,
        window_deadline=next((chore.at for chore in chores if chore.kind is Kind.WINDOW), None),
        news=tuple(room.news),
        company=company(table),
        chat=table.chat,
        holding_up=tuple(seat.number for seat in dealing.holding_up(table, waiting)),
        seal=room.hand.seal if room.hand else "",
        anyone_may_resume=host.anyone_may_resume(table),
        dealt_to=tuple(owner["player"] for owner in room.hand.owners) if room.hand else (),
    )
    private = {s.number: _private(table, s, deadlines.get(s.number)) for s in table.seats}
    return Snapshot(
        room.pk, room.version, table.game, public, private, chores, wishes=wishes(table)
    )


def _public_seat(table: Table, seat: Seat, awaited: bool, held_until: float | None) -> PublicSeat:
    return PublicSeat(
        number=seat.number,
        player_id=seat.player_id,
        nickname=seat.nickname,
        balance=seat.balance,
        is_host=seat.player_id is not None and seat.player_id == table.room.host_id,
        online=seat.online,
        away=seat.away,
        autopilot=seat.autopilot,
        awaited=awaited,
        ready=seat.ready,
        wants_redeal=seat.wants_redeal,
        claimant_id=seat.claimant_id,
        claimant=seat.claimant.nickname if seat.claimant else "",
        level=table.level_of(seat),
        own_level=seat.own_level,
        held_until=held_until,
    )


def _private(table: Table, seat: Seat, deadline: float | None) -> Private:
    view = table.view_of(seat)
    hand, drawn_apart = arrangement.arranged(view, seat.order) if view else ((), False)
    stacks: Stacks = ()
    is_shown = table.is_seen(seat) or spectators.is_watched(table, seat)
    if view and table.game.arrangements and is_shown:
        stacks = arrangement.stacks(table, seat, view)
        hand = tuple(face for stack in stacks for face in stack)
    since = table.log[seat.covered_from :] if seat.autopilot or seat.timeouts else []
    decision, by = table.decisions.get(seat.number, (None, ""))
    return Private(
        view=view,
        hand=hand,
        is_arranged=bool(seat.order),
        drawn_apart=drawn_apart,
        deadline=deadline,
        covered=tuple(event for event in since if event.seat == seat.number and event.pieces),
        unread=seat.unread,
        stack_starts=frozenset(accumulate(map(len, stacks[:-1]), initial=0) if stacks else ()),
        arrangement=arrangement.arrangement(table, seat),
        skipped=seat.skipped,
        missed_win=seat.missed_win,
        chose=decision if by == Move.By.PERSON else None,
        bot_chose=decision if by == Move.By.BOT and _is_own_bots(table, seat, decision) else None,
    )


def _is_own_bots(table: Table, seat: Seat, decision: Decision | None) -> bool:
    """Not a stand-in's, nor one made with the open partner of a person who has since left."""
    return not table.is_seen(seat) and bool(decision and decision.view.partner_hand is None)
