"""Scoring by brute force: every tile that each king could stand for, and every grouping."""

from collections import Counter
from itertools import combinations_with_replacement

from games.mahjong.shapes import is_run, melded, sets_and_pair
from games.mahjong.tiles import SUITED, without

BIG = {"all_pungs", "full_flush", "seven_pairs", "all_eyes", "declared_ready"}


def is_eye(tile):
    return tile[0] in "258"


def could_matter(real):
    """Return the tiles worth trying for a king: any near a real tile, and one eye a suit."""
    near = (t for t in SUITED if any(t[1] == r[1] and abs(int(t[0]) - int(r[0])) < 3 for r in real))
    return sorted({*near, "2m", "2p", "2s"})


def shapes(tiles, real_earth, setting):
    """Yield the patterns of each complete grouping."""
    melds, earth = setting.melds, setting.earth
    everything = tiles + melded(melds)
    always = {"full_flush"} if len({tile[1] for tile in everything}) == 1 else set()
    if all(map(is_eye, everything)):
        always.add("all_eyes")
        yield always | ({"earth_set"} if real_earth else set())
    if not melds and all(copies % 2 == 0 for copies in Counter(tiles).values()):
        yield always | {"seven_pairs"}
    for sets, pair in sets_and_pair(tiles):
        has_run = any(map(is_run, [*sets, *(meld.tiles for meld in melds)]))
        found = always | (set() if has_run else {"all_pungs"})
        is_free = found & {"all_pungs", "full_flush"} and setting.rules.big_hand_pair == "any"
        if is_eye(pair[0]) or is_free:
            yield found | ({"earth_set"} if real_earth and (earth,) * 3 in sets else set())


def fan(hand, tile, by, setting):
    """Return the best fan, or 0 if the hand does not win."""
    tiles, king, is_own = [*hand, tile], setting.king, by in ("deal", "first_draw", "draw", "kong")
    kings = (tiles if is_own else hand).count(king)
    real, best = without(tiles, [king] * kings), 0
    given = {
        "declared_ready": setting.declared,
        "dealt_win": by == "deal",
        "kong_win": by == "kong",
    }
    for meant in combinations_with_replacement(sorted({*could_matter(real), king}), kings):
        are_themselves = set(meant) <= {king}
        hard = are_themselves and (kings not in (1, 2) or setting.rules.hard_kings == "any")
        for shape in shapes([*real, *meant], is_own and real.count(setting.earth) > 2, setting):
            patterns = shape | {name for name, holds in given.items() if holds}
            if by == "discard" and (kings > 2 or not (hard or patterns & BIG)):
                continue
            total = 2 * len(patterns) + (patterns <= {"earth_set"})
            if is_own and kings == 3:
                total = (
                    5
                    if patterns == {"seven_pairs"}
                    else 6
                    if patterns == {"kong_win"}
                    else total + 2
                )
            best = max(best, (total + 4 * (is_own and kings == 4)) * (1 + hard))
    if by in ("deal", "first_draw", "draw"):
        is_black = not any(t == king or is_eye(t) or tiles.count(t) > 2 for t in tiles)
        if tiles.count(setting.earth) > 2 or (is_black and by != "draw" and not setting.melds):
            return max(best, 2)
    return best
