"""Taojiang mahjong behind the `Game` interface."""

from collections.abc import Sequence
from random import Random

from games.core.coaching import Advice, Coaching, Verdict
from games.core.inputs import BadInput, Json, checked, read, read_list
from games.core.moves import Action, Event, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.traits import Traits
from games.core.views import Pile
from games.mahjong import tiles
from games.mahjong.asks import read_seat
from games.mahjong.game import MahjongGame, played_tiles, private_piles
from games.mahjong.seating import SEATING
from games.mahjong.turns import dealt_hands
from games.search.facts import Unit
from games.search.game import SearchGame
from games.search.master import Master
from games.taojiang import asks, engine, lessons, match, prompts, sampling, settlement, view, wall
from games.taojiang.asks import read_dice
from games.taojiang.bots import baseline, candidates
from games.taojiang.bots.beginner import Beginner
from games.taojiang.bots.expert import Expert
from games.taojiang.bots.intermediate import Intermediate
from games.taojiang.coach.facts import Estimate
from games.taojiang.pad import TaojiangPad
from games.taojiang.phrases import PHRASES
from games.taojiang.questions import TaojiangQuestionnaire
from games.taojiang.rules import MATCH_HANDS, TILE_SET, Rules
from games.taojiang.scorer import TaojiangScorer
from games.taojiang.scoring import PATTERNS
from games.taojiang.state import State
from games.taojiang.view import TaojiangView
from games.taojiang.wall import MAX_KONGS


class Taojiang(MahjongGame[Rules, State, TaojiangView], SearchGame[Rules, State, TaojiangView]):
    id = "taojiang"
    name = _("Taojiang mahjong")
    summary = _("Dice turn up the king, a kong draws three, and the bird doubles.")
    revision = 1
    traits = Traits(
        levels=("intermediate", "beginner", "expert", "master"),
        coach="expert",
        one_at_a_time=True,
        fixed_seats=True,
    )
    rules = Rules
    questionnaire = TaojiangQuestionnaire()
    pad = TaojiangPad()
    templates = ("games/taojiang", "games/mahjong")
    panels = ("wall", "ritual", "sheet")
    public_panels = ("wall",)
    faces = tiles.SUITED
    tile_set = TILE_SET
    patterns = PATTERNS
    lessons = lessons.LESSONS
    outcomes = settlement.OUTCOMES
    asks = {
        "setup": asks.ask_setup,
        "score": asks.ask_score,
        "ready": asks.ask_ready,
        "pay": asks.ask_pay,
    }
    phrases = PHRASES
    scorer = TaojiangScorer()
    master = Master(Expert(), "games.taojiang.bots.master:playouts")
    unit = Unit.POINTS
    worth_claims = (Estimate.CLOSE,)
    bots = {
        "beginner": Beginner(),
        "intermediate": Intermediate(),
        "expert": Expert(),
        "master": master,
    }
    bot_ratings = {"beginner": 1245, "intermediate": 1500, "expert": 1580, "master": 1640}

    apply = staticmethod(engine.apply)
    waiting = staticmethod(prompts.waiting)
    preview = staticmethod(view.preview)
    view = staticmethod(view.view)
    result = staticmethod(settlement.result)
    baseline = staticmethod(baseline.baseline)
    candidates = staticmethod(candidates.candidates)
    sample_state = staticmethod(sampling.sample_state)

    # `advice` is imported late because it loads NumPy, which only a worker process needs.
    def explain(self, view: TaojiangView, level: str) -> list[Advice]:
        from games.taojiang.coach.advice import advise

        return advise(view, level)

    def describe(self, view: TaojiangView, actions: Sequence[Action]) -> list[Advice]:
        from games.taojiang.coach.advice import describe

        return describe(view, actions)

    def merit(self, view: TaojiangView, move: Action, other: Action) -> Text | None:
        from games.taojiang.coach.advice import merit

        return merit(view, move, other)

    def coach(self, view: TaojiangView) -> Coaching:
        from games.taojiang.coach.advice import coach

        return coach(view)

    def assess(self, view: TaojiangView, action: Action) -> Verdict | None:
        from games.taojiang.coach.advice import assess

        return assess(view, action)

    def rating_spread(self, rules: Rules) -> float:
        return 6

    def gives_up_win(self, view: TaojiangView, action: Action) -> bool:
        return view.has_win and action != prompts.WIN

    def deal(self, rules: Rules, seats: Sequence[Seat], standing: Json | None, rng: Random) -> Json:
        deal = self._shuffled_deal(rules, standing or match.opening(), rng)
        return deal | {"dice": [list(wall.roll_dice(rng)) for _ in range(1 + MAX_KONGS)]}

    def start(self, deal: Json) -> tuple[State, list[Event]]:
        built = self._read_wall(deal)
        throws = [read_dice(_numbers(pips), "a throw") for pips in read_list(deal, "dice", list)]
        sheet = tuple(tuple(_numbers(row)) for row in read_list(deal, "sheet", list))
        if len(throws) != 1 + MAX_KONGS:
            raise BadInput(f"dice must be {1 + MAX_KONGS} throws")
        if len(sheet) >= MATCH_HANDS or any(len(row) != SEATING.size for row in sheet):
            raise BadInput(f"sheet must be fewer than {MATCH_HANDS} rows of four")
        dealer = read_seat(deal, "dealer")
        rules, setup = Rules.from_json(read(deal, "rules", dict)), wall.Setup(dealer, throws[0])
        left, hands = wall.after_deal(built, setup), dealt_hands(built, dealer)
        state = State(rules, setup, sheet, left, hands, throws[1:], turn=dealer)
        return state, [Event("deal", dealer), Event("dice", dealer, number=sum(setup.dice))]

    def piles(self, state: State) -> list[Pile]:
        face_up = played_tiles(state.window, state.discards, state.melds)
        face_up += [state.bird] if state.bird else []
        face_up += [state.wall.earth] if state.wall.has_earth else []
        return [
            Pile(face_up),
            Pile(state.wall.face_down, frozenset()),
            *private_piles(state.hands),
            *private_piles(state.face_down),
        ]


def _numbers(values: list[object]) -> list[int]:
    return [checked(value, int, "each number of dice and sheet") for value in values]
