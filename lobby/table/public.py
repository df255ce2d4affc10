"""The part of a snapshot that anyone in the room may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from accounts.coach_timing import CoachTiming
from games.core.inputs import Json
from games.core.moves import Allowance, Event
from games.core.results import ABANDONED
from games.core.seating import Seating
from games.core.views import View
from lobby.models import FIRST_LEVEL, Line, Seat
from lobby.table import (
    dealing,
    host,
    house_rules,
    rated_hands,
    seat_queue,
    settlement,
    short_match,
    voids,
)
from lobby.table.policies import Policy
from lobby.table.social.audience import Audience, build_audience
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
    rating: rated_hands.RatingStatus | None = None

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


class Play(TypedDict):
    """The fields of `Public` that follow from the engine's state. The others come from rows."""

    view: View | None
    log: tuple[Event, ...]
    prompt_id: str
    turn_deadline: float | None
    window_deadline: float | None
    blocking_seats: tuple[int, ...]


def freeze_public(
    table: Table, actions: Sequence[ScheduledAction], deadlines: Mapping[int | None, float]
) -> Public:
    """`deadlines` has the time at which each seat that is being asked times out."""
    room = table.room
    graces = {scheduled.seat: scheduled.at for scheduled in actions if scheduled.kind is Kind.GRACE}
    awaited = dealing.unready_seats(table)
    seats = tuple(_public_seat(table, s, s in awaited, graces.get(s.number)) for s in table.seats)
    size_choices = table.adjustable_sizes if room.is_between_matches else ()
    return Public(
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
        **freeze_play(table, actions, deadlines),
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
        news=tuple(room.news),
        audience=build_audience(table),
        chat=table.chat,
        seal=room.hand.seal if room.hand else "",
        anyone_may_resume=host.anyone_may_resume(table),
        dealt_to=tuple(owner["player"] for owner in room.hand.owners) if room.hand else (),
        match_is_over=table.match_is_over,
        standing=room.standing,
        rating=rated_hands.status(table),
        limit=short_match.limit_of(table),
        voidable=None if "void" in table.policy.forbids else voids.voidable_number(table),
    )


def freeze_play(
    table: Table, actions: Sequence[ScheduledAction], deadlines: Mapping[int | None, float]
) -> Play:
    view, waiting = table.position.view(None) if table.room.hand else None, table.waiting()
    # A claim's clock is never public, not even for the seat whose turn it is.
    in_turn = [n for n, asked in waiting.prompts.items() if asked.allowance is Allowance.TURN]
    return Play(
        view=view,
        log=tuple(table.log),
        prompt_id=table.prompt_id(waiting),
        turn_deadline=deadlines.get(view.turn) if view and view.turn in in_turn else None,
        window_deadline=next((each.at for each in actions if each.kind is Kind.WINDOW), None),
        blocking_seats=tuple(seat.number for seat in dealing.blocking_seats(table, waiting)),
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
