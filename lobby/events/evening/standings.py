"""The people of an evening as its pages list them, and what they owe each other at its end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from accounts.avatars import Avatar
from games.competition import settling
from games.competition.standings import places
from lobby.events.evening.scores import Tally
from lobby.events.names import told_apart
from lobby.models import Member


@dataclass(frozen=True)
class Person:
    member_id: int
    player_id: int | None
    player_key: int
    name: str
    avatar: str
    status: str
    partner_id: int | None
    """This is the id of a member."""
    tally: Tally
    season_total: int

    @property
    def is_here(self) -> bool:
        return self.status == Member.Status.HERE

    @property
    def has_no_phone(self) -> bool:
        return self.player_key < 0

    @property
    def has_played(self) -> bool:
        return self.tally != Tally()


@dataclass(frozen=True)
class Ranked:
    place: int
    person: Person
    points: int


@dataclass(frozen=True)
class Debt:
    payer: Person
    payee: Person
    points: int


def people(members: Sequence[Member], tallies: Mapping[int, Tally]) -> dict[int, Person]:
    """Return everyone by their member's id, in the order in which they joined."""
    # Someone who came back as a new guest keeps their name unmarked.
    in_order = sorted(members, key=lambda member: member.replaced_by_id is not None)
    names = told_apart({m.pk: m.nickname for m in in_order})
    return {
        member.pk: Person(
            member_id=member.pk,
            player_id=member.player_id,
            player_key=member.player_key,
            name=names[member.pk],
            avatar=_avatar(member),
            status=member.status,
            partner_id=member.partner_id,
            tally=(tally := tallies.get(member.pk, Tally())),
            season_total=member.carried + tally.total,
        )
        for member in members
    }


def _avatar(member: Member) -> str:
    if member.player:
        return member.player.avatar
    # Someone without a phone chose no avatar, and an empty one would look like a free seat.
    return Avatar.values[member.player_key % len(Avatar)] if member.name else ""


def ranked(listed: Sequence[Person], points: Callable[[Person], int]) -> tuple[Ranked, ...]:
    """Return the people with the most points first. Equal points share a place."""
    best_first = sorted(listed, key=points, reverse=True)
    scores = [points(person) for person in best_first]
    return tuple(map(Ranked, places(scores), best_first, scores))


def debts(everyone: Mapping[int, Person]) -> tuple[Debt, ...]:
    payments = settling.payments({key: person.tally.total for key, person in everyone.items()})
    return tuple(Debt(everyone[p.payer], everyone[p.payee], p.points) for p in payments)
