"""A page that is sent parts and lines ends up the same as one that is sent whole fragments."""

import re
from random import Random

import pytest

from games.registry import GAMES
from lobby.rendering import diff, fragments
from lobby.rendering.appends import AppendTracker
from lobby.table import dealing, seats
from tests.lobby.live.conftest import ids
from tests.support.party import guest, words

OOB = ' hx-swap-oob="morph"'


def marked(*each, frame="<div>"):
    return frame + "".join(diff.MARK + part + diff.MARK for part in each)


@pytest.mark.parametrize(
    ("new", "sent"),
    [
        (marked('<p id="a">1</p>', '<p id="b">2</p>'), ""),
        (marked('<p id="a">1</p>', '\n<p id="b">2</p>\n'), None),
        (marked('<p id="a">1</p>', '<p id="b" hidden>3</p>'), f'<p id="b"{OOB} hidden>3</p>'),
        (marked('<p id="a">1</p>', '<p id="c">2</p>'), None),
        (marked('<p id="a">1</p>', ""), None),
        (marked('<p id="a">1</p>'), None),
        (marked('<p id="a">1</p>', '<p id="b">3</p>', frame="<div hidden>"), None),
    ],
)
def test_a_part_goes_alone_only_if_all_around_it_is_the_same(new, sent):
    old = {"it": marked('<p id="a">1</p>', '<p id="b">2</p>')}
    assert diff.changed_html(old, {"it": new}, in_parts=True) == (new if sent is None else sent)
    assert diff.changed_html(old, {"it": new}, in_parts=False) == (new if sent != "" else "")


@pytest.mark.parametrize(
    ("rows", "is_alone"),
    [
        ([["<i>1</i>", "<b>2</b>"]], True),
        ([["<i>1</i>", "<b>2</b>", "<b>3</b>"]], False),
        ([["<i>1</i>"], ["<b>2</b>"]], False),
        ([["<i>0</i>", "<b>2</b>"]], False),
        ([[]], False),
    ],
)
def test_an_item_goes_alone_only_if_it_is_the_one_addition_to_its_list(rows, is_alone):
    def part(rows):
        items = ("".join(item + diff.ITEM_MARK for item in row) for row in rows)
        return '<div id="a">' + "".join(f"<p>{row}</p>" for row in items) + "</div>"

    sent = diff.changed_html({"it": marked(part([["<i>1</i>"]]))}, {"it": marked(part(rows))}, True)
    alone = '<b hx-swap-oob="beforeend:#a>:last-child">2</b>'
    assert sent == (alone if is_alone else part(rows).replace('"a"', f'"a"{OOB}'))


@pytest.mark.parametrize("game_id", GAMES)
def test_each_part_is_one_element_and_the_log_loses_no_line(party, monkeypatch, game_id):
    monkeypatch.setattr(dealing, "SystemRandom", lambda: Random(2))
    table = party((0, 2), game=game_id)
    feed, shown, do = AppendTracker(table.players[0].pk, "en", appends_log=True), [], table._do

    def look():
        told = feed.since_last(table.snapshot, is_whole=False)
        if whole := re.search(r'<ol id="log".*?</ol>', told, re.S):
            shown[:] = map(words, re.findall(r"<li>.*?</li>", whole[0], re.S))
        for line in re.findall(r'<li hx-swap-oob="afterbegin:#log">.*?</li>', told, re.S):
            shown.insert(0, words(line))
        page = table.page(0)
        assert " ".join(shown[: fragments.LOG_LINES]) == words(page["log"])
        for part in "".join(page.values()).split(diff.MARK)[1::2]:
            tag = re.match(r'\s*<(\w+) id="', part)[1]
            depth = [1 - 2 * len(end) for end in re.findall(rf"<(/?){tag}\b", part)]
            assert all(sum(depth[:n]) for n in range(1, len(depth)))
            assert part.rstrip().endswith(f"</{tag}>")

    monkeypatch.setattr(table, "_do", lambda scheduled: look() or do(scheduled))
    table.finish()
    look()
    assert len(shown) > 3
    table.do(guest("Newcomer"), seats.sit)
    table.do(0, dealing.start, 1)
    look()


@pytest.mark.django_db(transaction=True)
async def test_only_a_socket_that_asks_for_parts_is_sent_them(connect):
    whole, in_parts = await connect(0), await connect(1, query="?language=en&parts")
    for socket in (whole, in_parts):
        await socket.until('id="now"')
    await whole.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    assert {"seats", "discards", "log"} <= ids(await whole.until('id="cues"'))
    message = await in_parts.until('id="cues"')
    assert not {"seats", "discards", "log"} & ids(message)
    assert f'<div id="pile-0"{OOB}' in message
    assert message.count("afterbegin:#log") == 1
