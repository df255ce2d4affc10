"""`Snapshot`, a room frozen at one version. Pages and bots read nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from accounts.coach_timing import CoachTiming
from games.core.coaching import Decision
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import Allowance, Event, Face
from games.core.results import ABANDONED
from games.core.seating import Seating
from games.core.views import Stacks, View
from lobby.models import FIRST_LEVEL, Line, Move, Seat
from lobby.table import (
    arrangement,
    dealing,
    host,
    house_rules,
    seat_queue,
    settlement,
    short_match,
    timers,
    voids,
)
from lobby.table.policies import Policy
from lobby.table.social import spectators
from lobby.table.social.audience import Audience, Preferences, build_audience, build_preferences
from lobby.table.table import Table
from lobby.table.timers import Kind, ScheduledAction


@dataclass(frozen=True)
class PublicSeat:
    number: int
    player_id: int | None
    nickname: str
    avatar: str
    """This is "" for an empty seat in a game without bots."""
    balance: int
    is_host: bool
    online: bool
    away: bool
    autopilot: str
    awaited: bool
    """This is True while the next deal waits for this seat."""
    ready: bool
    wants_redeal: bool
    claimant_id: int | None
    claimant: str
    """This is the nickname of someone who has asked the host for this seat."""
    level: str = ""
    own_level: int = FIRST_LEVEL
    held_until: float | None = None
    """This is when the grace period ends, for a player who has dropped."""
    wants_seat: int | None = None
    """This seat's player has asked to swap with the player in that seat."""
    wants_void: bool = False
    coach_timing: CoachTiming = CoachTiming.NEVER


@dataclass(frozen=True)
class LearnerAid:
    """A help for learners, such as the coach, which the host may switch on or off."""

    is_on: bool
    setting: bool | None
    """None means automatic, which is on for one person among bots."""


NO_AID = LearnerAid(False, None)


