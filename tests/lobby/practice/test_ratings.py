"""Which hands are rated, and that ratings can be undone and rebuilt."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Entry, Rating, RatingPoint
from lobby import ratings, rooms
from lobby.models import Hand, Room, Seat
from lobby.privacy import erase, export
from lobby.table import (
    coach_timing,
    dealing,
    host,
    house_rules,
    rated_hands,
    seats,
    transactions,
    voids,
)
from lobby.table.timers import Kind
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m
from tests.support.party import client_of, guest, won_by_seat_1, words

Unrated = Hand.Unrated
SEAT_0_PAYS_1 = discarding_5m(seat1=WINS_ON_5M)


def rating_of(player):
    row = Rating.objects.filter(player=player, hands__gt=0).first()
    return row and row.mu


def stored():
    points = RatingPoint.objects.order_by("player", "rated_at").values_list("player", "rating")
    return list(Rating.objects.order_by("player").values_list("mu", "sigma", "hands")), list(points)


def play_another(table):
    """Have the host, who deals again here, pay seat 1 once more."""
    transactions.change(table.room.pk, dealing.deal)
    table.restack(wall=SEAT_0_PAYS_1, dealer=0)
    table.act(0, "discard 5m")
    table.finish()


def test_a_winner_gains_and_the_payer_loses(party):
    table = won_by_seat_1(party)

    assert rating_of(table.players[0]) < 1500 < rating_of(table.players[1])
    gain = round(rating_of(table.players[1])) - 1500
    assert f"Rating +{gain}" in words(table.page(1)["settlement"])
    assert "This hand is rated." in table.page(0)["controls"]


def test_beating_stronger_bots_earns_more(party):
    gains = []
    for level in ("beginner", "expert"):
        table = party((0, 1), start=False)
        table.do(0, host.set_difficulty, 2, level)
        play_another(table)
        gains.append(rating_of(table.players[1]))
    assert gains[0] < gains[1]


def test_a_lone_players_default_coach_leaves_the_hand_unrated_and_one_tap_rates_the_next(party):
    table = party(game="guandan")
    assert "This hand is not rated: the coach advised" in words(table.page(0)["controls"])

    table.do(0, rated_hands.ask_for_rated_hands, True)
    assert not table.hand.is_rated and table.public.seats[0].coach_timing == "before"
    table.do(0, dealing.vote_redeal, 1, True)

    assert table.hand.is_rated
    assert table.public.seats[0].coach_timing == "after"
    assert table.view(0).partner_hand is None
    assert rating_of(table.players[0]) is None


@pytest.mark.parametrize(
    ("reason", "change", "args"),
    [
        (Unrated.COACH, host.set_coach, [True]),
        (Unrated.AUTOPILOT, seats.set_autopilot, [True]),
        (Unrated.SEATS_CHANGED, host.set_difficulty, [2, "beginner"]),
    ],
)
def test_an_aid_in_mid_hand_rules_the_hand_out_though_it_is_turned_off_again(
    party, reason, change, args
):
    table = party((0, 1), SEAT_0_PAYS_1)
    table.do(0, change, *args)
    table.do(0, host.set_coach, False)
    table.act(0, "discard 5m")
    table.finish()

    assert (table.hand.is_rated, table.hand.unrated_because) == (False, reason)
    assert not Rating.objects.exists()


def test_an_open_partner_is_not_rated_and_a_coach_after_the_move_is(party):
    table = party((0, 1), game="guandan", start=False, coach=True, open_partner=True)
    for number in (0, 1):
        table.do(number, coach_timing.choose, "after")
    table.do(0, dealing.start, 0)
    assert table.hand.unrated_because == Unrated.OPEN_PARTNER

    table.do(0, host.set_open_partner, False)
    transactions.change(table.room.pk, dealing.deal)
    assert table.hand.is_rated


def test_turning_the_coach_on_at_another_table_counts_here_too(
    party, django_capture_on_commit_callbacks
):
    here = party((0, 1), start=False, coach=True)
    for number in (0, 1):
        here.do(number, coach_timing.choose, "after")
    here.do(0, dealing.start, 0)
    elsewhere = rooms.open_room(here.players[0], here.game, here.game.rules())

    with django_capture_on_commit_callbacks(execute=True):
        transactions.change(elsewhere.pk, coach_timing.choose, here.players[0].pk, "before")

    assert here.hand.unrated_because == Unrated.COACH


def test_leaving_a_hand_that_is_then_lost_counts(party):
    table = party((0, 1), SEAT_0_PAYS_1)
    table.act(0, "discard 5m")
    table.do(0, seats.leave)
    table.finish()
    assert rating_of(table.players[0]) < 1500 < rating_of(table.players[1])


def test_a_win_by_the_bot_of_someone_who_left_counts_for_nobody(party):
    table = party((0, 1), SEAT_0_PAYS_1)
    table.do(1, seats.leave)
    table.act(0, "discard 5m")
    table.finish()
    assert table.hand.result["shares"][1]["won"]
    assert not table.hand.is_rated and not Rating.objects.exists()


def test_someone_who_comes_back_from_autopilot_is_not_rated(party):
    table = party((0, 1), SEAT_0_PAYS_1)
    table.drop(0)
    table.elapse(Kind.GRACE)
    assert table.seat(0).autopilot == Seat.Autopilot.AWAY and table.hand.is_rated
    table.connect(0)
    table.act(0, "discard 5m")
    assert table.hand.unrated_because == Unrated.AUTOPILOT


@pytest.mark.parametrize(
    "give_up",
    [
        lambda table: table.do(0, seats.leave),
        lambda table: table.do(0, dealing.vote_redeal, 1, True),
        lambda table: table.do(0, house_rules.switch, table.game.rules(min_fan=3), "", True),
        lambda table: transactions.change(table.room.pk, seats.close, Room.ClosedBecause.IDLE),
    ],
)
@pytest.mark.parametrize("has_moved", [True, False])
def test_a_lone_player_who_gives_a_hand_up_loses_it_once_they_have_moved(party, give_up, has_moved):
    table = party(wall=discarding_5m(), coach=False)
    if has_moved:
        table.act(0, "discard 5m")
    give_up(table)
    mu = rating_of(table.players[0])
    assert mu < 1500 if has_moved else mu is None


def test_a_room_that_the_admin_closes_costs_nothing(party):
    table = party(wall=discarding_5m(), coach=False)
    table.act(0, "discard 5m")
    transactions.change(table.room.pk, seats.close, Room.ClosedBecause.ADMIN)
    assert not Rating.objects.exists()


def test_a_void_takes_the_rating_back_even_after_hands_at_other_tables(party):
    first = won_by_seat_1(party)
    second = party(start=False)
    second.players[1] = first.players[1]
    second.do(1, seats.sit, 1)
    play_another(second)
    control = won_by_seat_1(party)

    transactions.change(first.room.pk, voids.void_last_hand, None)

    assert first.hand.unrated_because == Unrated.VOID
    assert rating_of(first.players[0]) is None
    assert rating_of(first.players[1]) == rating_of(control.players[1])
    assert rating_of(second.players[0]) == rating_of(control.players[0])
    assert first.players[1].rating_points.count() == 1


def test_a_rebuild_gives_the_same_ratings_after_an_opponent_is_deleted(party):
    table = won_by_seat_1(party)
    play_another(table)
    play_another(table)
    erase.erase(table.players[0])
    before = stored()
    Rating.objects.update(mu=0, hands=0)

    call_command("rebuild_ratings", stdout=(said := StringIO()))

    assert stored() == before and before[0][0][2] == 3
    assert "hongkong: 3 rated hands" in said.getvalue()


def test_a_player_deleted_in_mid_hand_and_a_clock_set_back_do_not_upset_a_rebuild(party):
    table = won_by_seat_1(party)
    tomorrow = timezone.now() + timedelta(days=1)
    for model in (Hand, Rating, RatingPoint):
        model.objects.update(rated_at=tomorrow)
    transactions.change(table.room.pk, dealing.deal)
    table.restack(wall=SEAT_0_PAYS_1, dealer=0)
    table.act(0, "discard 5m")
    erase.erase(table.players[0])
    table.finish()
    before = stored()

    assert ratings.rebuild("hongkong") == 2
    assert stored() == before


def test_a_hand_from_before_ratings_is_never_rated(party):
    table = party((0, 1), SEAT_0_PAYS_1)
    Hand.objects.update(is_rated=False)
    transactions.reload(table.room.pk)
    table.act(0, "discard 5m")
    table.finish()
    assert ratings.rebuild("hongkong") == 0 and not Rating.objects.exists()


def test_the_profile_the_leaderboard_and_the_export_show_a_provisional_rating(party):
    winner = won_by_seat_1(party).players[1]
    value, client = round(rating_of(winner)), client_of(winner)

    assert f"{value} Provisional: 1 of 30 hands" in words(client.get("/me/").text)
    assert f"{value}?" in client.get("/leaderboard/").text
    assert export.player_data(winner, str)["rating_history"][0]["rating"] == value


@pytest.mark.parametrize(
    ("mu", "hands", "level"),
    [(1900, 30, "expert"), (1100, 30, "beginner"), (1900, 29, "intermediate")],
)
def test_play_now_seats_the_opponents_that_suit_a_settled_rating(db, mu, hands, level):
    player = guest()
    player.ratings.create(game="guandan", mu=mu, sigma=100, hands=hands)

    page = client_of(player).post("/", {"game": "guandan"}, follow=True).text

    seated = transactions.read(Room.objects.get().pk).public.seats
    assert [seat.level for seat in seated[1:]] == [level, "expert", level]
    assert (f"suit your rating of {mu}" in page) == (hands >= 30)


@pytest.mark.journey
@pytest.mark.usefixtures("reviews_in_place")
def test_the_profiles_queries_do_not_grow_from_100_hands_to_10_000(party):
    table = won_by_seat_1(party)
    player, hand, counts = table.players[1], table.hand, []
    fields = {name: getattr(hand, name) for name in ("game", "revision", "owners", "shown_to")}
    fields |= {"deal": {}, "number": 1, "ended_at": hand.ended_at, "result": {}}
    of_game = {"player": player, "game": "hongkong"}
    for more in (99, 9900):
        hands = Hand.objects.bulk_create(Hand(**fields) for _ in range(more))
        Entry.objects.bulk_create(
            Entry(key=h.key, kind="hand", hand_key=h.key, seat=1, amount=1, **of_game)
            for h in hands
        )
        reviewed = {"seat": 1, "moves": [1], "decisions": 1, "losses": {"claim": [2.0, 1]}}
        player.reviews.bulk_create(
            player.reviews.model(hand=h, player=player, **reviewed) for h in hands
        )
        RatingPoint.objects.bulk_create(
            RatingPoint(hand_key=h.key, rating=1500, rated_at=h.ended_at, **of_game) for h in hands
        )
        client = client_of(player)
        with CaptureQueriesContext(connection) as queries:
            assert "Whether to claim" in client.get("/me/").text + client.get("/agreement/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]
