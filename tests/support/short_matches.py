"""Helpers for the tests of matches, short matches and voids."""

import time
from dataclasses import replace

from accounts.models import Total
from lobby import stored_hands
from lobby.models import Hand, Move
from lobby.table import dealing, moves, transactions
from lobby.table.social import transfers
from lobby.table.store import cache
from tests.support import guandan_deals
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m

REFEREED = ["hongkong", "taojiang", "guandan", "tractor"]
WINNING = {"level0": "A", "level1": "9", "owner": 0, "order": [2, 0]}
"""From this Guandan standing, a double win by seats 0 and 2 ends the match."""


class Clock:
    """Moves the wall clock forward."""

    def __init__(self, monkeypatch):
        self.ahead, real = 0, time.time
        monkeypatch.setattr(time, "time", lambda: real() + self.ahead)

    def advance(self, seconds):
        self.ahead += seconds


def play_out(table):
    """Finish the hand in one change, as the baseline would play every seat."""

    def play(at):
        while at.in_play:
            waiting = at.waiting()
            due = [seat for seat, prompt in waiting.prompts.items() if prompt.default]
            if not due:
                moves.fire_timers(at)
                continue
            view = at.position.view(due[0])
            action = at.game.baseline(view) or view.prompt.default
            if action == "pass" and not at.game.traits.refereed:
                action = " ".join(["play", *view.hand])
            moves.move(at, due[0], action, "bot")

    transactions.change(table.room.pk, play)


def deal_next(table):
    table.do(0, dealing.start, table.public.hand_number)


def seat_1_wins(table):
    """Have seat 0 pay seat 1 32 chips, in a Hong Kong hand that has just been dealt."""
    table.restack(wall=discarding_5m(seat1=WINS_ON_5M), dealer=0)
    table.act(0, "discard 5m")
    table.finish()


def double_win(party, people=(0, 1), rules=None, **standing):
    table = party(people, game="guandan", rules=rules)
    changes, played = guandan_deals.one_play_from_a_double(**standing)
    table.restack(**changes)
    for actor, action in played:
        transactions.change(table.room.pk, moves.move, actor, action, Move.By.BOT)
    table.act(0, f"play {guandan_deals.RUN}")
    return table


def give(table, giver, taker, amount):
    to = f"{taker} {table.public.seats[taker].player_id or 0}"
    token = f"token{table.snapshot.version:08}"
    table.do(giver, transfers.give, {"to": to, "token": token, "amount": str(amount)})


def total_of(table, who):
    totals = Total.objects.filter(player=table.player(who)).values()
    return {name: value for name, value in totals.get().items() if name != "id"}


def verify_all(table):
    for hand in Hand.objects.finished().filter(room=table.room):
        stored_hands.verify_stored(hand)


def assert_survives_a_restart(table):
    def stored():
        return replace(table.public, view=None, chat=())

    before = stored()
    cache.clear()
    assert stored() == before
