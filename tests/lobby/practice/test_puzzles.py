"""The puzzles' pages: answering, streaks, the others' choices, and choosing the next."""

from datetime import date, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.core.themes import Theme
from games.puzzles import library
from games.registry import GAMES
from games.search.master import Master
from lobby import cleanup
from lobby.models import PuzzleAnswer
from lobby.practice import puzzles
from lobby.privacy import erase, export
from tests.support.party import client_of, faces, guest, words

pytestmark = pytest.mark.usefixtures("db", "reviews_in_place")

TODAY = date(2027, 3, 1)
WITH_BOTS = [game.id for game in GAMES.values() if game.traits.levels]
DAILY = "/practice/hongkong/"


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(timezone, "localdate", lambda: day)

    set_day(TODAY)
    monkeypatch.setattr(Master, "analyse", lambda *args: pytest.fail("a page searched"))
    return set_day


def of_day(game_id="hongkong", day=TODAY):
    return library.load(game_id, puzzles.key_of_day(game_id, day))


def find(game_id, is_wanted):
    return next(filter(is_wanted, (library.load(game_id, key) for key in library.entries(game_id))))


def worst(puzzle):
    return list(puzzle.losses)[-1]


def address(puzzle):
    return f"/practice/{puzzle.game_id}/{puzzle.key}/"


@pytest.mark.parametrize("game_id", WITH_BOTS)
def test_a_stranger_sees_only_the_seats_own_pieces_and_then_the_solution(client, game_id):
    puzzle, url = of_day(game_id), f"/practice/{game_id}/"

    page = client.get(url).text
    assert sorted(faces(page)) == sorted(puzzle.view.hand)
    assert 'id="solution"' not in page and "playouts" not in page
    assert not Player.objects.exists()

    solved = words(client.post(url, {"action": puzzle.best}, follow=True).text)
    assert "Right!" in solved and "Loses" in solved and "1 day in a row" in solved


def test_a_puzzles_page_does_not_depend_on_which_answer_is_best(client, monkeypatch):
    puzzle = find("tractor", lambda each: each.theme is Theme.BURY)

    def offered():
        return client.get(address(puzzle)).context["choices"]

    before = offered()
    monkeypatch.setitem(vars(puzzle), "losses", dict(reversed(puzzle.losses.items())))
    assert offered() == before


def test_only_the_first_answer_counts(client):
    client.post(DAILY, {"action": worst(of_day())})
    page = client.post(DAILY, {"action": of_day().best}, follow=True).text

    assert "There is a better move" in page
    assert list(PuzzleAnswer.objects.values_list("is_right", flat=True)) == [False]


def test_an_answer_that_is_as_good_is_accepted_in_any_order_of_its_cards(client):
    def ties(puzzle):
        second = list(puzzle.losses)[1]
        return puzzle.is_right(second) and len(set(second.partition(" as ")[0].split())) > 2

    puzzle = find("guandan", ties)
    verb, *cards = list(puzzle.losses)[1].partition(" as ")[0].split()
    client.post(address(puzzle), {"action": "  ".join([verb, *reversed(cards)])})
    assert PuzzleAnswer.objects.get().is_right


@pytest.mark.parametrize("action", ["", "discard 9f", "dance", "discard \x00", "x" * 1001])
def test_a_bad_answer_is_refused_and_leaves_the_puzzle_open(client, action):
    response = client.post(DAILY, {"action": action})
    assert response.status_code == 400 and 'class="refused"' in response.text
    assert 'id="solution"' not in response.text and not PuzzleAnswer.objects.exists()


def test_a_burial_that_is_not_offered_is_refused_and_not_marked_wrong(client):
    puzzle = find("tractor", lambda each: each.theme is Theme.BURY)
    highest = " ".join(puzzle.view.hand[:8])

    preview = client.get(address(puzzle), {"selection": highest}).text
    page = client.post(address(puzzle), {"action": f"bury {highest}"}).text

    assert "answers that are offered" in preview and "data-legal" not in preview
    assert "answers that are offered" in page and not PuzzleAnswer.objects.exists()


