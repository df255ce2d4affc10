import logging
import sys
from contextvars import Context

from django.db import OperationalError

from lobby import logs


def logged_at_a_table(error):
    def log():
        logs.set_context(12, 3)
        try:
            raise error
        except Exception:
            record = logging.makeLogRecord({"msg": "It failed", "exc_info": sys.exc_info()})
        return logs.Formatter().format(record)

    return Context().run(log)


def test_a_line_names_the_room_and_hand_but_quotes_no_card():
    line = logged_at_a_table(KeyError("10H"))
    assert "[room 12 hand 3]: It failed" in line
    assert "test_logs.py" in line
    assert line.endswith("KeyError")
    assert "10H" not in line


def test_a_fault_of_the_machine_is_told_in_its_own_words():
    assert logged_at_a_table(OperationalError("disk is full")).endswith("disk is full")
