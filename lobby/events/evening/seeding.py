"""A finished evening for demo data, whose hands bots really played."""

from collections.abc import Sequence

from accounts.models import Player
from lobby import selfplay
from lobby.events.evening import lifecycle, members, scores, tables
from lobby.models import Event

HANDS = 3


def seed(people: Sequence[Player]) -> Event:
    """Seat the people at one table of chips and one of levels. The first of them hosts."""
    event = lifecycle.open_evening(people[0], "Demo evening")
    for person in people[1:]:
        members.join(event.pk, person.pk)
    games = {game.traits.plays_for_levels: game for game in reversed(scores.scored_games())}
    for number, game in enumerate(games.values()):
        opener, *others = people[number :: len(games)]
        room = tables.open_table(event.pk, opener.pk, game)
        for person in others:
            tables.seat_me(event.pk, person.pk, room)
        for _ in range(HANDS):
            selfplay.play_hand(room)
    lifecycle.close_now(event.pk)
    return event
