"""Moments of Finding Friends, at any size of table. Every scene waits for seat 0."""

from random import Random

from playwright.sync_api import expect

from games.cards.deck import FACES, without
from games.registry import GAMES
from tests.browser.card_scenes import NAME, Script
from tests.browser.waiting_rooms import open_waiting_room

GAME = GAMES["friends"]
CALLS = ("call AS 1", "call AD 1", "call AC 2")


def dealt(hands, dealer, levels=None, **switches):
    """Return a hand at level 10 with hearts trump, in which the dealer is to bury."""
    rules = GAME.rules.from_json(switches)
    seats = [(dealer + step) % rules.players for step in range(rules.players)]
    held = [hands.get(seat, "").split() for seat in seats]
    held[0].append("10H")
    rest = without(FACES * rules.deck_count, [card for hand in held for card in hand])
    Random(0).shuffle(rest)
    size = (len(FACES) * rules.deck_count - rules.kitty_size) // rules.players
    for hand in held:
        hand += [rest.pop() for _ in range(size - len(hand))]
    deck = [card for one_each in zip(*held, strict=True) for card in one_each] + rest
    standing = {"levels": levels or ["10"] * rules.players, "dealer": dealer}
    script = Script("friends", {"deck": " ".join(deck), **standing}, seats, **switches)
    script.play(*((None, f"deal {number}") for number in range(size * rules.players)))
    return script.play((dealer, "declare 10H"), (None, "close 1"))


def called(script):
    """Bury by default, and call the usual aces."""
    dealer = script.state.dealer
    calls = CALLS[: script.state.rules.call_count]
    return script.follow(dealer).play(*((dealer, call) for call in calls))


def calling(**switches):
    return dealt({0: "AS KC KC"}, 0, **switches).follow(0)


def first_trick(**switches):
    """Seat 1 leads a pair of spades, and seat 2 answers a call with a pair of aces."""
    hands = {1: "KS KS", 2: "AS AS", 0: "9S 9S 8S"}
    script = called(dealt(hands, 1, **switches)).play((1, "play KS KS"), (2, "play AS AS"))
    return script.follow(*range(3, script.state.rules.players))


def called_card_wins(**switches):
    """Seat 0 plays last, and its ace of spades would answer a call and take the trick."""
    script = called(dealt({0: "AS 3S", 1: "KS"}, 1, **switches)).play((1, "play KS"))
    return script.follow(*range(2, script.state.rules.players))


def open_table(host, script):
    """Open a table of the scene's size, and put the scene on it."""
    rules = script.state.rules
    open_waiting_room(host, NAME, "friends", players=rules.players, deal_ms=2000, turn_seconds=0)
    host.page.click("#deal-now")
    expect(host.page.locator("#table[data-phase=play]")).to_be_attached()
    return script.seat(host)
