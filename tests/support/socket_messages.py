"""A sample of every socket message that changes a room, with who may send it."""

import json

from games.mahjong import turns
from games.registry import GAMES
from lobby import rooms
from lobby.refusals import Why
from lobby.table import seats
from tests.support import taojiang_deals
from tests.support.hongkong_deals import stacked
from tests.support.party import Party, guest, won_by_seat_1

HOST_ONLY = {"watcher": Why.NOT_HOST, "player": Why.NOT_HOST, "host": None}
SEATED_ONLY = {"watcher": Why.NOT_SEATED, "player": None, "host": None}
ANYONE = dict.fromkeys(SEATED_ONLY)


def waiting_room(game="hongkong"):
    return Party((0, 1), game=game, start=False)


def room_in_play():
    return Party((0, 1), stacked({}))


def settled_room():
    return won_by_seat_1(Party)


def guandan_room():
    return waiting_room("guandan")


def free_table():
    return waiting_room("tractor_free")


def free_table_at_its_limit():
    room = Party((0, 1), game="tractor_free", match_hands=1)
    room.finish()
    return room


def room_in_ritual():
    room = Party((0, 1), game="taojiang")
    room.restack(**taojiang_deals.deal({}))
    return room


def room_with_seat_request():
    room = Party((0, 1, 2), start=False)
    room.drop(2)
    room.do(room.players.setdefault("other", guest()), seats.request_seat, 2)
    return room


def growing_room():
    return waiting_room("friends")


def demo_room():
    room = waiting_room()
    room.room = rooms.open_demo(room.players[0], GAMES["guandan"])
    return room


def do(command):
    return {"do": command}


# This table lists every message that changes a room. A row holds the message, a function that
# builds a suitable room, and each role's refusal (None if the role may send it).
# `fill_placeholders` replaces each <word>.
MESSAGES = [
    (do("sit <free>"), waiting_room, ANYONE),
    (do("size 6"), growing_room, HOST_ONLY),
    (do("dequeue"), growing_room, ANYONE),
    (do("seat_queue 0"), growing_room, HOST_ONLY | {"host": Why.NOBODY_WAITS}),
    (do("autopilot on"), room_in_play, SEATED_ONLY),
    (do("hand_over 2 <other> on"), room_with_seat_request, HOST_ONLY),
    (do("start 0"), waiting_room, SEATED_ONLY | {"player": Why.NOT_DEALER}),
    (do("ready 1"), settled_room, SEATED_ONLY),
    (do("unready 1"), settled_room, SEATED_ONLY),
    (do("swap 0 1"), free_table, HOST_ONLY),
    (do("swap 1 2"), waiting_room, HOST_ONLY),
    (do("offer_swap 0"), waiting_room, SEATED_ONLY | {"host": Why.NOT_YOURSELF}),
    (do("decline_swap 0"), waiting_room, SEATED_ONLY),
    (do("redeal 1 on"), room_in_play, SEATED_ONLY),
    (do("void 1 on"), settled_room, SEATED_ONLY),
    (do("end_match 1"), free_table_at_its_limit, HOST_ONLY),
    (do("skip <prompt>"), room_in_ritual, SEATED_ONLY),
    (do("read"), waiting_room, SEATED_ONLY),
    (do("pause on"), waiting_room, HOST_ONLY),
    (do("listed off"), waiting_room, HOST_ONLY),
    (do("turn_time 15"), waiting_room, HOST_ONLY),
    (do("claim_time 60"), waiting_room, HOST_ONLY),
    (do("match_hands 4"), waiting_room, HOST_ONLY),
    (do("match_minutes 30"), waiting_room, HOST_ONLY),
    (do("coach on"), guandan_room, HOST_ONLY),
    (do("coach_timing after"), guandan_room, SEATED_ONLY),
    (do("rated on"), guandan_room, SEATED_ONLY),
    (do("open_partner on"), guandan_room, HOST_ONLY),
    (do("hints off"), guandan_room, HOST_ONLY),
    (do("level 2 expert"), guandan_room, HOST_ONLY),
    (do("demo_time 1"), demo_room, HOST_ONLY),
    (do(f"arrange {[*GAMES['guandan'].arrangements][-1]}"), guandan_room, SEATED_ONLY),
    (do("phrase hello"), waiting_room, ANYONE),
    (do("emote 2 tea"), waiting_room, ANYONE),
    (do("nudge 0"), room_in_play, SEATED_ONLY | {"host": Why.NOT_YOURSELF}),
    (do("mute <other> on"), room_with_seat_request, ANYONE),
    (do("remove <other> on"), waiting_room, HOST_ONLY),
    (do("follow 2"), waiting_room, ANYONE | dict.fromkeys(("player", "host"), Why.SEATED_WATCHER)),
    (do("unfollow"), waiting_room, ANYONE | dict.fromkeys(("player", "host"), Why.SEATED_WATCHER)),
    (do("show <other> on"), waiting_room, SEATED_ONLY),
    ({"sheet": "tally", "score": "85"}, free_table, SEATED_ONLY),
    ({"sheet": "rules", "max_players": "3"}, free_table, HOST_ONLY),
    (
        {"sheet": "transfer", "to": "2 0", "token": "12345678", "amount": "5"},
        waiting_room,
        SEATED_ONLY,
    ),
    ({"sheet": "call", "link": "https://call.example/x"}, waiting_room, HOST_ONLY),
    ({"say": "hello"}, waiting_room, ANYONE),
    ({"order": ""}, room_in_play, SEATED_ONLY),
    (
        {"prompt": "<prompt>", "action": "discard 1z"},
        room_in_play,
        SEATED_ONLY | {"player": turns.Why.NOT_YOUR_TURN},
    ),
]


def fill_placeholders(message, **words):
    text = json.dumps(message)
    for word, value in {"other": 1, "free": 3, "prompt": "1.0", **words}.items():
        text = text.replace(f"<{word}>", str(value))
    return text
