"""An Old Style match at a table: its end, a void, a short match, and what each page is told."""

from django.urls import reverse

from games.hongkong.standing import Standing
from lobby.models import Match
from lobby.refusals import Why
from lobby.table import seats, transactions, voids
from lobby.table.social import spectators
from lobby.table.timers import Kind
from tests.support.hongkong_deals import discarding_5m, stacked
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused
from tests.support.short_matches import deal_next, verify_all

OLD_STYLE = {"preset": "old_style", "rounds": 1}
FULL_FLUSH = "34111777888m22m"
HEAVEN = stacked({0: FULL_FLUSH + "5m"})


def in_the_last_deal(party, **settings):
    """Seat 3 deals, and seat 0, which takes the tiles stacked for the next seat, wins on earth."""
    table = party((0, 1, 2, 3), discarding_5m(seat1=FULL_FLUSH), rules=OLD_STYLE, **settings)
    table.restack(dealer=3, gains=[-600, 600, 0, 0])
    table.act(3, "discard 5m")
    table.act(0, "win")
    table.run()
    return table


def test_the_match_goes_to_the_greatest_gain_and_the_next_starts_afresh(party):
    table = in_the_last_deal(party)
    assert (Match.objects.get().champions, table.public.standing) == ([1], None)
    shown = words(table.page(2)["settlement"])
    assert "P1 won the match" in shown
    assert "Half spicy: 10 fan make a unit of 128." in shown
    verify_all(table)
    assert table.balances == [1512, 1000, 1000, 488]
    deal_next(table)
    assert table.balances == [1000] * 4
    assert Standing.from_json(table.view(0).rules, table.hand.deal) == Standing()


def test_a_void_takes_back_the_gains_and_the_dealers_run(party):
    table = party((0, 1), HEAVEN, rules=OLD_STYLE)
    table.act(0, "win")
    deal_next(table)
    table.restack(wall=HEAVEN)
    assert "Dealer stays ×1" in words(table.page(1)["indicators"])
    before = table.public.standing
    table.act(0, "win")
    assert table.public.standing["gains"] == [1536, -512, -512, -512]
    transactions.change(table.room.pk, voids.void_last_hand, None, "")
    assert table.public.standing == before


def test_a_short_match_ends_before_the_last_round(party):
    table = party((0, 1), HEAVEN, rules=OLD_STYLE, match_hands=1)
    table.act(0, "win")
    assert (Match.objects.get().champions, table.public.standing) == ([0], None)
    assert "stays as dealer" not in words(table.page(0)["settlement"])


def test_seats_are_kept_through_a_match_because_its_gains_go_by_seat(party):
    table = party((0, 1), HEAVEN, rules=OLD_STYLE)
    table.act(0, "win")
    with refused(Why.MID_MATCH):
        table.do(1, seats.sit, 2)


def test_a_bar_from_a_time_out_is_on_that_players_page_alone(party):
    table = party((0, 1, 2, 3), discarding_5m(seat3=FULL_FLUSH), rules=OLD_STYLE)
    table.act(0, "discard 5m")
    table.elapse(Kind.TIMEOUT, 3)
    table.run()
    told = [seat for seat in range(4) if "Passed a win" in "".join(table.page(seat).values())]
    assert told == [3]


def test_the_replay_counts_the_win_and_explains_the_head_bump(party):
    wall = discarding_5m(seat1=FULL_FLUSH, seat2="46m333m999p444s77s")
    table = party((0, 1, 2), wall, rules=OLD_STYLE)
    table.act(0, "discard 5m")
    table.finish()
    last = {"step": table.hand.moves.count()}
    page = client_of(table.player(0)).get(reverse("replay", args=[table.hand.key]), last)
    shown = words(page.content.decode())
    assert "P0 pays for all three: 128 × 4 = 512" in shown
    assert "the tile would have won for P2 too, but P1 comes first" in shown


def test_someone_who_watches_a_hand_is_not_told_of_its_bar(party):
    wall = discarding_5m(seat3="34111777888m22m")
    table, watcher = party((0, 1, 2, 3), wall, rules={"preset": "old_style"}), guest()
    table.connect(watcher)
    table.do(watcher, spectators.watch_seat, 3)
    table.do(3, spectators.consent, watcher.pk, True)

    table.act(0, "discard 5m")
    table.act(3, "pass")
    table.run()

    told = ["Passed a win" in "".join(table.page(who).values()) for who in (3, watcher)]
    assert told == [True, False]
