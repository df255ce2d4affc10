"""`Game`, the one interface through which the hall runs any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any, Generic, TypeVar

from games.core.bot import Bot, FunctionBot
from games.core.coaching import Advice, Coaching, Verdict
from games.core.inputs import Json
from games.core.lessons import Lesson
from games.core.moves import AS, Action, Actor, Event, Face, Phrase, Seat, Select, Waiting
from games.core.pad import ScorePad
from games.core.questionnaire import Questionnaire
from games.core.results import Result
from games.core.scorer import Scorer
from games.core.seating import Seating
from games.core.selections import selections
from games.core.switches import Switches
from games.core.text import Text
from games.core.themes import Theme
from games.core.traits import Traits
from games.core.views import Hint, Pile, Preview, Stacks, View

RulesT = TypeVar("RulesT", bound=Switches)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)

MAX_CANDIDATES = 24


class Game(ABC, Generic[RulesT, StateT, ViewT]):
    """The rules of one game. A game holds no state, reads no clock and has no chance of its own."""

    id: str
    name: str
    summary: str
    revision: int
    """A fix that changes how stored actions apply raises this. Older deals must still replay."""
    traits: Traits
    rules: type[RulesT]
    questionnaire: Questionnaire[RulesT] = Questionnaire()
    """This tells the house-rules form what to ask first, and works out its examples."""
    templates: tuple[str, ...] = ()
    """These folders are searched for a fragment before `templates/table/` is."""
    faces: tuple[Face, ...]
    phrases: Mapping[str, Phrase]
    """This maps each kind of event to its line in the log, its sound and its call."""
    outcomes: Mapping[str, str] = {}
    """This maps each `Share.outcome` to its label."""
    asks: Mapping[str, Callable[[RulesT, Json], Json]]
    """This maps the name of each question that `judge` takes to the function that answers it."""
    bots: Mapping[str, Bot[ViewT]] = {}
    """This maps each difficulty in `Traits.levels` to its bot."""
    bot_ratings: Mapping[str, int] = {}
    """This gives each difficulty's fixed rating. A game without any has no rated hands."""
    panels: tuple[str, ...] = ()
    """These extra fragments are rendered for each viewer, and placed by `extras` and `recap`."""
    public_panels: tuple[str, ...] = ()
    """These panels are the same for everyone, so they are rendered once from the public view."""
    arrangements: Mapping[str, str] = {}
    """This maps each way in which `arrange` stacks a hand to its label, the default first."""
    searched_arrangements: Collection[str] = ()
    """These take over a millisecond, so a table has a worker do them. The default is not one."""
    lessons: tuple[Lesson, ...] = ()
    """These are the chapters of the game's tutorial."""
    pad: ScorePad[RulesT] | None = None
    """This keeps the score of a table with real tiles or cards."""
    scorer: Scorer[RulesT] | None = None
    """This scores a hand that was played with real pieces."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # A subclass that overrides only `advise` expects its bots to follow that advice.
        if "advise" in vars(cls) and "bots" not in vars(cls):
            cls.bots = {}

    # Every game implements the methods from here to `piece_name`.

    @abstractmethod
    def deal(
        self, rules: RulesT, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        """Return all of a hand's chance and settings as plain data.

        `standing` is the previous hand's `Result.standing`, or None in a new match.
        """

    @abstractmethod
    def start(self, deal: Json) -> tuple[StateT, list[Event]]:
        """Return the opening state and its events. A malformed deal raises `BadInput`."""

    @abstractmethod
    def apply(self, state: StateT, actor: Actor, action: Action) -> list[Event]:
        """Change the state and return the public events. `Refused` leaves the state as it was."""

    @abstractmethod
    def waiting(self, state: StateT) -> Waiting:
        """Return who may act, and the timer. A hand in play always has one or the other."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """Return what a seat may see, or with None the public. It shares no mutable state."""

    @abstractmethod
    def preview(self, view: ViewT, selection: Sequence[Face]) -> Preview:
        """Name a selection or say why it is illegal, by the same rules that `apply` uses."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """Return the result once the hand is over. Its changes of score sum to zero."""

    @abstractmethod
    def piles(self, state: StateT) -> list[Pile]:
        """Return every piece, grouped by where it lies and who may see it."""

    @abstractmethod
    def piece_name(self, face: Face) -> Text:
        """Return what players call a piece."""

    # The next four methods describe the table.

    def sizes(self, rules: RulesT) -> Sequence[int]:
        """Return the numbers of players that these switches allow."""
        return self.traits.sizes

    def resized(self, rules: RulesT, size: int) -> RulesT | None:
        """Return these switches for a table of that size, or None if they cannot have it.

        A game whose number of players is a switch overrides this, and its rooms grow and shrink.
        """
        return rules if size in self.sizes(rules) else None

    def seating(self, rules: RulesT, size: int) -> Seating:
        """Return the teams that are fixed at a table of that size."""
        return Seating.alternating(size) if self.traits.partnerships else Seating(size)

    def fixes_seats(self, rules: RulesT) -> bool:
        """Return whether people keep their seats through a match under these switches."""
        return self.traits.fixed_seats

    # The next three methods read a hand's score.

    def levels_gained(self, result: Json) -> dict[Seat, int]:
        """Return the levels that each seat's team gained in a stored result, or lost."""
        return {share["seat"]: share["change"] for share in result.get("shares", ())}

    def levels_reached(self, rules: RulesT, standing: Json) -> dict[int, int]:
        """Return how high each team stands, by its number. The higher team leads the match."""
        return {}

    def rating_spread(self, rules: RulesT) -> float:
        """Return the change of score that a rating counts as one whole win."""
        return 1

    # The methods from here to `baseline` serve bots.

    def legal_actions(self, view: ViewT) -> Iterator[Action]:
        """Yield each action that the seat may take, once. There may be millions, so it is lazy.

        This default tries every selection against `preview`. A game in which few of many
        selections are legal should generate the legal ones instead.
        """
        if not (prompt := view.prompt):
            return
        listed = dict.fromkeys([*prompt.actions, *([prompt.default] if prompt.default else [])])
        yield from listed
        if prompt.select:
            # The same pieces in another order are the same action.
            known = [sorted(action.split()) for action in listed]
            for action in self._legal_selections(view, prompt.select):
                if sorted(action.split()) not in known:
                    yield action

    def _legal_selections(self, view: ViewT, select: Select) -> Iterator[Action]:
        for size in range(select.least, min(select.most, len(view.hand)) + 1):
            for chosen in selections(view.hand, size):
                if (preview := self.preview(view, chosen)).legal:
                    action = " ".join([select.verb, *chosen])
                    yield from [action + AS + key for key, _ in preview.readings] or [action]

    def candidates(self, view: ViewT) -> list[Action]:
        """Return up to `MAX_CANDIDATES` legal actions worth searching, the likeliest first.

        This default knows no strategy, so it takes the first legal actions.
        """
        return list(islice(self.legal_actions(view), MAX_CANDIDATES))

    def sample_state(self, view: ViewT, rng: Random) -> StateT:
        """Return a random state that would give this view, for a search to play out.

        The hidden pieces are dealt afresh, in a way that agrees with all that the seat has seen.
        """
        raise NotImplementedError(f"{self.id} cannot sample states")

    def bot(self, difficulty: str) -> Bot[ViewT]:
        """Return the bot of a difficulty, or the one named `baseline`."""
        if difficulty == "baseline":
            return FunctionBot(self.baseline)
        return self.bots.get(difficulty) or FunctionBot(partial(self._first_advice, difficulty))

    def _first_advice(self, difficulty: str, view: ViewT) -> Action | None:
        advice = self.advise(view, difficulty)
        return advice[0].action if advice else None

    def baseline(self, view: ViewT) -> Action | None:
        """Return the move of the fixed opponent that `arena` measures bots against."""
        return view.prompt.default if view.prompt else None

    # The next six methods help people to choose a move, and to learn from it.

    def hints(self, view: ViewT) -> list[Hint]:
        """Return what the Hint button selects on each tap, in a game whose traits offer hints."""
        return []

    def advise(self, view: ViewT, level: str) -> list[Advice]:
        """Return a bot's options with their reasons. The first is the move that the bot makes."""
        action = self.bots.get(level, FunctionBot(self.baseline)).choose(view)
        return [Advice(action)] if action else []

    def coach(self, view: ViewT) -> Coaching:
        """Return what the coach says to that seat, in a game whose traits name a coach."""
        return Coaching((), tuple(self.advise(view, self.traits.coach)))

    def assess(self, view: ViewT, action: Action) -> Verdict | None:
        """Return the coach's verdict on a legal action, or None if there was no real choice."""
        return None

    def assess_by_search(self, view: ViewT, action: Action) -> Verdict | None:
        """Return the master's verdict, which may take half a second. Without one it is `assess`."""
        return self.assess(view, action)

    def theme(self, view: ViewT) -> Theme:
        """Return the kind of decision that the seat is being asked for."""
        return Theme.OTHER

    # The remaining methods adjust how a table shows the game.

    def phrase(self, view: ViewT, event: Event) -> Phrase:
        """Return the phrase that an event is spoken with, given the public view."""
        return self.phrases[event.kind]

    def name_aloud(self, view: ViewT, pieces: Sequence[Face]) -> Text | str:
        """Return the words for an event's pieces in `Phrase.spoken`, given the public view."""
        return self.piece_name(pieces[0])

    def progress(self, rules: RulesT, standing: Json) -> Text | None:
        """Say in a word or two how far a match has come, for a list of tables."""
        return None

    def fanfare(self, result: Json) -> str:
        """Return the sound effect for a stored result, which follows the hand's last events."""
        return "match_won" if result["match_over"] else ""

    def opens_result(self, result: Json) -> bool:
        """Return whether a stored result opens by itself, or waits until a player asks for it."""
        return True

    def was_played_out(self, result: Result) -> bool:
        """Return False for a hand that was broken off, which a short match does not count."""
        return True

    def can_hold(self, face: Face) -> bool:
        """Return False for a piece that never stays in a hand, such as a flower."""
        return True

    def keeps_order(self, before: ViewT, after: ViewT) -> bool:
        """Return whether a hand that a player arranged keeps its order through this move."""
        return True

    def gives_up_win(self, view: ViewT, action: Action) -> bool:
        """Return whether the seat could have won instead of making this move."""
        return False

    def arrange(self, view: ViewT, arrangement: str) -> Stacks:
        """Return the hand in stacks, by one of `arrangements`."""
        return (view.hand,)


AnyGame = Game[Any, Any, Any]
