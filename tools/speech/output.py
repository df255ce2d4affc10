"""Writing the clips, their index and the record of what the recogniser heard in each."""

import csv
import json
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from .pinyin import Syllables
from .takes import Take

SPEECH = Path(__file__).resolve().parents[2] / "static" / "speech"
TRANSCRIPTS = Path(__file__).with_name("transcripts.csv")


def shipped_takes(clips: Iterable[Syllables], voice: str) -> dict[Syllables, Take]:
    """Return the takes that are shipped already, of those clips in that voice."""
    with TRANSCRIPTS.open(encoding="utf-8", newline="") as file:
        heard = {row["clip"]: row["heard"] for row in csv.DictReader(file) if row["voice"] == voice}
    return {
        clip: Take(clip, (SPEECH / voice / f"{name}.mp3").read_bytes(), heard[name])
        for clip in clips
        if (name := "".join(clip)) in heard
    }


def write_clips(
    phrases: Mapping[str, Sequence[Syllables]], takes: Mapping[str, Sequence[Take]]
) -> None:
    """Replace the shipped clips, given each phrase's clips and each voice's takes of them."""
    for folder in SPEECH.glob("*/"):
        shutil.rmtree(folder)
    with TRANSCRIPTS.open("w", encoding="utf-8", newline="") as file:
        transcripts = csv.writer(file, lineterminator="\n")
        transcripts.writerow(["voice", "clip", "heard", "agreed"])
        for voice, chosen in takes.items():
            (SPEECH / voice).mkdir(parents=True)
            for take in chosen:
                name = "".join(take.clip)
                (SPEECH / voice / f"{name}.mp3").write_bytes(take.mp3)
                transcripts.writerow([voice, name, take.heard, take.agreed])
    index = {
        "voices": list(takes),
        "phrases": {phrase: ["".join(clip) for clip in clips] for phrase, clips in phrases.items()},
    }
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (SPEECH / "index.json").write_text(text + "\n", "utf-8")
