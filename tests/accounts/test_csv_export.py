import csv
import io

import pytest

from accounts.models import Entry, Player
from tests.support.party import client_of, guest

AS_TYPED = ["婆婆", 'a,"b"', "A=1", "2nd", "a;b"]
GUARDED = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\u200b=1", "'x", "007", "1/2", "1e5"]


@pytest.fixture
def export(db):
    for number, name in enumerate(AS_TYPED + GUARDED):
        row = {"player": guest(name), "name": name, "reason": name, "game": "hongkong"}
        Entry.objects.create(key=f"h/{number}", kind="hand", amount=-number, won=True, **row)
        Entry.objects.create(key=f"c/{number}", kind="correction", amount=-100, **row)
    admin = client_of(Player.objects.create_superuser("boss"))

    def export(model, action):
        everything = {"action": action, "select_across": 1, "_selected_action": 1, "index": 0}
        data = admin.post(f"/admin/accounts/{model}/", everything).content
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))

    return export


NAMES = AS_TYPED + [f"'{name}" for name in GUARDED]


def test_scores_keep_names_as_text_and_totals_as_numbers(export):
    rows = export("player", "export_scores")
    assert [(row["nickname"], row["total"], row["hands"], row["wins"]) for row in rows] == [
        (name, str(-100 - number), "1", "1") for number, name in enumerate(NAMES)
    ]


def test_the_ledger_guards_every_column_that_people_type(export):
    rows = export("entry", "export_ledger")[::2]
    assert [row["name"] for row in rows] == [row["reason"] for row in rows] == NAMES
