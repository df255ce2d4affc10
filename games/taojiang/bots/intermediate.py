"""The intermediate: it weighs each hand that its tiles could become by nearness and by fan."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.coaching import Advice
from games.core.moves import Option
from games.core.text import Text, gettext_noop
from games.mahjong.claims import PASS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import INDEX, Counts, Tile, name, without
from games.taojiang import scoring
from games.taojiang.bots.baseline import discardable
from games.taojiang.bots.outlook import Outlook, outlooks
from games.taojiang.coach import moves
from games.taojiang.coach.moves import because
from games.taojiang.offers import READY
from games.taojiang.scoring import PATTERNS, Setting
from games.taojiang.view import TaojiangView

WINS = moves.WINS
AIMS = gettext_noop(
    "Discarding the %(tile)s leaves %(pattern)s %(away)s away, with %(live)s live tiles."
)
BETTER = gettext_noop("This set brings the hand nearer to %(pattern)s.")
KONGS = gettext_noop("The kong turns up three tiles, and %(live)s live ones would win.")
DECLARES = gettext_noop("Declaring is worth 2 fan, and %(live)s live tiles would win.")
NO_HELP = moves.UNCHANGED

LEAST_LIVE_TO_LOCK = 4
FIRST_MELD = 1.1
"""How much better a first meld must make the hand, since it rules some patterns out."""


def advise(view: TaojiangView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    options, unseen = view.prompt.options, view.unseen()
    advice = moves.wins(view)
    for option in options:
        if option.verb in (READY, "kong"):
            live = _live_when_locked(view, option, unseen)
            if live >= LEAST_LIVE_TO_LOCK or view.is_locked:
                words = DECLARES if option.verb == READY else KONGS
                advice.append(because(view, option.action, Text(words, live=live)))
    if not view.prompt.select:
        return [*advice, *_claims(view, options, unseen), because(view, PASS, Text(NO_HELP))]
    for outlook, tile in _discards(view.hand, discardable(view), view.setting, unseen):
        aim = Text(PATTERNS[outlook.pattern].name)
        reason = Text(AIMS, tile=name(tile), pattern=aim, away=outlook.lacking, live=outlook.live)
        advice.append(because(view, f"discard {tile}", reason))
    return advice


def _live_when_locked(view: TaojiangView, option: Option, unseen: Counts) -> int:
    if option.verb == READY:
        waits = view.waits
    else:
        waits = scoring.waits_after_kong(view.hand, option.pieces[0], view.setting)
    return sum(unseen[INDEX[wait]] for wait in waits)


def _claims(view: TaojiangView, options: Sequence[Option], unseen: Counts) -> list[Advice]:
    sets = [option for option in options if option.verb in ("chow", "pung")]
    if not (sets and view.last):
        return []
    [now], better = outlooks([view.hand], view.setting, unseen), []
    enough = now.promise * (1 if view.melds else FIRST_MELD)
    for option in sets:
        rest = without([*view.hand, view.last.tile], option.pieces)
        after = replace(view.setting, melds=(*view.melds, Meld(option.pieces)))
        spare = [tile for tile in dict.fromkeys(rest) if tile not in (view.king, view.last.tile)]
        if spare and (best := _discards(rest, spare, after, unseen)[0][0]).promise > enough:
            better.append((best, option.action))
    return [
        because(view, action, Text(BETTER, pattern=Text(PATTERNS[outlook.pattern].name)))
        for outlook, action in sorted(better, reverse=True)
    ]


def _discards(
    hand: Sequence[Tile], among: Sequence[Tile], setting: Setting, unseen: Counts
) -> list[tuple[Outlook, Tile]]:
    """The best first. Of equals, the tile that joins the fewest runs, and an earth tile last."""
    after = outlooks([without(hand, [tile]) for tile in among], setting, unseen)
    return sorted(
        zip(after, among, strict=True),
        key=lambda each: (-each[0].promise, each[1] == setting.earth, -abs(int(each[1][0]) - 5)),
    )
