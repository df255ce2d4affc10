from importlib import import_module
from random import Random

from django.apps import apps

from accounts import standings
from accounts.models import Entry, Total
from tests.support.party import guest


def test_totals_are_what_the_ledger_adds_up_to_however_it_was_written(db):
    rng, players = Random(8), [guest("A"), guest("B")]
    rows = [
        Entry(
            key=str(number),
            kind=rng.choice(["hand", "hand", "transfer"]),
            player=rng.choice([*players, None]),
            game="one",
            amount=rng.randint(-9, 9),
            won=rng.random() < 0.5,
            won_match=rng.choice([None, True, False]),
            scored=rng.random() < 0.7,
        )
        for number in range(40)
    ]
    Entry.objects.bulk_create(rows[:30])
    for row in rows[30:] * 2:
        row.save()

    def check():
        board = {row["player"]: row for row in standings.leaderboards()["one"]}
        for player in players:
            mine = [row for row in rows if row.player == player]
            hands = [row.amount for row in mine if row.kind == "hand"]
            scored = [row for row in mine if row.kind == "hand" and row.scored]
            [record] = standings.records(player)
            assert record.total == sum(row.amount for row in mine)
            assert (record.best, record.outcomes) == (max(hands), [("", len(hands))])
            assert board[player.pk]["total"] == sum(row.amount for row in scored)
            assert board[player.pk]["wins"] == sum(row.won for row in scored)

    check()
    kept = [row | {"id": 0} for row in Total.objects.order_by("player").values()]
    Total.objects.all().delete()
    import_module("accounts.migrations.0007_add_up_the_ledger").add_up(apps, None)
    assert [row | {"id": 0} for row in Total.objects.order_by("player").values()] == kept


def test_a_profile_has_each_games_latest_hands_in_two_queries(db, django_assert_num_queries):
    player = guest()
    Entry.objects.bulk_create(
        Entry(key=f"{game}{n}", kind="hand", player=player, game=game, amount=n)
        for game, hands in (("a", 12), ("b", 1), ("c", 30))
        for n in range(hands)
    )
    with django_assert_num_queries(2):
        recent = {r.game: [row.amount for row in r.recent] for r in standings.records(player)}
    assert recent == {"a": [*range(11, 1, -1)], "b": [0], "c": [*range(29, 19, -1)]}
    assert standings.records(guest()) == []
