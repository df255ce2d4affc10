"""Guandan's implementation of `Game`."""

from collections.abc import Sequence
from random import Random

from games.cards import deck
from games.cards.deck import RANKS
from games.cards.game import CardGame, hand_piles
from games.core.inputs import Json, read, within
from games.core.moves import NAMED, Event, Phrase, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.themes import Theme
from games.core.traits import Traits
from games.core.views import Pile
from games.guandan import (
    actions,
    arrangements,
    asks,
    engine,
    hints,
    preview,
    sampling,
    settlement,
    state,
    view,
)
from games.guandan.bots import baseline, candidates
from games.guandan.bots.beginner import Beginner
from games.guandan.bots.expert import Expert
from games.guandan.bots.intermediate import Intermediate
from games.guandan.coach import advice
from games.guandan.coach.facts import Estimate
from games.guandan.lessons import LESSONS
from games.guandan.levels import Standing, opening, read_order
from games.guandan.pad import GuandanPad
from games.guandan.questions import GuandanQuestionnaire
from games.guandan.rules import SEATING, Rules
from games.guandan.state import State
from games.guandan.view import GuandanView
from games.search.facts import Unit
from games.search.game import SearchGame
from games.search.master import Master

_BOMB = _("Bomb!")


class Guandan(CardGame[Rules, State, GuandanView], SearchGame[Rules, State, GuandanView]):
    id = "guandan"
    name = _("Guandan")
    summary = _("Two teams race from 2 to A. A coach teaches you as you play.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert", "master"),
        partnerships=True,
        plays_for_levels=True,
        coach="expert",
        open_partner=True,
        bot_pause=1,
        claims=False,
        hints=True,
    )
    rules = Rules
    questionnaire = GuandanQuestionnaire()
    pad = GuandanPad()
    templates = ("games/guandan", "games/cards")
    panels = ("counter", "partner", "sorting", "trick")
    public_panels = ("trick",)
    ladder = RANKS
    outcomes = settlement.OUTCOMES
    arrange = staticmethod(arrangements.arrange)
    searched_arrangements = ("plays", "bombs")
    arrangements = arrangements.LABELS
    lessons = LESSONS
    master = Master(Expert(), "games.guandan.bots.master:playouts")
    unit = Unit.LEVELS
    worth_claims = (Estimate.CLOSE,)
    bots = {
        "beginner": Beginner(),
        "intermediate": Intermediate(),
        "expert": Expert(),
        "master": master,
    }
    bot_ratings = {"beginner": 1095, "intermediate": 1500, "expert": 1960, "master": 2190}
    asks = {
        "readings": asks.ask_readings,
        "moves": asks.ask_moves,
        "result": asks.ask_result,
        "tribute": asks.ask_tribute,
    }
    phrases = {
        "deal": Phrase(_("The cards are dealt"), sound="deal"),
        "owes": Phrase(_("%(name)s owes tribute")),
        "refusal": Phrase(
            _("%(name)s shows %(pieces)s: tribute is refused"),
            sound="declare",
            spoken=_("Tribute refused!"),
        ),
        "tribute": Phrase(_("%(name)s pays %(pieces)s"), sound="tribute", spoken=_("Tribute")),
        "receive": Phrase(_("%(name)s receives %(pieces)s")),
        "face_down": Phrase(_("%(name)s has chosen a card to return")),
        "return": Phrase(
            _("%(name)s returns %(pieces)s"), sound="tribute", spoken=_("Card returned")
        ),
        "lead": Phrase(_("%(name)s leads")),
        "pass": Phrase(_("%(name)s passes"), sound="pass", spoken=_("I pass")),
        "single": Phrase(_("%(name)s plays %(pieces)s"), sound="play", spoken=NAMED),
        "pair": Phrase(
            _("%(name)s plays a pair %(pieces)s"), sound="play", spoken=_("Two %(pieces)s")
        ),
        "triple": Phrase(
            _("%(name)s plays a triple %(pieces)s"), sound="play", spoken=_("Three %(pieces)s")
        ),
        "full_house": Phrase(
            _("%(name)s plays a full house %(pieces)s"), sound="play", spoken=_("full house")
        ),
        "straight": Phrase(
            _("%(name)s plays a straight %(pieces)s"), sound="run", spoken=_("straight")
        ),
        "pair_run": Phrase(
            _("%(name)s plays a pair run %(pieces)s"), sound="run", spoken=_("pair run")
        ),
        "plate": Phrase(_("%(name)s plays a plate %(pieces)s"), sound="run", spoken=_("plate")),
        "bomb": Phrase(_("%(name)s plays a bomb %(pieces)s"), _BOMB, sound="bomb"),
        "straight_flush": Phrase(
            _("%(name)s plays a straight flush %(pieces)s"),
            _BOMB,
            sound="bomb",
            spoken=_("Straight flush!"),
        ),
        "joker_bomb": Phrase(
            _("%(name)s plays the joker bomb %(pieces)s"),
            _BOMB,
            sound="bomb",
            spoken=_("Joker bomb!"),
        ),
        "report": Phrase(
            _("%(name)s has few cards left"), sound="warning", spoken=_("Few cards left!")
        ),
        "trick": Phrase(_("%(name)s takes the trick"), sound="trick"),
        "handover": Phrase(
            _("%(name)s takes over the partner's lead"),
            sound="trick",
            spoken=_("Taking over the lead"),
        ),
        "first": Phrase(_("%(name)s is out first"), sound="out", spoken=_("Out first!")),
        "second": Phrase(_("%(name)s is out second"), sound="out"),
        "third": Phrase(_("%(name)s is out third"), sound="out"),
        "last": Phrase(_("%(name)s is last")),
    }

    apply = staticmethod(engine.apply)
    waiting = staticmethod(state.waiting)
    preview = staticmethod(preview.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    legal_actions = staticmethod(actions.legal_actions)
    candidates = staticmethod(candidates.candidates)
    sample_state = staticmethod(sampling.sample_state)
    hints = staticmethod(hints.hints)
    explain = staticmethod(advice.advise)
    describe = staticmethod(advice.describe)
    contrast = staticmethod(advice.contrast)
    coach = staticmethod(advice.coach)
    assess = staticmethod(advice.assess)
    baseline = staticmethod(baseline.baseline)

    def name_aloud(self, view: GuandanView, pieces: Sequence[deck.Card]) -> Text | str:
        """Return the rank of a single, pair or triple. A wild takes the other cards' rank."""
        rank = deck.RANK[min(pieces, key=lambda card: card == view.wild)]
        return deck.rank_name(rank) if len(pieces) == 1 else deck.rank_plural(rank)

    def rating_spread(self, rules: Rules) -> float:
        return 3

    def theme(self, view: GuandanView) -> Theme:
        is_playing = view.phase is state.Phase.PLAY
        return Theme.of_play(len(view.hand), not view.top) if is_playing else Theme.OTHER

    def levels_reached(self, rules: Rules, standing: Json) -> dict[int, int]:
        return dict(enumerate(map(RANKS.index, Standing.from_json(standing).levels)))

    def progress(self, rules: Rules, standing: Json) -> Text:
        return Text(_("Level %(level)s"), level=Standing.from_json(standing).level)

    def fanfare(self, result: Json) -> str:
        return super().fanfare(result) or ("level_up" if result["details"]["rise"] else "")

    def opens_result(self, result: Json) -> bool:
        return not result["details"].get("quiet")

    def deal_settings(
        self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        if standing:
            return standing
        return opening(rules, rng).to_json() | {"leader": rng.choice(SEATING.seats)}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        rules, cards = self.read_deal(deal)
        standing = Standing.from_json(deal)
        previous = () if standing.owner is None else read_order(deal)
        leader = (
            previous[0] if previous else within(read(deal, "leader", int), SEATING.seats, "leader")
        )
        hands = [cards[seat :: SEATING.size] for seat in SEATING.seats]
        return State(rules, standing, previous, hands, leader), [Event("deal")]

    def piles(self, state: State) -> list[Pile]:
        face_up = [card for turn in state.turns if turn.play for card in turn.play.cards]
        face_up += [e.paid for e in state.exchanges.values() if e.paid and e.receiver is None]
        return [
            Pile(face_up),
            *hand_piles(dict(enumerate(state.hands))),
            *hand_piles(state.face_down),
        ]
