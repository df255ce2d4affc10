"""Real servers on loopback, for the tests that need them."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management.base import CommandError

from cardhall.stress.harness import services
from games.core import seal
from games.registry import GAMES

ROOT = Path(__file__).resolve().parents[2]


def program(*names):
    """Return the path of a program. If it is missing, skip the test, or fail it in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not installed"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need_postgres_and_redis():
    program("redis-server")
    try:
        services.find_program("postgres")
    except CommandError:
        program("postgres")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


class Process:
    """A server that answers on `self.port`."""

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.port, self.process = folder, free_port(), None
        self.log = folder / f"{self.port}.log"

    def spawn(self, command, env=None):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=env, stdout=log, stderr=log
            )
        wait_until(self.answers, command)
        return self

    def answers(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


class Redis(Process):
    def start(self):
        self.url = f"redis://127.0.0.1:{self.port}"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return self.spawn([program("redis-server"), *options])


class Hall(Process):
    def __init__(self, folder, command=(sys.executable, str(ROOT / "manage.py")), **env):
        super().__init__(folder)
        self.command = list(command)
        self.env = {**os.environ, "CARDHALL_DATA": str(folder), **env}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        # Without cached bytecode, every server and worker would compile the whole hall again.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.url = f"http://127.0.0.1:{self.port}"
        self.blank_page = f"{self.url}/healthz"

    def start(self):
        return self.spawn([*self.command, "serve", "--port", str(self.port)], self.env)

    def run(self, *args, **options):
        return subprocess.run(
            [*self.command, *args],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            **options,
        )

    def database(self):
        return closing(sqlite3.connect(self.folder / "cardhall.sqlite3", timeout=20))

    def sql(self, statement, *params):
        with self.database() as db, db:
            return db.execute(statement, params).fetchall()

    def view(self, code, seat):
        """Return a seat's view, by replaying the stored hand."""
        [(hand, game_id, deal)] = self.sql(
            "select id, game, deal from lobby_hand"
            " where id = (select hand_id from lobby_room where code = ?)",
            code,
        )
        game = GAMES[game_id]
        state, _ = game.start(json.loads(deal))
        moves = "select actor, action from lobby_move where hand_id = ? order by number"
        for move in self.sql(moves, hand):
            game.apply(state, *move)
        return game.view(state, seat)

    def restack(self, code, changes, moves=(), **rules):
        """Change the deal of the hand in play, and replace its moves with these."""
        [(hand, deal, salt)] = self.sql(
            "select h.id, deal, salt from lobby_hand h join lobby_room r on r.hand_id = h.id"
            " where r.code = ?",
            code,
        )
        deal = json.loads(deal)
        deal |= {**changes, "rules": deal["rules"] | rules}
        with self.database() as db, db:
            # Clearing the deadlines drops any move that a bot has chosen for the old deal.
            renew = "update lobby_room set version = version + 1, due = '{}' where code = ?"
            db.execute(renew, [code])
            sealed = [json.dumps(deal), seal.seal(salt, deal), hand]
            db.execute("update lobby_hand set deal = ?, seal = ? where id = ?", sealed)
            db.execute("delete from lobby_move where hand_id = ?", [hand])
            db.executemany(
                "insert into lobby_move (hand_id, number, actor, by, action, events, made_at)"
                " values (?, ?, ?, 'bot', ?, '[]', datetime())",
                [(hand, number, *move) for number, move in enumerate(moves, start=1)],
            )
