import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.servers import Hall, need_postgres_and_redis


@pytest.mark.journey
def test_loadtest_plays_and_leaves_the_real_hall_alone(tmp_path):
    hall = Hall(tmp_path)
    plan = ["--tables", "4", "--seconds", "2", "--interval", "0.2", "--expert-tables", "1"]
    done = hall.run("loadtest", *plan, "--review", "--json", timeout=600)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    for side in (report, report["bare"]):
        assert side["errors"] == 0
        assert 0 < side["moves"] <= 4 * 10
        assert 0 < side["p50_ms"] <= side["p99_ms"]
        assert min(side["cpu_ms_per_move"], side["bytes_per_move"], side["rss_mb"]) > 0
    assert "reviews" in report
    assert not (tmp_path / "cardhall.sqlite3").exists()


@pytest.mark.journey
def test_a_short_fault_run_loses_nothing(tmp_path):
    need_postgres_and_redis()
    plan = ["--tables", "4", "--kills", "2", "--rounds", "1", "--outage", "2", "--seed", "8"]
    done = Hall(tmp_path).run("faultrun", *plan, "--json", timeout=1200)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert (len(report["faults"]), sum(report["faults"].values())) == (6, 7)
    assert report["moves"] >= 7 * 4


@pytest.mark.parametrize("flag", ["--tables=0", "--seconds=nan", "--interval=-1", "--processes=x"])
def test_loadtest_names_a_bad_number(flag):
    with pytest.raises(CommandError, match=flag.partition("=")[0]):
        call_command("loadtest", "--tables=1", "--seconds=1", flag)


@pytest.mark.journey
def test_loadtest_can_keep_each_table_on_one_process(tmp_path):
    need_postgres_and_redis()
    plan = ["--tables", "2", "--seconds", "1", "--interval", "0.2", "--processes", "2"]
    done = Hall(tmp_path).run("loadtest", *plan, "--by-room", "--json", timeout=600)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["errors"] == report["bare"]["errors"] == 0
    assert min(report["moves"], report["bare"]["moves"]) > 0


@pytest.mark.journey
def test_loadtest_adds_watchers_and_visitors(tmp_path):
    plan = ["--tables=1", "--seconds=3", "--interval=0.2", "--watchers=3", "--visitors=4"]
    done = Hall(tmp_path).run(
        "loadtest", *plan, "--list-open", "--skip-bare", "--json", timeout=600
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["errors"], "bare" in report) == (0, False)
    assert min(report["moves"], report["polls"]) > 0


@pytest.mark.journey
def test_loadtest_deals_a_tournaments_round(tmp_path):
    done = Hall(tmp_path).run("loadtest", "--tables=2", "--tournament", "--json", timeout=600)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["tables"], report["errors"]) == (2, 0)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--tables=4", "--seconds"),
        ("--tables=65 --tournament", "2 to 64 tables"),
        ("--tables=4 --tournament --master-tables=1", "--master-tables"),
    ],
)
def test_loadtest_names_flags_that_do_not_go_together(flags, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("loadtest", *flags.split())
