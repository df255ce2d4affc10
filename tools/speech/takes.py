"""Record each clip in one manner after another, until the recogniser hears the right syllables."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from difflib import SequenceMatcher
from pathlib import Path

from .pinyin import Syllables, syllables, toneless
from .recognition import Recogniser
from .synthesis import Manner, Synthesiser

MANNERS = (
    Manner(0.9),
    Manner(0.8, ".", "ta1", "ba5"),
    Manner(0.7, "!", "shi4", "de5", consonant=5),
    Manner(0.9, is_brisk=False),
    Manner(0.9, is_brisk=False, sets_tones=False),
    Manner(0.75, "!", is_brisk=False, sets_tones=False),
    Manner(0.65, ".", "de5", "ka3", consonant=3),
    Manner(0.9, ".", "yi1", "de5"),
    Manner(0.85, "!", "da3", consonant=3),
    Manner(0.75, "!", "chu1", "ti2", consonant=6),
    Manner(0.95, ".", "", "ba5"),
)


@dataclass(frozen=True)
class Take:
    clip: Syllables
    mp3: bytes
    heard: str

    @property
    def agreed(self) -> bool:
        """Whisper guesses at characters, and so at tones, so only the syllables are compared."""
        return toneless(syllables(self.heard)) == toneless(self.clip)

    @property
    def likeness(self) -> float:
        wanted, heard = (" ".join(toneless(each)) for each in (self.clip, syllables(self.heard)))
        return SequenceMatcher(None, wanted, heard).ratio()


@dataclass(frozen=True)
class Recorder:
    synthesiser: Synthesiser
    recogniser: Recogniser
    cache: Path

    def best_takes(self, clips: Collection[Syllables], voice: str) -> list[Take]:
        """Return the first take of each clip that was heard rightly, or else the nearest."""
        best: dict[Syllables, Take] = {}
        for manner in MANNERS:
            for clip in clips:
                if clip not in best or not best[clip].agreed:
                    take = self._take(clip, voice, manner)
                    best[clip] = max(best.get(clip, take), take, key=lambda each: each.likeness)
            agreed = sum(take.agreed for take in best.values())
            print(f"{voice}: {agreed} of {len(clips)} agreed after {manner}", flush=True)
        return list(best.values())

    def _take(self, clip: Syllables, voice: str, manner: Manner) -> Take:
        """Return a take from the cache or make it, so that a run that was stopped can go on."""
        folder = self.cache / voice / "_".join(map(str, astuple(manner)))
        folder.mkdir(parents=True, exist_ok=True)
        audio, transcript = (folder / f"{''.join(clip)}.{kind}" for kind in ("mp3", "txt"))
        if not transcript.exists():
            audio.write_bytes(self.synthesiser.speak(clip, voice, manner))
            transcript.write_text(self.recogniser.transcribe(audio.read_bytes()), "utf-8")
        return Take(clip, audio.read_bytes(), transcript.read_text("utf-8"))
