"""Guandan behind the Game protocol."""

from collections.abc import Sequence
from random import Random

from games import cards
from games.cards import RANKS
from games.guandan import advice, arrangements, asks, engine, preview, settlement, state, view
from games.guandan.bots import baseline
from games.guandan.lessons import LESSONS
from games.guandan.levels import FIRST, Standing, read_order
from games.guandan.rules import Rules
from games.guandan.state import State
from games.guandan.view import GuandanView
from games.inputs import Json, read, within
from games.protocol import Game
from games.teams import SEATS
from games.text import Text, gettext_noop
from games.values import Event, Phrase, Pile, Seat, Traits

_BOMB = gettext_noop("Bomb!")


class Guandan(Game[Rules, State, GuandanView]):
    id = "guandan"
    name = gettext_noop("Guandan")
    summary = gettext_noop("Two teams race from 2 to A. A coach teaches you as you play.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert"),
        partnerships=True,
        coach="expert",
        open_partner=True,
        bot_pause=1,
        claims=False,
    )
    rules = Rules
    templates = ("games/guandan", "games/cards")
    panels = ("counter", "partner", "sorting", "trick")
    faces = cards.FACES
    ladder = RANKS
    outcomes = settlement.OUTCOMES
    arrange = staticmethod(arrangements.arrange)
    arrangements = arrangements.LABELS
    lessons = LESSONS
    asks = {
        "readings": asks.ask_readings,
        "moves": asks.ask_moves,
        "result": asks.ask_result,
        "tribute": asks.ask_tribute,
    }
    phrases = {
        "deal": Phrase(gettext_noop("The cards are dealt")),
        "owes": Phrase(gettext_noop("%(name)s owes tribute")),
        "refusal": Phrase(gettext_noop("%(name)s shows %(pieces)s: tribute is refused")),
        "tribute": Phrase(gettext_noop("%(name)s pays %(pieces)s")),
        "receive": Phrase(gettext_noop("%(name)s receives %(pieces)s")),
        "face_down": Phrase(gettext_noop("%(name)s has chosen a card to return")),
        "return": Phrase(gettext_noop("%(name)s returns %(pieces)s")),
        "lead": Phrase(gettext_noop("%(name)s leads")),
        "pass": Phrase(gettext_noop("%(name)s passes")),
        "single": Phrase(gettext_noop("%(name)s plays %(pieces)s")),
        "pair": Phrase(gettext_noop("%(name)s plays a pair %(pieces)s")),
        "triple": Phrase(gettext_noop("%(name)s plays a triple %(pieces)s")),
        "full_house": Phrase(gettext_noop("%(name)s plays a full house %(pieces)s")),
        "straight": Phrase(gettext_noop("%(name)s plays a straight %(pieces)s")),
        "pair_run": Phrase(gettext_noop("%(name)s plays a pair run %(pieces)s")),
        "plate": Phrase(gettext_noop("%(name)s plays a plate %(pieces)s")),
        "bomb": Phrase(gettext_noop("%(name)s plays a bomb %(pieces)s"), _BOMB),
        "straight_flush": Phrase(gettext_noop("%(name)s plays a straight flush %(pieces)s"), _BOMB),
        "joker_bomb": Phrase(gettext_noop("%(name)s plays the joker bomb %(pieces)s"), _BOMB),
        "report": Phrase(gettext_noop("%(name)s has few cards left")),
        "trick": Phrase(gettext_noop("%(name)s takes the trick")),
        "handover": Phrase(gettext_noop("%(name)s takes over the partner's lead")),
        "first": Phrase(gettext_noop("%(name)s is out first")),
        "second": Phrase(gettext_noop("%(name)s is out second")),
        "third": Phrase(gettext_noop("%(name)s is out third")),
        "last": Phrase(gettext_noop("%(name)s is last")),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(preview.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    advise = staticmethod(advice.advise)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def piece_name(self, face: cards.Card) -> Text:
        return cards.name(face)

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        deck = cards.shuffled_deck(rng)
        if not standing:
            level = rng.choice(RANKS[:-1]) if rules.random_start else FIRST
            standing = Standing((level, level)).to_json() | {"leader": rng.choice(SEATS)}
        return {"revision": self.revision, "rules": rules.to_json(), **standing, "deck": deck}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        deck = cards.read_deck(deal)
        standing = Standing.from_json(deal)
        previous = () if standing.owner is None else read_order(deal)
        leader = previous[0] if previous else within(read(deal, "leader", int), SEATS, "leader")
        rules, hands = Rules.from_json(read(deal, "rules", dict)), [deck[s::4] for s in SEATS]
        return State(rules, standing, previous, hands, leader), [Event("deal")]

    def piles(self, state: State) -> list[Pile]:
        face_up = [card for turn in state.turns if turn.play for card in turn.play.cards]
        face_up += [e.paid for e in state.exchanges.values() if e.paid and e.receiver is None]
        return [
            Pile(face_up),
            *(Pile(state.hands[seat], frozenset({seat})) for seat in SEATS),
            *(Pile(held, frozenset({seat})) for seat, held in state.face_down.items()),
        ]