@dataclass(frozen=True)
class Public:
    """What anyone in the room may know."""

    code: str
    name: str
    rules: Json
    policy: Policy
    listed: bool
    turn_seconds: int | None
    claim_seconds: int
    paused: bool
    closed: bool
    seats: tuple[PublicSeat, ...]
    playing_seats: tuple[PublicSeat, ...]
    """These are all of the seats in a game with bots, and otherwise those where people sit."""
    seating: Seating
    sizes: Sequence[int]
    capacity: int
    """This many people can sit here now, counting the seats that would be added for them."""
    hand_number: int
    in_play: bool
    prompt_id: str
    turn_deadline: float | None
    view: View | None
    log: tuple[Event, ...]
    ending: settlement.FinishedHand | None
    next_dealer: int | None
    next_deal_at: float | None
    result_stays_closed: bool = False
    """This is True when the game wants its result to stay shut until a player opens it."""
    host_id: int | None = None
    demo_seconds: int | None = None
    """This is a demo's pace, and None in any other room."""
    coach: LearnerAid = NO_AID
    open_partner: LearnerAid = NO_AID
    allows_hints: bool = False
    is_closed_to_newcomers: bool = False
    """This is True when nobody may sit down until the hand in play is over."""
    window_deadline: float | None = None
    news: tuple[Json, ...] = ()
    audience: Audience = field(default_factory=Audience)
    chat: tuple[Line, ...] = ()
    blocking_seats: tuple[int, ...] = ()
    """The table is visibly waiting for these seats, so they may be nudged."""
    seal: str = ""
    """This is the hash of the deal, which lets a player check afterwards that it never changed."""
    anyone_may_resume: bool = False
    dealt_to: tuple[int | None, ...] = ()
    """The latest hand counts for these players."""
    table_number: int | None = None
    """This is set in an event's room, which people know by its number and not by its code."""
    match_is_over: bool = False
    """This is True when the latest hand ended its match, by its result or at the limit."""
    standing: Json | None = None
    """The hand in play was dealt from this, or between hands, the next one will be."""
    limit: short_match.Limit | None = None
    rules_name: str = ""
    may_restart: bool = False
    """This is True while a lone person among bots may begin again under other rules."""
    voidable: int | None = None
    """The people may vote to void the hand of this number."""
    size_choices: Sequence[int] = ()
    """Between matches, a table that grows and shrinks can have these numbers of seats."""
    next_size: int = 0
    """This is the one of `size_choices` at which a match would now begin."""
    queue: Mapping[int, str] = field(default_factory=dict)
    """These are the nicknames, by player, of those who will have a seat in the next match."""
    queue_is_open: bool = False
    is_last_hand: bool = False

    @property
    def people(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def unready_guests(self) -> list[PublicSeat]:
        """Return the people who are not ready, but for the host, who starts instead."""
        return [seat for seat in self.people if not (seat.ready or seat.is_host)]

    @property
    def free_seats(self) -> int:
        """Return how many seats a newcomer may take now."""
        is_barred = not self.policy.seats_people or "sit" in self.policy.forbids
        if self.is_closed_to_newcomers or is_barred:
            return 0
        return self.capacity - len(self.people)

    @property
    def host(self) -> PublicSeat | None:
        return next((seat for seat in self.seats if seat.is_host), None)


@dataclass(frozen=True)
class Private:
    """What one seat alone may know."""

    view: View | None
    hand: tuple[Face, ...]
    """The pieces are in the order in which the player arranged them."""
    is_arranged: bool
    drawn_apart: bool
    """This is True when the last piece was just drawn, and is shown with a gap before it."""
    deadline: float | None
    autoplayed: tuple[Event, ...]
    """These are the seat's plays that autopilot or a time-out has made."""
    unread: int | None
    """This is the number of a hand whose result the player has not yet confirmed."""
    stack_starts: frozenset[int] = frozenset()
    """A stack begins at each of these places in `hand`."""
    arrangement: str = ""
    skipped: str = ""
    """This is the prompt id of the last animation, such as the dice, that the player skipped."""
    last_decision: Decision | None = None
    """This is the seat's latest move, if the person who now sits there made it."""
    last_bot_decision: Decision | None = None
    """This is the seat's latest move, if the seat belongs to a bot."""
    missed_win: bool = False

    def for_spectator(self) -> "Private":
        """Return a copy for spectators.

        It omits the partner's hand, since the partner has not consented, and this seat's private
        notes.
        """
        view = self.view and self.view.for_spectator()
        return replace(
            self,
            view=view,
            deadline=None,
            autoplayed=(),
            unread=None,
            last_decision=None,
            missed_win=False,
        )


@dataclass(frozen=True)
class Snapshot:
    room_id: int
    version: int
    game: AnyGame
    public: Public
    private: Mapping[int, Private]
    scheduled: tuple[ScheduledAction, ...]
    preferences: Mapping[int, Preferences] = field(default_factory=dict)
    """Each player's preferences are shown to that player alone."""

    def seat_of(self, player_id: int | None) -> PublicSeat | None:
        seats = self.public.seats
        return next((seat for seat in seats if player_id and seat.player_id == player_id), None)

    def preferences_of(self, player_id: int | None) -> Preferences:
        return self.preferences.get(player_id or 0, Preferences())

    def coach_timing_for(self, player_id: int | None) -> CoachTiming:
        """Return when the coach speaks to a viewer. Only a seated player has a choice."""
        if seat := self.seat_of(player_id):
            return seat.coach_timing
        return CoachTiming.BEFORE if self.public.coach.is_on else CoachTiming.NEVER

    def bot_watched_by(self, player_id: int | None) -> PublicSeat | None:
        """Return the bot whose moves are explained to this spectator.

        A demo's shown seat does not count, because there the coach speaks before each move.
        """
        if (watched := self.public.audience.seat_seen_by(player_id)) is None:
            return None
        seat = self.public.seats[watched]
        is_coached = seat.number == self.public.policy.shown_seat
        return None if seat.player_id or is_coached else seat

    def shown_to(self, player_id: int | None) -> Private | None:
        """Return the hand that a player is shown: their own, a demo's, or one watched
        by consent.
        """
        watched = self.public.audience.seat_seen_by(player_id)
        if (shown := self.public.policy.shown_seat) is not None:
            return self.private[shown if watched is None else watched]
        if seat := self.seat_of(player_id):
            return self.private[seat.number]
        return None if watched is None else self.private[watched].for_spectator()


def freeze(table: Table) -> Snapshot:
    room, actions = table.room, timers.scheduled_actions(table)
    deadlines = {
        scheduled.seat: scheduled.at for scheduled in actions if scheduled.kind is Kind.TIMEOUT
    }
    graces = {scheduled.seat: scheduled.at for scheduled in actions if scheduled.kind is Kind.GRACE}
    view = table.position.view(None) if room.hand else None
    awaited, waiting = dealing.unready_seats(table), table.waiting()
    # A claim's clock is never public, not even for the seat whose turn it is.
    in_turn = [n for n, asked in waiting.prompts.items() if asked.allowance is Allowance.TURN]
    seats = tuple(_public_seat(table, s, s in awaited, graces.get(s.number)) for s in table.seats)
    size_choices = table.adjustable_sizes if room.is_between_matches else ()
    public = Public(
        code=room.code,
        name=room.name,
        rules=room.rules,
        rules_name=room.rules_name,
        may_restart=house_rules.may_restart(table),
        policy=table.policy,
        listed=room.listed,
        turn_seconds=room.turn_seconds,
        claim_seconds=room.claim_seconds,
        paused=room.paused,
        closed=room.closed_at is not None,
        seats=seats,
        playing_seats=tuple(seats[seat.number] for seat in table.seats_to_deal),
        seating=table.seating,
        hand_number=table.hand_number,
        in_play=table.in_play,
        prompt_id=table.prompt_id(waiting),
        turn_deadline=deadlines.get(view.turn) if view and view.turn in in_turn else None,
        view=view,
        log=tuple(table.log),
        ending=settlement.finished_hand(room.hand) if room.hand and not table.in_play else None,
        result_stays_closed=_result_stays_closed(table),
        next_dealer=table.next_dealer,
        next_deal_at=next(
            (scheduled.at for scheduled in actions if scheduled.kind is Kind.DEAL), None
        ),
        host_id=room.host_id,
        table_number=room.table_number,
        demo_seconds=room.demo_seconds,
        coach=LearnerAid(table.has_coach, room.coach),
        open_partner=LearnerAid(table.has_open_partner, room.open_partner),
        allows_hints=table.game.traits.hints and room.hints,
        sizes=table.sizes,
        capacity=table.capacity,
        size_choices=size_choices,
        next_size=table.size_for(len(table.people)) if size_choices else 0,
        queue={player.pk: player.nickname for player in seat_queue.waiting(table)},
        queue_is_open=seat_queue.is_open(table),
        is_last_hand=room.hands_left == 1,
        is_closed_to_newcomers=table.is_closed_to_newcomers,
        window_deadline=next(
            (scheduled.at for scheduled in actions if scheduled.kind is Kind.WINDOW), None
        ),
        news=tuple(room.news),
        audience=build_audience(table),
        chat=table.chat,
        blocking_seats=tuple(seat.number for seat in dealing.blocking_seats(table, waiting)),
        seal=room.hand.seal if room.hand else "",
        anyone_may_resume=host.anyone_may_resume(table),
        dealt_to=tuple(owner["player"] for owner in room.hand.owners) if room.hand else (),
        match_is_over=table.match_is_over,
        standing=room.standing,
        limit=short_match.limit_of(table),
        voidable=None if "void" in table.policy.forbids else voids.voidable_number(table),
    )
    private = {s.number: _private(table, s, deadlines.get(s.number)) for s in table.seats}
    return Snapshot(
        room.pk,
        room.version,
        table.game,
        public,
        private,
        actions,
        preferences=build_preferences(table),
    )


def _result_stays_closed(table: Table) -> bool:
    hand = table.room.hand
    if not (hand and hand.result) or hand.result == ABANDONED or hand.ends_match or hand.voided_at:
        return False
    return not table.game.opens_result(hand.result)


def _public_seat(table: Table, seat: Seat, awaited: bool, held_until: float | None) -> PublicSeat:
    return PublicSeat(
        number=seat.number,
        player_id=seat.player_id,
        nickname=seat.nickname,
        avatar=seat.avatar if seat.player_id or table.has_bots else "",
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
        level=table.difficulty_of(seat),
        own_level=seat.own_level,
        held_until=held_until,
        wants_seat=seat.wants_seat,
        wants_void=seat.wants_void,
        coach_timing=table.coach_timing_of(seat),
    )


def _private(table: Table, seat: Seat, deadline: float | None) -> Private:
    view = table.view_of(seat)
    hand, drawn_apart = arrangement.ordered_hand(view, seat.order) if view else ((), False)
    stacks: Stacks = ()
    is_shown = table.is_shown(seat) or spectators.is_watched(table, seat)
    if view and table.game.arrangements and is_shown:
        stacks = arrangement.stacks(table, seat, view)
        hand = tuple(face for stack in stacks for face in stack)
    # Autopilot or time-outs have played for this seat since the log's line `covered_from`.
    since = table.log[seat.covered_from :] if seat.autopilot or seat.timeouts else []
    decision, by, number = table.decisions.get(seat.number, (None, "", 0))
    return Private(
        view=view,
        hand=hand,
        is_arranged=bool(seat.order),
        drawn_apart=drawn_apart,
        deadline=deadline,
        autoplayed=tuple(event for event in since if event.seat == seat.number and event.pieces),
        unread=seat.unread,
        stack_starts=frozenset(accumulate(map(len, stacks[:-1]), initial=0) if stacks else ()),
        arrangement=arrangement.chosen_arrangement(table, seat),
        skipped=seat.skipped,
        missed_win=seat.missed_win,
        last_decision=decision if by == Move.By.PERSON and number > seat.taken_at_move else None,
        last_bot_decision=decision
        if by == Move.By.BOT and _is_the_seats_own_bot(table, seat, decision)
        else None,
    )


def _is_the_seats_own_bot(table: Table, seat: Seat, decision: Decision | None) -> bool:
    """Return whether a decision may be explained to spectators as a bot's.

    It may not if the bot was playing a person's hand, or could see a partner's. A demo's
    shown seat is an exception, because everyone sees all that it sees.
    """
    if seat.number == table.policy.shown_seat:
        return True
    return not table.is_shown(seat) and bool(decision and decision.view.partner_hand is None)
