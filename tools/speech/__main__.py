"""Record everything that the games say in Mandarin, into static/speech/.

The clips are committed, so this runs only when a game has something new to say. It needs npm for
Kokoro's voices, and it downloads two models from Hugging Face:

    pip install -e '.[speech]'
    python -m tools.speech --cache ~/.cache/cardhall-speech

A clip that is shipped already is kept, and every take is cached so that a stopped run can go on.
After you change how speech is made or recognised, empty the cache and add --all. The licence is in
static/speech/NOTICE.txt.
"""

import argparse
import os
from pathlib import Path

import django

from games.registry import GAMES

from .output import shipped_takes, write_clips
from .recognition import Recogniser
from .splitting import split_into_clips
from .synthesis import Synthesiser
from .takes import Recorder

VOICES = ("zf_xiaoxiao", "zm_yunxi")


def all_phrases() -> list[str]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardhall.settings")
    django.setup()
    # The lobby's modules can be imported only once Django is set up.
    from .phrases import mandarin_phrases

    return sorted({phrase for game in GAMES.values() for phrase in mandarin_phrases(game)})


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.speech",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--cache", type=Path, required=True, help="folder that keeps every take")
    parser.add_argument("--threads", type=int, default=1, help="threads to use (1)")
    parser.add_argument("--all", action="store_true", help="record the shipped clips again too")
    args = parser.parse_args()

    phrases = split_into_clips(all_phrases())
    clips = sorted({clip for parts in phrases.values() for clip in parts})
    synthesiser = Synthesiser(VOICES, args.threads)
    recorder = Recorder(synthesiser, Recogniser(args.cache, args.threads), args.cache)
    takes = {}
    for voice in VOICES:
        kept = {} if args.all else shipped_takes(clips, voice)
        new = recorder.best_takes([clip for clip in clips if clip not in kept], voice)
        takes[voice] = sorted([*kept.values(), *new], key=lambda take: take.clip)
    write_clips(phrases, takes)


if __name__ == "__main__":
    main()
