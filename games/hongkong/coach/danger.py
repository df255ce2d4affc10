"""The sentences about dangerous seats and dangerous discards."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.expert.prices import chip_scale
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.patterns import NAMES
from games.mahjong import words
from games.mahjong.tiles import INDEX, Tile, name

MIN_THREAT_CHANCE = 0.3
"""The coach mentions a seat once it is this likely to be ready."""
DANGEROUS_CHANCE, SAFE_CHANCE = 0.04, 0.015
COSTLY_CHIPS = 1.0
"""A tile that gives away this many chips on average is dangerous, even if it seldom deals in."""


def main_threat(evaluation: Evaluation) -> Threat | None:
    watched = [threat for threat in evaluation.threats if threat.ready() >= MIN_THREAT_CHANCE]
    return max(watched, key=lambda threat: threat.ready() * threat.chips, default=None)


def warning(evaluation: Evaluation, threat: Threat) -> Text:
    return Text(
        _("Watch %(who)s, who %(sign)s: about %(chance)s to be ready, for some %(chips)s chips."),
        who=words.seat_name(evaluation.view, threat.side.seat),
        sign=_describe_hand(threat),
        chance=words.percent(min(0.99, threat.ready())),
        chips=round(threat.chips),
    )


def describe_danger(evaluation: Evaluation, tile: Tile, *, robbed: bool = False) -> Text | None:
    """Return a sentence on the tile's danger, or None while no seat looks near to ready."""
    danger, watched = evaluation.danger(tile), main_threat(evaluation)
    cost = evaluation.deal_in_cost(tile, robbed=robbed)
    if danger >= DANGEROUS_CHANCE or cost >= COSTLY_CHIPS * chip_scale(evaluation.view.rules):
        threat = max(evaluation.threats, key=lambda threat: threat.costs(tile))
        return Text(
            _(
                "The %(tile)s is dangerous: about %(chance)s to give a win, at some %(chips)s "
                "chips. %(who)s %(sign)s."
            ),
            tile=name(tile),
            chance=words.percent(danger),
            chips=round(cost / danger),
            who=words.seat_name(evaluation.view, threat.side.seat),
            sign=_describe_hand(threat),
        )
    if not watched:
        return None
    if danger < SAFE_CHANCE and tile in watched.side.discards:
        line = _("The %(tile)s is fairly safe: %(who)s has discarded one.")
    elif danger < SAFE_CHANCE and tile[1] == "z" and evaluation.unseen[INDEX[tile]] < 2:
        line = _("The %(tile)s is fairly safe: too few are unseen for anyone to hold a pair.")
    else:
        line = _("The chance that the %(tile)s gives a win is %(chance)s.")
    who = words.seat_name(evaluation.view, watched.side.seat)
    return Text(line, tile=name(tile), who=who, chance=words.percent(danger))


def _describe_hand(threat: Threat) -> Text:
    """Return what is visible of a seat's hand, worded to follow the seat's name."""
    side, guess = threat.side, threat.likeliest
    if not side.melds:
        shows = Text(_("has made %(n)s discards with a concealed hand"), n=len(side.discards))
    elif len(side.melds) == 1:
        shows = Text(_("has declared one set"))
    else:
        shows = Text(_("has declared %(n)s sets"), n=len(side.melds))
    if not guess.pattern:
        return shows
    target = Text(NAMES[guess.pattern])
    if guess.suit:
        target = Text(_("%(flush)s in %(suit)s"), flush=target, suit=words.SUITS[guess.suit])
    return Text(_("%(shows)s and seems to want %(aim)s"), shows=shows, aim=target)
