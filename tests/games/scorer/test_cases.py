"""The scorer against `judge`, on every rule case about one hand."""

from games.mahjong.tiles import WINDS, parse
from games.taojiang.rules import king_of
from tests.games.judge_cases import CASES
from tests.games.scorer.reports import HONGKONG, TAOJIANG, patterns, report, yes_or_no


def cases(game, ask):
    """Yield each case with its switches and with what `judge` answers."""
    for case in CASES:
        if (case["game"], case["ask"]) == (game.id, ask):
            switches = case.get("rules", {})
            yield case, switches, game.asks[ask](game.rules.from_json(switches), case)


def tiles_of(case):
    return {
        "hand": case.get("hand", ""),
        "melds": " ".join(case.get("melds", [])),
        "kongs": " ".join(case.get("concealed_kongs", [])),
    }


def taojiang_params(case):
    declared = yes_or_no(case.get("declared"))
    return tiles_of(case) | {"king": king_of(case["earth"]), "declared": declared}


def hongkong_params(case):
    passed, tile = parse(case.get("passed", "")), case.get("winning_tile", "")
    bars_any = case.get("rules", {}).get("passed_win") == "any"
    return tiles_of(case) | {
        "flowers": case.get("flowers", ""),
        "by": case["by"],
        "winner": str(WINDS.index(case.get("seat_wind", "1z"))),
        "round": case.get("round_wind", "1z"),
        "tile": tile,
        "first": yes_or_no(case.get("first_turn")),
        "last": yes_or_no(case.get("last_tile")),
        "passed": yes_or_no(tile in passed or (passed and bars_any)),
    }


def test_every_hong_kong_hand_scores_as_judge_says():
    books = set()
    for case, switches, judged in cases(HONGKONG, "score"):
        found = report(HONGKONG, switches, **hongkong_params(case))
        books.add(switches.get("preset", "house"))
        assert bool(found.outcome) == judged["complete"], case
        if found.outcome:
            scored = patterns(found), found.outcome.total, found.outcome.wins
            assert scored == (judged["patterns"], judged["fan"], judged["win"]), case
    assert books == {"house", "old_style"}


def test_every_hong_kong_hand_waits_as_judge_says():
    found_cases = list(cases(HONGKONG, "waits"))
    for case, switches, judged in found_cases:
        found = report(HONGKONG, switches, **tiles_of(case))
        assert [wait.face for wait in found.waits] == judged["waits"], case
        if judged["shanten"]:
            assert dict(found.summary.params)["n"] == judged["shanten"], case
    assert found_cases


def test_every_taojiang_hand_scores_as_judge_says():
    found_cases = list(cases(TAOJIANG, "score"))
    for case, switches, judged in found_cases:
        won = {"hand": f"{case['hand']} {case['tile']}", "tile": case["tile"], "by": case["by"]}
        found = report(TAOJIANG, switches, **taojiang_params(case) | won)
        assert bool(found.outcome and found.outcome.wins) == judged["win"], case
        if judged["win"]:
            keys = [key for key in patterns(found) if key not in ("together", "hard")]
            scored = keys, found.outcome.total, "hard" in patterns(found)
            assert scored == (judged["patterns"], judged["fan"], judged["hard"]), case
            *added, last = patterns(found).values()
            assert (sum(added) * last if judged["hard"] else sum(added) + last) == judged["fan"]
    assert found_cases


def test_every_taojiang_hand_waits_as_judge_says():
    found_cases = list(cases(TAOJIANG, "ready"))
    for case, switches, judged in found_cases:
        waits = report(TAOJIANG, switches, **taojiang_params(case)).waits
        assert [wait.face for wait in waits if wait.by_draw] == judged["waits"], case
        assert [wait.face for wait in waits if wait.by_discard] == judged["discard_waits"], case
    assert found_cases
