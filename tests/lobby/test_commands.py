import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Entry, Player
from games import hand_files
from games.registry import GAMES
from lobby import stored_hands
from lobby.models import Hand, Room
from lobby.table import seats, transactions
from tests.support.party import guest, won_by_seat_1
from tests.support.servers import ROOT


@pytest.fixture
def run(capsys):
    def run(*args):
        call_command(*map(str, args))
        return capsys.readouterr().out

    return run


@pytest.fixture
def record(party):
    return stored_hands.export(won_by_seat_1(party).hand)


@pytest.fixture
def as_file(tmp_path):
    def as_file(content):
        path = tmp_path / "hand.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return as_file


def test_seed_tops_up_real_hands_and_makes_no_password(db, run):
    run("seed", "--hands", 2)
    counts = Player.objects.count(), Room.objects.count()
    assert "(0 new)" in run("seed", "--hands", 2)
    run("seed", "--hands", 3)
    assert (Player.objects.count(), Room.objects.count()) == counts
    assert run("replay", "--all", "--verify") == "3 of 3 hands verified.\n"
    assert not any(player.has_usable_password() for player in Player.objects.all())


def test_seed_plays_no_hand_for_a_real_person(db, run):
    run("seed", "--hands", 0)
    visitor = guest()
    transactions.change(Room.objects.first().pk, seats.sit, visitor.pk)
    run("seed", "--hands", 2)
    assert (Hand.objects.count(), visitor.entries.count()) == (2, 0)


def test_replay_prints_a_hand_by_id_key_or_link(party, run):
    hand = won_by_seat_1(party).hand
    told = run("replay", hand.pk)
    assert "P1 holds 4s 5s 6s" in told
    assert "P0 discards 5m" in told
    assert told.endswith("Result: P0 -32, P1 +32, Bot Cat +0, Bot Bear +0\n")
    assert run("replay", hand.key) == told
    assert run("replay", f"http://localhost{hand.get_absolute_url()}?step=3") == told


def test_an_export_reads_back_even_with_a_bom_and_crlf(record, run, as_file):
    exported = run("replay", record["key"], "--export")
    spread = json.dumps(json.loads(exported), indent=1).replace("\n", "\r\n\r\n")
    path = as_file(spread.encode("utf-8-sig"))
    assert run("replay", path, "--export", "--verify") == exported


def test_a_hand_in_play_is_not_shown(party, run):
    with pytest.raises(CommandError, match="still in play"):
        run("replay", party((0,)).hand.pk)


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda r: r["result"]["shares"][0].update(change=0), "stored result"),
        (lambda r: r["ledger"][0].update(amount=0), "ledger"),
        (lambda r: r["moves"].pop(), "stored result"),
        (lambda r: r["moves"][0].update(action="discard 9m"), "move 1 is refused"),
        (lambda r: r["moves"][0].update(events=[]), "move 1 has other events"),
        (lambda r: r.update(result={"abandoned": True}, ledger=[]), "stored result"),
        (lambda r: r.update(version=2), "version 2"),
        (lambda r: r.update(revision=99), "revision"),
        (lambda r: r["deal"].update(wall="1m"), "144 tiles"),
        (lambda r: r["moves"][0].update(actor=-1), "move 1: actor"),
        (lambda r: r.update(padding="x" * hand_files.MAX_FILE), "at most 1 MB"),
    ],
)
def test_a_changed_file_fails_with_its_cause(record, run, as_file, tamper, cause):
    tamper(record)
    with pytest.raises(CommandError, match=cause):
        run("replay", as_file(record), "--verify")


def test_any_value_anywhere_in_a_file_is_read_or_refused(record, run, as_file):
    rng, refusals = Random(0), 0
    for _ in range(150):
        part = copy = json.loads(json.dumps(record))
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (isinstance(part[key], dict | list) and part[key]) or rng.random() < 0.3:
                break
            part = part[key]
        part[key] = rng.choice([None, True, -1, 7, "", "x", [], [1], {}])
        try:
            run("replay", as_file(copy), *rng.choice([[], ["--verify"]]))
        except CommandError:
            refusals += 1
    assert refusals > 50


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"amount": 33}, "the ledger does not match"),
        ({"player": None}, "seat 1 has another player"),
        ({"won": False}, "seat 1 has another player or outcome"),
        ({"hand_key": "none"}, "no finished hand has it"),
    ],
)
def test_verify_all_names_a_ledger_row_that_was_edited(record, run, capsys, edit, cause):
    Entry.objects.filter(seat=1).update(**edit)
    with pytest.raises(CommandError):
        run("replay", "--all", "--verify")
    assert cause in capsys.readouterr().out


@pytest.mark.parametrize("args", [[], ["--all"], ["99"], ["9" * 30], ["missing.json"], ["/"]])
def test_replay_of_nothing_is_a_clear_error(db, run, args):
    with pytest.raises(CommandError):
        run("replay", *args)


@pytest.mark.parametrize(
    "name", [f"{game.id}-{n}.json" for game in GAMES.values() for n in range(1, game.revision + 1)]
)
def test_a_hand_of_every_revision_still_replays_without_a_database(run, name):
    assert "Verified" in run("replay", ROOT / "tests/hands" / name, "--verify")
