import csv
from io import StringIO

from django.test import Client

from lobby.events.tournament import director, export, pairs, rounds
from tests.support.party import client_of, guest, words


def test_ties_go_by_opponents_points_and_then_by_level_difference(contest):
    cup = contest(mode="real_cards", round_count=2)
    a, b, c, d = (pair for each in cup.pairings() for pair in (each.first_id, each.second_id))
    director.type_result(cup.id, cup.table(1).pk, ("3", "2"))
    director.type_result(cup.id, cup.table(2).pk, ("A", "2"))
    assert [row.pair.id for row in cup.snapshot.rows] == [c, a, b, d]
    cup.go_on()
    top, bottom = cup.pairings()
    director.type_result(cup.id, top.pk, ("2", "3") if top.first_id == c else ("3", "2"))
    director.type_result(cup.id, bottom.pk, ("2", "2"))
    # B and D have one point each. B has met the leaders, so it is ahead whatever its levels.
    director.type_result(cup.id, cup.pairings(1)[0].pk, ("A+", "2"), "Misread")
    assert [row.pair.id for row in cup.snapshot.rows] == [a, c, b, d]


def test_a_player_is_shown_their_table_opponents_and_seat(contest):
    cup = contest()
    pairing = cup.table(2)
    page = client_of(cup.entrant(pairing.first_id).player).get(cup.url()).text
    own = page[page.index('id="own"') : page.index('id="desk"')]
    assert f"Table 2 · vs {cup.snapshot.pairs[pairing.second_id].name}" in words(own)
    assert pairing.room.get_absolute_url() in own


def test_names_stay_text_on_every_page_and_in_the_csv(contest):
    cup = contest(3, start=False, mode="real_cards")
    pairs.sign_up(cup.id, guest("=1+1"), "007", '<i>"x",</i>')
    rounds.start(cup.id)
    cup.type_all()
    pages = ["event", "event_tv", "tournament_sheet", "tournament_links"]
    for url in [*map(cup.url, pages), cup.url("tournament_round", 1)]:
        page = cup.client.get(url).text
        assert "&lt;i&gt;&quot;x" in page
        assert '<i>"x' not in page
    text = Client().get(cup.url("tournament_csv")).content.decode("utf-8-sig")
    header, *rows = csv.reader(StringIO(text))
    assert ['<i>"x",</i>', "'=1+1", "'007"] in [row[1:4] for row in rows]
    columns = dict(zip(header, zip(*rows, strict=True), strict=True))
    assert columns["Level difference"] == ("8", "8", "-8", "-8")
    assert columns["Round 1 points"] == ("2", "2", "0", "0")


def test_the_television_holds_every_pair_in_at_most_four_columns(contest):
    cup = contest(0, start=False)
    assert cup.snapshot.board_columns == []
    pairs.add_list(cup.id, "\n".join(f"A{n}, B{n}" for n in range(61)))
    assert [len(column) for column in cup.snapshot.board_columns] == [16, 16, 16, 13]


def test_a_players_export_holds_their_place_and_no_link(contest):
    cup = contest(mode="real_cards")
    cup.type_all()
    entrant = cup.entrant(cup.table().first_id)
    [entry] = export.player_data(entrant.player)
    assert (entry["entered_as"], entry["pair"]["points"]) == (entrant.name, 2)
    assert entrant.pair.token not in str(entry)
