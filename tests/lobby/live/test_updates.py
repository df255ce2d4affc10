"""The shortcuts of a move's path give what the long way gives."""

import re
from contextlib import nullcontext
from random import Random

import pytest

from games.registry import GAMES
from lobby import signals
from lobby.rendering import diff, fragments, play, templates
from lobby.rendering.updates import PageUpdater
from lobby.table import dealing, moves, seats, timers, transactions
from lobby.table.snapshot import freeze
from lobby.table.social import spectators
from lobby.table.store import cache, loader
from lobby.table.store.changes import ChangeTracker
from tests.support.hongkong_deals import stacked
from tests.support.party import guest
from tests.support.playouts import any_move

MOVES = 40


def watcher(table, follows=None):
    player = guest("Watcher")
    table.connect(player)
    if follows is not None:
        table.do(player, spectators.watch_seat, follows)
        table.do(follows, spectators.consent, player.pk, True)
    return player


def make_a_move(table, rng):
    def move(locked):
        actor, action = any_move(locked.game, locked.state, rng)
        moves.move(locked, actor, action, "table" if actor is None else "bot")
        while locked.position.view(None).dealing and locked.waiting().timer and rng.random() < 0.9:
            moves.fire_timers(locked)

    transactions.change(table.room.pk, move)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_page_has_what_a_fresh_one_would_after_each_move(party, monkeypatch, game_id):
    game, rng, short_cuts = GAMES[game_id], Random(3), 0
    monkeypatch.setattr(dealing, "SystemRandom", lambda: rng)
    table = party(range(max(game.sizes(game.rules()))), game=game_id)
    viewers = [table.players[0], table.players[1], *(watcher(table, s) for s in (0, 0, 1, None))]
    if game.traits.levels:
        table.do(1, seats.set_autopilot, True)
    pages = [PageUpdater(viewer.pk, "zh-hans", in_parts=False) for viewer in viewers]
    last = table.snapshot
    for _ in range(MOVES):
        snapshot = table.snapshot
        short_cuts += play.is_all_that_changed(last, snapshot)
        for page in pages:
            page.update(snapshot)
            sent = {name: html for group in page.sent.values() for name, html in group.items()}
            assert sent == diff.condensed(fragments.render(snapshot, page.player_id, "zh-hans"))
        assert snapshot == freeze(cache._tables[table.room.pk].table)
        if not snapshot.public.in_play:
            break
        last = snapshot
        make_a_move(table, rng)
    assert short_cuts > 5


def test_a_move_is_rendered_once_for_all_who_watch_one_seat_and_leaves_the_room_alone(
    party, monkeypatch
):
    table = party((0, 1), stacked({}))
    pages = [PageUpdater(watcher(table, 0).pk, "en", in_parts=True) for _ in range(5)]
    for page in pages:
        page.update(table.snapshot)
    table.act(0, "discard 9m")
    rendered, render = [], templates.fragments
    monkeypatch.setattr(templates, "fragments", lambda *a: rendered.extend(a[1]) or render(*a))
    assert len({page.update(table.snapshot) for page in pages}) == 1
    assert [rendered.count(name) for name in ("hand", "seats", "controls")] == [1, 1, 0]


def test_a_discard_sends_the_tile_and_not_the_river(party):
    table = party((0,), stacked({}))
    page = PageUpdater(table.players[0].pk, "en", in_parts=True)
    table.act(0, "discard 9m")
    table.run()
    page.update(table.snapshot)
    table.act(0, table.view(0).prompt.default)
    sent = page.update(table.snapshot)
    assert len(re.findall(r'<img hx-swap-oob="beforeend:#pile-0>:last-child"', sent)) == 1
    assert 'id="pile-' not in sent


@pytest.mark.parametrize("is_latest", [True, False])
def test_another_process_follows_a_move_with_one_query(party, django_assert_num_queries, is_latest):
    table, heard = party((0, 1), stacked({})), []
    before = table.snapshot
    behind = ChangeTracker(loader.load(table.room.pk, before.version))

    def hear(is_only_moves, **named):
        heard.append(is_only_moves)

    signals.room_changed.connect(hear)
    table.act(0, "discard 9m")
    if not is_latest:
        transactions.change(table.room.pk, timers.reset_deadlines)
    signals.room_changed.disconnect(hear)
    assert heard == ([True] if is_latest else [True, False])
    latest = table.snapshot
    cache.clear()
    cache.put(behind, before)
    with django_assert_num_queries(1) if is_latest else nullcontext():
        assert transactions.read_moves(table.room.pk, before.version + 1) == latest
    assert cache.take(table.room.pk).is_clean
