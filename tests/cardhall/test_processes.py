"""Several real processes on one PostgreSQL and one Redis."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from cardhall import backends
from cardhall.cluster.membership import WITHOUT_REDIS, conflict
from cardhall.stress.harness import sandbox
from tests.support.servers import Hall, Redis, need_postgres_and_redis


def test_a_database_url_gives_a_pool_and_keeps_its_own_options(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgresql://me:p%40ss@db:5433/hall?sslmode=require")
    config = backends.database(tmp_path)
    assert [config[key] for key in ("NAME", "PASSWORD", "PORT")] == ["hall", "p@ss", 5433]
    assert (config["CONN_MAX_AGE"], config["OPTIONS"]["sslmode"]) == (0, "require")
    assert config["OPTIONS"]["pool"]


@pytest.mark.parametrize(
    "url", ["mysql://me:hush@db/hall", "postgres://me:hush@db", "postgres://me:hush@db:x/hall"]
)
def test_a_bad_database_url_is_named_without_its_password(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        backends.database(tmp_path)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("mine", "others", "remedy"),
    [
        (WITHOUT_REDIS, [WITHOUT_REDIS], "REDIS_URL"),
        (WITHOUT_REDIS, ["key"], "REDIS_URL"),
        ("key", [WITHOUT_REDIS], "REDIS_URL"),
        ("key", ["key", "other"], "CARDHALL_SECRET_KEY"),
    ],
)
def test_processes_that_could_not_work_together_are_told_why(mine, others, remedy):
    assert remedy in conflict(mine, others)
    assert conflict(mine, []) == conflict("key", ["key"]) == ""


@pytest.mark.journey
def test_a_second_process_without_redis_is_refused_until_the_first_is_gone(tmp_path):
    second = Hall(tmp_path)
    with Hall(tmp_path):
        refused = second.run("serve", "--port", str(second.port), timeout=120)
    assert refused.returncode == 1
    assert refused.stderr.startswith("cardhall: another process")
    with second:
        assert second.answers()


@pytest.mark.journey
def test_four_players_on_two_processes_share_one_table():
    need_postgres_and_redis()
    report = sandbox.run_scenario("tests.cardhall.two_process_scenario.run", processes=2, pace=0.05)
    assert report == {"problems": [], "hands": 1}


@pytest.mark.journey
def test_a_second_process_must_use_the_same_redis_even_one_that_has_restarted(tmp_path):
    one, other = Redis(tmp_path / "one"), Redis(tmp_path / "other")
    with one, other, Hall(tmp_path, REDIS_URL=one.url):
        refused = Hall(tmp_path, REDIS_URL=other.url).run("serve", "--port", "0", timeout=120)
        assert refused.returncode == 1
        assert "a different Redis" in refused.stderr
        one.kill()
        one.start()
        with Hall(tmp_path, REDIS_URL=one.url) as second:
            assert second.answers()


@pytest.mark.journey
def test_sigterm_stops_a_hall_whose_database_is_stuck():
    report = sandbox.run_scenario("tests.cardhall.sigterm_scenario.run", None, pace=1)
    assert report == {"status": 0}
