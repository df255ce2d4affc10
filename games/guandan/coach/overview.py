"""The position in a few sentences: the trick, the hand, and what most needs watching."""

from collections.abc import Iterator

from games.cards.deck import BIG_JOKER, rank_name
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.coach.context import NEARLY_OUT
from games.guandan.rules import SEATING
from games.guandan.splits import Split
from games.guandan.state import Phase
from games.guandan.view import GuandanView


def overview(view: GuandanView, plan: Split) -> tuple[Text, ...]:
    if view.phase is Phase.OVER:
        return (_ending(view),)
    lines = [_table(view), *([_hand(plan)] if plan else [])]
    return (*lines, *list(_watch(view))[:1])


def _table(view: GuandanView) -> Text:
    if view.phase is Phase.TRIBUTE:
        if view.prompt:
            return Text(_("You owe tribute for the last hand: your highest card that is not wild."))
        return Text(_("Whoever lost the last hand gives up their highest card."))
    if view.phase is Phase.RETURN:
        if view.prompt:
            return Text(_("You have received tribute. Give back a low card that you can spare."))
        return Text(_("Whoever received tribute gives a low card back."))
    if view.refusers and view.phase is Phase.SHOWING:
        return Text(_("Both big jokers are with those who owe tribute, so none is paid."))
    if view.phase is not Phase.PLAY or view.turn is None:
        line = _("This hand is played at level %(level)s. Its two hearts are wild.")
        return Text(line, level=view.level)
    if view.top and view.against:
        top = words.play(view.against)
        if view.top.seat == view.me:
            return Text(_("Your %(top)s is the play to beat."), top=top)
        who = words.who(view.top.seat, view.me)
        if not view.held[view.top.seat]:
            return Text(_("%(who)s went out on the %(top)s."), who=who, top=top)
        return Text(_("%(who)s played the %(top)s."), who=who, top=top)
    if view.turn == view.me:
        return Text(_("You lead, so any kind of play will do."))
    return Text(_("%(who)s leads."), who=words.who(view.turn, view.me))


def _hand(plan: Split) -> Text:
    if len(plan) == 1:
        return Text(_("Your whole hand is one play."))
    return Text(_("I would play your hand in %(plays)s."), plays=words.plays_and_bombs(plan))


def _watch(view: GuandanView) -> Iterator[Text]:
    """Yield the things to watch, the most urgent first."""
    me, held = view.me, view.held
    for seat in sorted(SEATING.after(me), key=held.__getitem__):
        if 0 < held[seat] <= NEARLY_OUT:
            is_friend = seat == SEATING.partner(me)
            line = (
                _("Help %(who)s, who has %(cards)s.")
                if is_friend
                else _("Watch %(who)s, who has %(cards)s.")
            )
            yield Text(line, who=words.who(seat, me), cards=words.cards(held[seat]))
    if view.standing.at_stake:
        if view.standing.owner == SEATING.team(me):
            yield Text(_("To win the match, one of you must go out first and neither be last."))
        else:
            yield Text(_("They are at A: go out first, or leave one of them last, to stop them."))
    highest = next((rank for rank, copies in view.counter if copies), BIG_JOKER)
    if highest == view.level:
        yield Text(_("Your opponents have no jokers."))
    elif highest != BIG_JOKER:
        yield Text(_("Your opponents have nothing above the %(rank)s."), rank=rank_name(highest))


def _ending(view: GuandanView) -> Text:
    first = view.out[0]
    if SEATING.team(first) != SEATING.team(view.me):
        return Text(
            _("%(who)s went out first, so their team wins the hand."), who=words.who(first, view.me)
        )
    return Text(
        (
            _("Your team went out first and second, the best result there is."),
            _("Your team went out first and third, which wins the hand."),
            _("Your team went out first but also last, the smallest win."),
        )[view.out.index(SEATING.partner(first)) - 1]
    )
