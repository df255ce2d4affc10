"""Turning the values of a bot's options into the coach's advice and verdicts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.claims import PASS
from games.mahjong.view import MahjongView

MAX_OPTIONS = 6
RUNNERS_UP = 2
RECOMMENDED = Text(_("Recommended"))

MoveNamer = Callable[[MahjongView, Action], Text]


def advice(
    view: MahjongView,
    action: Action,
    reasons: Sequence[Text],
    badges: Sequence[Text] = (),
    namer: MoveNamer = words.move_name,
) -> Advice:
    """Return one piece of advice. Only a discard selects a tile, as other moves are buttons."""
    verb, _space, tile = action.partition(" ")
    pieces = (tile,) if verb == "discard" else ()
    return Advice(action, tuple(reasons), namer(view, action), pieces, tuple(badges))


def shown_actions(ranked: Sequence[Action], marked: Sequence[Action]) -> list[Action]:
    """Return the best action, the marked ones, the buttons and the runners-up, in rank order."""
    buttons = [action for action in ranked if not action.startswith("discard")]
    buttons.sort(key=lambda action: action != PASS)
    wanted = [ranked[0], *marked, *buttons, *ranked[: 1 + RUNNERS_UP]]
    shown = list(dict.fromkeys(wanted))[:MAX_OPTIONS]
    return [action for action in ranked if action in shown]


@dataclass(frozen=True)
class Ranking:
    """The options of one decision, with their values and reasons."""

    view: MahjongView
    values: Mapping[Action, float]
    """This maps each legal action to its value. On a tie, the earlier action is preferred."""
    explain: Callable[[Action], Sequence[Text]]
    """This gives an action's reasons, the main one first. It is called only for actions shown."""
    close: float
    """A difference of value below this is too small to call one action better."""
    namer: MoveNamer = words.move_name

    @property
    def ranked(self) -> list[Action]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    def options(self, badges: Sequence[tuple[Action, Text]] = ()) -> list[Advice]:
        """Return the best action, the actions with a badge or a button, and the runners-up."""
        ranked = self.ranked
        marks = [(ranked[0], RECOMMENDED), *badges]
        return [
            advice(
                self.view,
                action,
                self.explain(action),
                [badge for marked, badge in marks if marked == action],
                self.namer,
            )
            for action in shown_actions(ranked, [action for action, _badge in badges])
        ]

    def verdict(self, action: Action) -> Verdict | None:
        """Return the verdict, or None if there was no choice or the action was not an option."""
        if len(self.values) < 2 or action not in self.values:
            return None
        best = self.ranked[0]
        cost = self.values[best] - self.values[action]
        names = {"mine": self.namer(self.view, action), "best": self.namer(self.view, best)}
        reasons = tuple(self.explain(action))
        if action == best:
            line = _("You chose to %(mine)s, just as I would have.")
            return Verdict(True, Text(line, **names), reasons[:1])
        if cost < self.close:
            line = _("You chose to %(mine)s. That is about as good as my idea, to %(best)s.")
            return Verdict(True, Text(line, **names), reasons[:1], cost)
        line = _("You chose to %(mine)s. I would %(best)s.")
        mine = [reason for reason in self.explain(best) if reason not in reasons]
        contrast = (Text(_("My way: %(reason)s"), reason=reason) for reason in mine[:1])
        return Verdict(False, Text(line, **names), (*reasons[:2], *contrast), cost)
