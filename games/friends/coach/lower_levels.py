"""The reason for the move of the beginner or the intermediate: the rule that it went by."""

from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends.bots import beginner
from games.friends.bots.intermediate import Intermediate
from games.friends.bots.intermediate_play import Player, Rule
from games.friends.coach.labels import label
from games.friends.view import FriendsView
from games.shengji.bots.habits import Habit
from games.shengji.coach.labels import forced_advice
from games.shengji.state import Phase

_GOES_AHEAD = _("It goes ahead with the lowest cards that will do.")
_FEEDS = _("It takes the player who is ahead for a partner, so it offers any points that it can.")
_HABITS = {
    Habit.DECLARE_AT_ONCE: _("It declares at the first chance."),
    Habit.PASS: _("It declares only while nobody has declared."),
    Habit.BURY_LOW: _("It buries low cards first, then points, and trumps last."),
    Habit.CALL_HIGH: _("It calls a high plain card, and prefers one that it lacks."),
    Habit.LEAD_ACE: _("It leads the top card of a suit."),
    Habit.LEAD_PAIR: _("It leads its lowest pair."),
    Habit.LEAD_LOWEST: _("It leads the lowest card in the hand."),
    Habit.FEED_PARTNER: _FEEDS,
    Habit.WIN_CHEAPLY: _GOES_AHEAD,
    Habit.FOLLOW_LOWEST: _("Nothing in the hand goes ahead, so the lowest cards go."),
}
_RULES = {
    Rule.CASH: _("It leads cards that it expects to win the trick."),
    Rule.SEEK_FRIEND: _("It leads the suit of a called card, in the hope of finding a friend."),
    Rule.LEAD_SET: _("It leads its largest set or tractor outside the trumps."),
    Rule.LEAD_LOW: _("It leads the card that it needs least."),
    Rule.JOIN: _("It goes ahead with a called card, and joins the dealer."),
    Rule.FEED: _FEEDS,
    Rule.GO_AHEAD: _("It goes ahead with the cards that it needs least."),
    Rule.PLAY_LOW: _("It plays the cards that it needs least."),
}
_BY_VERB = {
    "declare": _("It judges by length that this declaration is worth making."),
    "pass": _("It judges by length that no declaration is worth making."),
    "bury": _("It buries weak cards, and empties a suit if that is cheap."),
    "call": _("It calls the card that it thinks will find a friend most easily."),
}


def advise(view: FriendsView, level: str) -> list[Advice]:
    if view.forced_play:
        return [forced_advice(view)]
    if level == "beginner":
        choice = beginner.decide(view)
        move, reason = (choice.action, _HABITS[choice.habit]) if choice else (None, "")
    elif (move := Intermediate().choose(view)) and view.phase is Phase.PLAY:
        reason = _RULES[Player(view).choose().rule]
    else:
        reason = _BY_VERB[move.split()[0]] if move else ""
    if not move:
        return []
    pieces = tuple(move.split()[1:]) if view.prompt and view.prompt.select else ()
    return [Advice(move, (Text(reason),), label(view, move), pieces)]
