"""Filling a throwaway hall with an evening or a tournament."""

from collections.abc import Sequence
from typing import Any

from accounts.models import Player
from cardhall.stress.harness import seating
from cardhall.stress.harness.players import Party
from lobby.events.evening import lifecycle, members
from lobby.events.evening import tables as evening_tables
from lobby.events.tournament import opening, pairs
from lobby.models import Event, Room
from lobby.table import transactions


def signed_up_tournament(tables: int, **settings: Any) -> Event:
    """Open a tournament, with the pairs for that many tables."""
    game, director = opening.offered_games()[0], Player.objects.create_guest("Director")
    event = opening.open_tournament(director, game, game.rules(), "Stress", **settings)
    pairs.add_list(event.pk, "\n".join(f"{n}. A{n}x, B{n}x" for n in range(1, 2 * tables + 1)))
    return event


def seated_evening(tables: int) -> Event:
    """Open an evening with that many dealt tables, taking each game of the mix in turn."""
    event = lifecycle.open_evening(Player.objects.create_guest("Host"), "Stress")
    for game in seating.games_of_mix(tables):
        opener, *others = people = seating.new_players(max(game.sizes(game.rules())))
        for person in people:
            members.join(event.pk, person.pk)
        room = evening_tables.open_table(event.pk, opener.pk, game)
        for person in others:
            evening_tables.seat_me(event.pk, person.pk, room)
        transactions.change(room.pk, seating.deal)
    return event


def parties_of(event: Event, ports: Sequence[int]) -> list[Party]:
    return [seating.party_of(room, ports) for room in Room.objects.open().filter(event=event)]
