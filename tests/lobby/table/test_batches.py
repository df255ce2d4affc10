"""Moves of several rooms share a transaction, and none is seen early or undone by another."""

from unittest.mock import patch

import pytest
from django.db import IntegrityError, OperationalError, connection

from games.core.text import Refused, Stale
from lobby import signals
from lobby.models import Move
from lobby.table import batches, moves
from lobby.table.store import cache
from tests.support.hongkong_deals import stacked
from tests.support.party import Party

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def tables():
    return [Party((0, 1), stacked({})) for _ in range(3)]


def discard(table, answers, action="discard 9m", then=lambda locked: None):
    def apply(locked):
        moves.act(locked, table.players[0].pk, "1.0", action)
        then(locked)

    return batches.Change(table.room.pk, apply, lambda _, error: answers.append(type(error)))


def stored(tables):
    """Return each table's number of moves, which memory and the database must agree on."""
    cached = [table.snapshot for table in tables]
    cache.clear()
    assert cached == [table.snapshot for table in tables]
    return [Move.objects.filter(hand__room=table.room).count() for table in tables]


def test_moves_share_one_transaction_and_nobody_hears_of_one_before_its_commit(tables):
    answers, heard = [], []

    def hear(snapshot, **named):
        heard.append((connection.in_atomic_block, Move.objects.count()))

    signals.room_changed.connect(hear)
    try:
        transactions = list(batches.store(discard(table, answers) for table in tables))
    finally:
        signals.room_changed.disconnect(hear)
    assert (len(transactions), heard, answers) == (1, [(False, 3)] * 3, [type(None)] * 3)
    assert stored(tables) == [1, 1, 1]


@pytest.mark.parametrize("error", [ZeroDivisionError, OperationalError, Stale])
@pytest.mark.parametrize("failing", range(3))
def test_one_rooms_failure_undoes_its_own_move_alone(tables, failing, error):
    def fail(locked):
        if locked.room.pk == tables[failing].room.pk:
            raise error

    answers = []
    list(batches.store(discard(table, answers, then=fail) for table in tables))
    assert answers == [error if number == failing else type(None) for number in range(3)]
    assert stored(tables) == [number != failing for number in range(3)]


def test_a_room_that_fails_the_commit_does_not_take_the_others_with_it(tables):
    def break_a_deferred_constraint(locked):
        if locked.room.pk == tables[1].room.pk:
            Move.objects.create(hand_id=10**9, number=1, by="bot", action="", events=[])

    answers = []
    list(batches.store(discard(t, answers, then=break_a_deferred_constraint) for t in tables))
    assert answers == [type(None), IntegrityError, type(None)]
    assert stored(tables) == [1, 0, 1]


def test_a_rooms_moves_keep_their_order_and_a_double_tap_is_stale(tables):
    answers, actions = [], ("discard 8z", "discard 9m", "discard 9m")
    list(batches.store(discard(tables[0], answers, action) for action in actions))
    assert answers == [Refused, type(None), Stale]
    assert stored(tables) == [1, 0, 0]


def test_a_change_that_is_more_than_a_move_ends_its_transaction(tables):
    def pause(locked):
        locked.room.paused = locked.room.pk == tables[0].room.pk

    assert len(list(batches.store(discard(table, [], then=pause) for table in tables))) == 2


def test_when_nothing_can_be_committed_every_mover_is_told(tables):
    answers = []
    with patch.object(connection, "commit", side_effect=OperationalError):
        list(batches.store(discard(table, answers) for table in tables))
    assert answers == [OperationalError] * 3
    assert stored(tables) == [0, 0, 0]
