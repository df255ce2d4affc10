"""The host edits the rules in the waiting room, with the form of the new-room page."""

import pytest
from django.urls import reverse

from games.registry import GAMES
from lobby.models import Room
from lobby.table import dealing
from tests.support.party import client_of, guest, won_by_seat_1, words
from tests.support.toy_tricks import ToyTricks


def send(table, who=0, **changes):
    """Open the sheet, change some fields, and save it as a browser would."""
    client, url = client_of(table.player(who)), reverse("edit_rules", args=[table.room.code])
    form = client.get(url).context["form"]
    shown = {field.name: field.value() for field in form} | {"shown": form.shown}
    return client.post(url, {name: "" if v is None else v for name, v in (shown | changes).items()})


def another_value(switch):
    if switch.is_list:
        return list(switch.choices)[:2]
    options = reversed(switch.choices) if switch.choices else switch.span or (True, False)
    return next(value for value in options if value != switch.default)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_switch_can_be_changed_and_the_others_are_kept(party, game_id):
    table = party((0, 1, 2), game=game_id, start=False)
    expected = table.public.rules
    for name, switch in table.game.rules.declared().items():
        # The jokers must be a pair while a full house carries them.
        if name == "joker_kicker":
            send(table, joker_pair=True)
            expected = expected | {"joker_pair": True}
        value = 3 if name.endswith(("_fan", "_players")) else another_value(switch)
        assert send(table, **{name: value}).status_code == 204
        expected = expected | {name: value}
        assert table.public.rules == expected
    table.do(0, dealing.start, 0)
    assert table.hand.deal["rules"] == expected


def test_a_preset_sets_its_switches_but_those_that_the_host_has_overridden(party):
    table = party((0,), game="guandan", start=False)
    send(table, preset="competition", ace_low=False)
    assert (table.public.rules["tribute"], table.public.rules["ace_low"]) == (True, False)
    send(table, preset="classic")
    assert table.public.rules == table.game.rules().to_json()


def test_everyone_sees_a_change_and_it_clears_the_ready_marks(party):
    table = party((0, 1), start=False)
    table.do(1, dealing.mark_ready, 0)
    send(table)
    assert table.seat(1).ready
    send(table, min_fan="　３")
    assert not table.seat(1).ready
    for viewer in (1, guest()):
        page = table.page(viewer)
        assert "Family rules, changed Minimum fan 3" in words(page["gather"])
        assert "P0 changed the table settings" in page["news"]


@pytest.mark.parametrize(
    ("game_id", "typed", "said"),
    [
        ("hongkong", {"min_fan": "9", "kong_chips": "77"}, "above the limit of 7 fan"),
        ("hongkong", {"min_fan": "<b>", "kong_chips": "77"}, "whole number from 1 to 13"),
        ("tractor", {"stops": ["Z"], "deal_ms": "777"}, "Select a valid choice"),
        ("tractor_free", {"min_players": "4", "max_players": "3"}, "cannot be more than the most"),
        ("tractor_free", {"max_players": "2", "kitty": "17"}, "3 people are seated already"),
    ],
)
def test_a_refusal_gives_its_reason_and_keeps_what_was_typed(party, game_id, typed, said):
    table = party((0, 1, 2), game=game_id, start=False)
    before = table.public.rules
    answer = send(table, **typed)
    assert said in answer.text
    assert "<b>" not in answer.text
    assert {name: answer.context["form"][name].value() for name in typed} == typed
    assert table.public.rules == before


def test_only_the_host_edits_and_only_until_the_first_deal(party):
    for table, who, said in [
        (party((0, 1), start=False), 1, "Only the host"),
        (party((0, 1), start=False), guest(), "Only the host"),
        (party((0, 1)), 0, "only before the first deal"),
        (won_by_seat_1(party), 0, "only before the first deal"),
    ]:
        assert said in send(table, who, min_fan=3).text
        assert table.public.rules["min_fan"] == 1


def test_the_free_table_takes_new_rules_between_hands_too(party):
    table = party((0, 1), game="tractor_free")
    assert "Wait until this hand is over" in send(table, kitty=5).text
    table.finish()
    send(table, kitty=5)
    assert table.public.rules["kitty"] == 5


def test_rules_for_another_number_of_players_are_refused(party, monkeypatch):
    game = ToyTricks()
    monkeypatch.setitem(GAMES, game.id, game)
    table = party((0,), game=game.id, start=False, seat_count=5)
    assert "not for that many players" in send(table, pairs=True).text
    assert table.public.rules == {"pairs": False}


@pytest.mark.parametrize(("sent", "allowed"), [({}, True), ({"hints": "off"}, False)])
def test_a_new_room_has_hints_unless_its_form_turns_them_off(db, client, sent, allowed):
    form = client.get("/rooms/new/guandan/").context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    client.post("/rooms/new/guandan/", shown | {"name": "Ours", **sent})
    assert Room.objects.get().hints is allowed
