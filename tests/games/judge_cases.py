"""The rule cases and sample lines that the tests of `judge` share."""

import io
import json

from games import judge
from tests.support.servers import ROOT

FILES = sorted((ROOT / "tests/cases").glob("*.jsonl"))
# Third-party cases are never copied into the repository. They run in place if they exist.
FILES += sorted((ROOT.parent / "shared/outside").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text().splitlines()]
WAITS = {"game": "hongkong", "ask": "waits", "hand": "45m456p123789s11z"}
TRICK = {"game": "tractor", "ask": "trick", "level": "7", "trump": "H"}
WAITS_LINE = json.dumps(WAITS).encode()
WAITS_ANSWER = {"shanten": 0, "waits": ["3m", "6m"]}


def judge_answers(data):
    return list(judge.answers(io.BytesIO(data)))
