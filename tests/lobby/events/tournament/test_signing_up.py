import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from games.competition import signups
from lobby.events import opening
from lobby.events import refusals as event_refusals
from lobby.events.tournament import pairs, rounds
from lobby.events.tournament.refusals import Why
from lobby.models import Entrant, Event, Pair, Tournament
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused
from tests.support.tournaments import at_once, sign_up_list

FORM = {"nickname": "Boss", "mode": "online", "system": "swiss", "length": "4", "unit": "hands"}
FORM |= {"report_at": "10"}
WECHAT = "\n#接龙\n迎春杯掼蛋比赛报名\n\n1. 张三 李四\n2. 王五\n３、赵六、孙七\n"


def names(cup):
    return [pair.name for pair in cup.snapshot.pairs.values()]


def test_a_newcomer_opens_a_tournament_with_numbers_as_a_phone_types_them(db):
    form = FORM | {"length": " ４０ ", "unit": "minutes", "round_count": "５"}
    response = Client().post(reverse("new_tournament"), form | {"preset": "competition"})
    made = Tournament.objects.get()
    assert response.url == made.event.get_absolute_url()
    assert (made.round_hands, made.round_minutes, made.round_count) == (None, 40, 5)
    assert (made.game, made.rules["tribute"], made.event.host.nickname) == ("guandan", True, "Boss")


def test_a_length_is_checked_against_its_own_unit(db):
    page = Client().post(reverse("new_tournament"), FORM | {"length": "40", "name": "Spring"})
    assert "from 1 to 32" in page.text
    assert 'value="Spring"' in page.text
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    ("game", "status"),
    [("guandan", 200), ("tractor", 200), ("hongkong", 404), ("tractor_free", 404)],
)
def test_only_games_of_two_pairs_for_levels_are_offered(db, game, status):
    assert Client().get(reverse("new_tournament"), {"game": game}).status_code == status


def test_one_partner_signs_up_for_both_and_is_shown_the_private_link(contest):
    cup, client = contest(0, start=False), Client()
    page = client.post(cup.url(), {"nickname": "Ann", "partner": "Bob"}, follow=True)
    link = Pair.objects.get().get_absolute_url()
    assert names(cup) == ["Ann / Bob"]
    assert link in page.text
    assert link not in Client().get(cup.url()).text + client_of(guest()).get(cup.url()).text


@pytest.mark.parametrize(
    ("mine", "partner", "message"),
    [
        ("ＢＯＢ1", "ann 1", "This pair has already signed up"),
        ("Cy", "Bob1", "Bob1 is already in a pair"),
        ("Cy", "cy", "Both players have the same name"),
        ("Cy", "x" * 21, "at most 20 characters"),
    ],
)
def test_a_refused_sign_up_keeps_what_was_typed_and_creates_nobody(contest, mine, partner, message):
    cup = contest(1, start=False)
    before = Player.objects.count()
    page = Client().post(cup.url(), {"nickname": mine, "partner": partner, "team": "Aces"})
    assert message in page.text
    assert 'value="Aces"' in page.text
    assert (Player.objects.count(), len(names(cup))) == (before, 1)


def test_nobody_signs_up_twice_or_after_the_start(contest):
    cup, ann = contest(3, start=False), guest("Ann")
    pairs.sign_up(cup.id, ann, "Bob")
    with refused(Why.HAS_A_PLACE):
        pairs.sign_up(cup.id, ann, "Cy")
    rounds.start(cup.id)
    page = Client().post(cup.url(), {"nickname": "Di", "partner": "Ed"})
    assert "list of pairs is closed" in page.text
    with refused(Why.STARTED):
        pairs.remove(cup.id, Pair.objects.first().pk)


def test_a_pasted_list_names_each_unclear_line_keeps_the_text_and_adds_no_pair_twice(contest):
    cup = contest(0, start=False)
    page = cup.client.post(cup.url("tournament_paste"), {"text": WECHAT})
    assert names(cup) == ["张三 / 李四", "赵六 / 孙七"]
    assert f"Line 6 2. 王五 {signups.Why.ONE_NAME.value}" in words(page.text)
    assert WECHAT in page.text

    mended = WECHAT.replace("王五", "王五 周八")
    page = cup.client.post(cup.url("tournament_paste"), {"text": mended}, follow=True)
    assert "Pairs added: 1. Already on the list: 2." in page.text
    assert names(cup) == ["张三 / 李四", "赵六 / 孙七", "王五 / 周八"]


def test_a_list_is_checked_against_the_pairs_that_are_in_and_the_length_of_a_name(contest):
    cup = contest(1, start=False)
    report = pairs.add_list(cup.id, f"1. Bob1, Cy\n2. {'D' * 21}, Ed\n3. Flo, Gus")
    causes = [(line.number, line.cause.message) for line in report.skipped]
    assert causes == [(1, Why.NAME_TAKEN.value), (2, Why.BAD_NAME.value)]
    assert names(cup) == ["Ann1 / Bob1", "Flo / Gus"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (sign_up_list(128, first=2), Why.TOO_MANY),
        ("x" * (pairs.MAX_LIST_CHARACTERS + 1), Why.LIST_TOO_LONG),
        ("\n\n", Why.EMPTY_LIST),
    ],
    ids=["pairs", "characters", "empty"],
)
def test_a_list_past_a_limit_adds_nothing(contest, text, reason):
    cup = contest(1, start=False)
    with refused(reason):
        pairs.add_list(cup.id, text)
    assert Entrant.objects.count() == 2


def test_guests_count_against_the_event_and_not_the_address(contest, settings, monkeypatch):
    settings.GUESTS_PER_HOUR = 1
    monkeypatch.setattr(opening, "MAX_NEW_GUESTS", 7)
    cup = contest(0, start=False)
    for n in range(3):
        assert (
            Client().post(cup.url(), {"nickname": f"A{n}", "partner": f"B{n}"}).status_code == 302
        )
    with refused(event_refusals.Why.TOO_MANY_GUESTS):
        pairs.add_list(cup.id, sign_up_list(1))


@pytest.mark.django_db(transaction=True)
def test_of_two_pairs_that_want_the_last_place_one_gets_it(contest, monkeypatch):
    monkeypatch.setattr(pairs, "MAX_PAIRS", 2)
    cup, rivals = contest(1, start=False), [guest("Cy"), guest("Di")]
    outcomes = at_once(*(lambda p=p: pairs.sign_up(cup.id, p, f"{p} 2") for p in rivals))
    assert outcomes.count(Why.TOO_MANY) == 1
    assert Pair.objects.count() == 2


def test_the_director_corrects_and_removes_a_pair_before_the_start(contest):
    cup = contest(2, start=False)
    first, second = (cup.url("tournament_pair", pk) for pk in cup.snapshot.pairs)
    cup.client.post(first, {"do": "edit", "first": "Anne", "second": "Bob1"})
    assert Entrant.objects.get(name="Anne").player.nickname == "Anne"
    assert (
        "Bob2 is already"
        in cup.client.post(first, {"do": "edit", "first": "A", "second": "Bob2"}).text
    )
    for _ in range(2):
        assert cup.client.post(second, {"do": "remove"}).url == cup.url()
    assert names(cup) == ["Anne / Bob1"]


def test_pairs_with_one_team_name_are_told_apart(contest):
    cup = contest(0, start=False)
    for n in range(2):
        pairs.sign_up(cup.id, guest(f"A{n}"), f"B{n}", "Sales")
    assert names(cup) == ["Sales", "②Sales"]


def test_a_tournament_needs_four_pairs(contest):
    with refused(Why.TOO_FEW):
        contest(3)