def test_the_others_choices_are_counted_and_the_shared_result_gives_nothing_away():
    puzzle = of_day()
    for action in (puzzle.best, worst(puzzle), worst(puzzle)):
        Client().post(DAILY, {"action": action})

    page = Client().post(DAILY, {"action": puzzle.best}, follow=True).text

    assert "who answered: 3. Of those, right: 1." in page and "2 others chose it" in page
    shared = page.partition('id="invitation" hidden>')[2].partition("</p>")[0]
    assert shared == "Cardhall · Today’s puzzle · Hong Kong mahjong · March 1 ✅ 1 day in a row"


def test_a_streak_counts_days_in_a_row_in_any_game_and_lasts_until_a_day_is_missed(set_day):
    client = client_of(player := guest())
    for days_ago, game_id in ((4, "hongkong"), (2, "tractor"), (1, "hongkong")):
        set_day(day := TODAY - timedelta(days=days_ago))
        client.post(f"/practice/{game_id}/", {"action": worst(of_day(game_id, day))})

    assert puzzles.streak(player.pk, TODAY) == 2
    assert puzzles.streak(player.pk, TODAY + timedelta(days=1)) == 0


def test_a_page_opened_before_midnight_answers_the_puzzle_that_it_shows(client):
    shown = of_day(day=TODAY - timedelta(days=1))
    response = client.post(DAILY, {"action": shown.best, "puzzle": shown.key})

    assert response.url == address(shown)
    assert PuzzleAnswer.objects.values_list("puzzle", "day").get() == (shown.key, None)
    assert 'id="solution"' not in client.get(DAILY).text


def test_todays_puzzle_cannot_be_tried_out_under_its_other_address(client):
    client.post(address(of_day()), {"action": worst(of_day())})
    assert "There is a better move" in client.get(DAILY).text


def test_a_year_has_no_puzzle_twice():
    days = [TODAY + timedelta(days=number) for number in range(365)]
    assert len({puzzles.key_of_day("guandan", day) for day in days}) == 365


def test_the_next_puzzle_is_an_unanswered_one_of_that_theme_and_difficulty(client):
    wanted, seen = {"theme": "claim", "difficulty": "hard"}, []
    for _ in range(2):
        url = client.get(DAILY + "next/", wanted).url
        puzzle = library.load("hongkong", url.split("/")[3])
        page = client.post(url, {"action": puzzle.best}, follow=True).text
        assert (puzzle.theme, puzzle.difficulty) == ("claim", "hard")
        assert "next/?theme=claim&amp;difficulty=hard" in page
        seen.append(puzzle.key)
    assert len({*seen, of_day().key}) == 3
    assert client.get(DAILY + "next/", {"theme": "bury"}).url == DAILY + "more/"


@pytest.mark.parametrize("url", ["/practice/tractor_free/", "/practice/no/", DAILY + "0123abcd/"])
def test_what_has_no_puzzle_is_not_found(client, url):
    assert client.get(url).status_code == 404


def test_a_visitor_who_cannot_become_a_guest_still_sees_the_solution(client, settings):
    settings.GUESTS_PER_HOUR = 0
    assert "Right!" in client.post(DAILY, {"action": of_day().best}).text
    assert not PuzzleAnswer.objects.exists()


def test_answers_keep_an_idle_guest_and_are_exported_and_deleted(client):
    client.post(DAILY, {"action": of_day().best})
    long_ago = timezone.now() - timedelta(days=90)
    Player.objects.update(joined_at=long_ago, last_login=long_ago)

    assert cleanup.tidy(30).guests_deleted == 0
    player = Player.objects.get()
    assert export.player_data(player, str)["puzzle_answers"][0]["action"] == of_day().best
    erase.erase(player)
    assert not PuzzleAnswer.objects.exists()


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_a_chinese_date_has_no_leading_zero(client, language):
    page = client.get("/practice/", headers={"accept-language": language}).text
    assert ">3月1日<" in page
