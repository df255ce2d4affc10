"""Seats a person at the most crowded moments of each card game. Every scene waits for seat 0."""

from random import Random

from playwright.sync_api import expect

from games.registry import GAMES
from tests.support import guandan_deals, tractor_deals

NAME = "欧阳奶奶"
OTHER_NAMES = ["司马二叔", "Mei", "名字特别特别长的玩家"]
KITTY = "5C 10C KD 3C 4C 7C 7D 8D"


class Script:
    """A deal and its moves so far, which are applied as they are added."""

    def __init__(self, game_id, changes, seats=(0, 1, 2, 3), **switches):
        self.game, self.moves = GAMES[game_id], []
        rules = self.game.rules.from_json(switches)
        self.deal = self.game.deal(rules, seats, None, Random(1)) | changes
        self.state, _ = self.game.start(self.deal)

    def play(self, *moves):
        for move in moves:
            self.game.apply(self.state, *move)
            self.moves.append(move)
        return self

    def wait(self):
        """Let the table's timers run until it waits for a player."""
        while timer := self.game.waiting(self.state).timer:
            self.play((None, timer.action))
        return self

    def view(self, seat):
        return self.game.view(self.state, seat)

    def follow(self, *seats):
        """Make the default move for each of these seats in turn."""
        for seat in seats:
            self.play((seat, self.view(seat).prompt.default))
        return self

    def use_first(self, seat, verb, count):
        return self.play((seat, " ".join([verb, *self.view(seat).hand[:count]])))

    def seat(self, someone):
        if someone.page.locator(".table-page").count():
            return someone.restack(self.deal, self.moves, **self.deal["rules"])
        return someone.sit_down(NAME, self.game.id, self.deal, self.moves, **self.deal["rules"])


def guandan_full_hand():
    mine = "BJ LJ 8H AS AH KS KH KC QD JS JH JC JD 10S 10H 10D 9C 9D 7D 7S 6H 5C 5D 4S 3H 2C 2D"
    plays = {1: "6S 6D 6C 4H 4D", 2: "9S 9H 9H 3C 3D", 3: "QS QC QH JD JH"}
    hands = {0: mine, **plays}
    deal = guandan_deals.deal(hands, 1, level0="5", level1="8", owner=1, order=[1, 3])
    moves = [(seat, f"play {cards}") for seat, cards in plays.items()]
    return Script("guandan", deal).wait().play(*moves)


def guandan_late_hand():
    """Seat 0 holds four cards, and the others have played bombs of seven and eight."""
    early = ["3S 3H 3C 4S 4H 4C", "5S 5H 5C 6S 6H 6C", "7S 7H 7C 8S 8H 8C", "9S 9H 9C 3D 3D"]
    bombs = {1: "JS JS JH JH JC JC JD", 2: "QS QS QH QH QC QC QD QD"}
    bombs[3] = "KS KS KH KH KC KC KD 10H"
    hands = {0: " ".join([*early, "AS AH LJ LJ"]), **bombs}
    deal = guandan_deals.deal(hands, level0="10", level1="10", owner=0, order=[0, 2])
    script = Script("guandan", deal).wait()
    for cards in early:
        script.play((0, f"play {cards}"))
        if cards != early[-1]:
            script.play((1, "pass"), (2, "pass"), (3, "pass"))
    return script.play(*((seat, f"play {cards}") for seat, cards in bombs.items()))


def guandan_return():
    """Both losers have paid, and seat 0 is still to return a card."""
    standing = {"level0": "A", "level1": "10", "fails0": 2, "owner": 0, "order": [0, 2]}
    deal = guandan_deals.deal({0: "BJ", 1: "LJ LJ", 3: "BJ"}, **standing)
    script = Script("guandan", deal, tribute=True)
    return script.wait().follow(1, 3).wait().follow(2)


def tractor_declaring():
    deal = tractor_deals.deal({0: "2H 2H 2S", 1: "2C"}, KITTY)
    script = Script("tractor", deal, deal_ms=2000)
    return script.play(*tractor_deals.dealing(40), (1, "declare 2C"))


def tractor_burial():
    script = Script("tractor", tractor_deals.deal({0: "2H 2H 2S BJ"}, KITTY))
    return script.play(*tractor_deals.declared(0, "2H"))


def tractor_long_trick(is_late=False):
    """In no trump, seat 1 leads a tractor of eight cards, and seats 2 and 3 follow it."""
    run = "AS AS KS KS QS QS JS JS"
    earlier = ["BJ BJ", "LJ LJ", "AH AH KH KH QH QH JH JH 10H 10H"]
    # The first of these hands goes to the dealer.
    deal = tractor_deals.deal({0: " ".join([run, *earlier])}, KITTY, dealer=1)
    script = Script("tractor", deal).play(*tractor_deals.declared(1, "BJ BJ"), (1, f"bury {KITTY}"))
    for cards in earlier if is_late else []:
        script.play((1, f"play {cards}")).follow(2, 3, 0).wait()
    return script.play((1, f"play {run}")).follow(2, 3)


def free_script(players, **switches):
    """Return a free hand that has been dealt, in which the host is to say who buries."""
    return Script("tractor_free", {}, range(players), **switches).wait()


def free_burial(players=2):
    return free_script(players).play((0, "name 0"))


def free_late_hand(players=4):
    """Each seat has played twelve cards in round 1, and all but seat 0 seven in round 2."""
    script = free_script(players).play((0, "name 1")).use_first(1, "bury", 8)
    for seat in [*range(1, players), 0]:
        script.use_first(seat, "play", 12)
    for seat in range(1, players):
        script.use_first(seat, "play", 7)
    return script


def open_free_table(host, *guests):
    host.open(host.submit(host.hall.url, nickname=NAME, game="tractor_free"))
    for guest, name in zip(guests, OTHER_NAMES, strict=False):
        guest.join(host.page.url, name)
    host.page.click("#gather [value='start 0']")
    expect(host.page.locator("#table[data-phase=play]")).to_be_attached()
    return host
