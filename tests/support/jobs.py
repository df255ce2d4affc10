"""Jobs for a worker process, which cannot import a module that needs Django."""

import os
import time


def answer_after(seconds, answer):
    time.sleep(seconds)
    return answer


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "again"


def wait_for(marker):
    while not marker.exists():
        time.sleep(0.005)


def append_line(path, line):
    with path.open("a") as file:
        file.write(f"{line}\n")
