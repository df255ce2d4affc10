"""A fuzzed socket message is either carried out, or refused with the room unchanged."""

import json
import re

import pytest

from games.core.text import Refused
from games.registry import GAMES
from lobby.live import messages
from lobby.rendering import fragments
from lobby.table import moves
from lobby.table.timers import Kind
from tests.fuzz.mutations import mutate_json, mutate_text, seeded_rounds
from tests.support.party import guest
from tests.support.socket_messages import MESSAGES, fill_placeholders


def plausible_message(table, seat, rng):
    """Return a message that the seat's page could really send now."""
    view = table.view(seat)
    pieces = " ".join(rng.sample(view.hand, min(len(view.hand), rng.choice([1, 1, 2, 5, 8]))))
    actions = [f"play {pieces} as pair", *(view.prompt.actions if view.prompt else ())]
    if view.prompt and view.prompt.select:
        actions.append(f"{view.prompt.select.verb} {pieces}")
    move = {"prompt": "<prompt>", "action": rng.choice(actions)}
    others = [{"selection": pieces}, {"order": pieces}, {"voice": "offer 1", "data": "{}"}]
    return rng.choice([move, move, rng.choice(others), rng.choice(MESSAGES)[0]])


def send(table, player, text):
    message = messages.parse(text)
    if isinstance(message, messages.Change):
        table.do(player, message.apply, *message.args)
        "".join(table.page(player).values()).encode()
    elif isinstance(message, messages.Selection):
        fragments.preview(table.snapshot, player.pk, "en", message.faces).encode()


@pytest.mark.journey
@pytest.mark.parametrize("game", GAMES)
def test_no_message_raises_or_half_happens(party, game):
    table, outcomes = None, set()
    size = max(GAMES[game].sizes(GAMES[game].rules()))
    for rng in seeded_rounds(60, game):
        if not (table and table.public.in_play and len(table.snapshot.private) == size):
            table = party(range(size), game=game)
            table.restack(**table.game.deal(table.game.rules(), range(size), None, rng))
            table.do(0, lambda room, _: moves.fire_timers(room))
            table.connect(watcher := guest())
        if rng.random() < 0.2 and table.scheduled(Kind.TIMER):
            table.elapse(Kind.TIMER)
            continue
        seat = rng.choice([table.public.view.turn or 0, rng.randrange(size)])
        good = json.loads(
            fill_placeholders(plausible_message(table, seat, rng), prompt=table.public.prompt_id)
        )
        text = json.dumps(good if rng.random() < 0.15 else mutate_json(good, rng))
        text = mutate_text(text, rng) if rng.random() < 0.1 else text
        version = table.snapshot.version
        try:
            send(table, watcher if rng.random() < 0.1 else table.seat(seat).player, text)
            outcomes.add("done")
        except Refused as refusal:
            assert fragments.refusal(refusal, "zh-hans").encode()
            assert table.snapshot.version == version
            outcomes.add("refused")
    assert outcomes == {"done", "refused"}


@pytest.mark.journey
@pytest.mark.django_db
@pytest.mark.parametrize("number", ["777", "9" * 18])
def test_a_number_out_of_range_is_refused_wherever_the_host_puts_it(number):
    rooms = {}
    for message, make_room, _ in MESSAGES:
        text = fill_placeholders(message)
        for found in re.finditer(r"(?<= )\d+", text):
            table = rooms[make_room] = rooms.get(make_room) or make_room()
            with pytest.raises(Refused):
                send(table, table.players[0], text[: found.start()] + number + text[found.end() :])
    assert rooms
