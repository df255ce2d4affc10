"""A finished demo tournament, whose hands bots really played."""

from random import Random

from accounts.models import Player
from lobby.events.tournament import opening, pairs, rounds
from lobby.models import Event, Room
from lobby.selfplay import play_out
from lobby.table import dealing, transactions

PAIRS = 7
ROUNDS = 3


def seed(director: Player, rng: Random) -> Event:
    """Run a Swiss tournament of one hand a round, from the pasted list to the podium."""
    game = opening.offered_games()[0]
    event = opening.open_tournament(
        director, game, game.rules(), "Demo tournament", round_count=ROUNDS, round_hands=1
    )
    pairs.add_list(event.pk, "\n".join(f"{n}. Demo{n}A, Demo{n}B" for n in range(1, PAIRS + 1)))
    rounds.start(event.pk, rng)
    for number in range(1, ROUNDS + 1):
        for room in Room.objects.open().filter(event=event):
            play_hand(room, rng)
        rounds.end_break(event.pk, number)
    event.refresh_from_db()
    return event


def play_hand(room: Room, rng: Random) -> None:
    """Deal the room's next hand, and have the game's simplest player make every move."""
    transactions.change(room.pk, dealing.deal, rng)
    transactions.change(room.pk, play_out)
