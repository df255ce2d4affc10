"""What the other seats threaten, and what that makes of a discard."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.bots.expert.weighing import Evaluation
from games.hongkong.scoring import PATTERNS
from games.mahjong import words
from games.mahjong.tiles import INDEX, Tile, name

WATCHED = 0.3
"""A seat is worth a word once it is this likely to be ready."""
DANGEROUS, SAFE = 0.04, 0.015
COSTLY = 1.0
"""Chips given away on average that make a tile dangerous, even if it seldom gives a win."""


def chief_threat(expert: Evaluation) -> Threat | None:
    watched = [threat for threat in expert.threats if threat.ready() >= WATCHED]
    return max(watched, key=lambda threat: threat.ready() * threat.chips, default=None)


def warning(expert: Evaluation, threat: Threat) -> Text:
    return Text(
        _("Watch %(who)s, who %(sign)s: about %(chance)s to be ready, for some %(chips)s chips."),
        who=words.who(expert.view, threat.side.seat),
        sign=_sign(threat),
        chance=words.percent(min(0.99, threat.ready())),
        chips=round(threat.chips),
    )


def of_tile(expert: Evaluation, tile: Tile) -> Text | None:
    """Nothing while no seat looks near."""
    danger, watched = expert.danger(tile), chief_threat(expert)
    if danger >= DANGEROUS or expert.risk(tile) >= COSTLY:
        threat = max(expert.threats, key=lambda threat: threat.costs(tile))
        return Text(
            _(
                "The %(tile)s is dangerous: about %(chance)s to give a win, at some %(chips)s "
                "chips. %(who)s %(sign)s."
            ),
            tile=name(tile),
            chance=words.percent(danger),
            chips=round(expert.risk(tile) / danger),
            who=words.who(expert.view, threat.side.seat),
            sign=_sign(threat),
        )
    if not watched:
        return None
    if danger < SAFE and tile in watched.side.discards:
        line = _("The %(tile)s is fairly safe: %(who)s has discarded one.")
    elif danger < SAFE and tile[1] == "z" and expert.unseen[INDEX[tile]] < 2:
        line = _("The %(tile)s is fairly safe: too few are unseen for anyone to hold a pair.")
    else:
        line = _("The chance that the %(tile)s gives a win is %(chance)s.")
    who = words.who(expert.view, watched.side.seat)
    return Text(line, tile=name(tile), who=who, chance=words.percent(danger))


def _sign(threat: Threat) -> Text:
    """What shows of its hand, to follow its name."""
    side, guess = threat.side, threat.likeliest
    if not side.melds:
        shows = Text(_("has made %(n)s discards with a concealed hand"), n=len(side.discards))
    elif len(side.melds) == 1:
        shows = Text(_("has declared one set"))
    else:
        shows = Text(_("has declared %(n)s sets"), n=len(side.melds))
    if not guess.pattern:
        return shows
    aim = Text(PATTERNS[guess.pattern].name)
    if guess.suit:
        aim = Text(_("%(flush)s in %(suit)s"), flush=aim, suit=words.SUITS[guess.suit])
    return Text(_("%(shows)s and seems to want %(aim)s"), shows=shows, aim=aim)
