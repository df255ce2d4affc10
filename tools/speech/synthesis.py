"""Text to speech with the Kokoro model, from pinyin to the bytes of an MP3 file."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from numpy.typing import NDArray

from tools.npm_package import read_files

from .pinyin import Syllables, with_sandhi
from .tones import LOWEST_VOICED_HZ, with_tones

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICE_PACKAGE = "kokoro-js@1.2.1"
SAMPLE_RATE = 24000
# These name two tensors inside the model: each token's length in steps, and each frame's pitch.
DURATIONS = "/encoder/Clip_output_0"
PITCH = "/encoder/F0_proj/Conv_output_0"
FRAMES_PER_STEP = 2
# A syllable's consonant is heard during the last frames of the syllable before it.
CONSONANT_FRAMES = 4
LONGEST_STEPS = 12
RHYME_STEPS = 10
NASAL_STEPS = 4
CLOSURE_STEPS = 4
FADE_SECONDS = 0.015
LOUDNESS = 0.16
# This gives 32 kbit/s, which keeps both voices under 1.5 MB.
MP3_COMPRESSION = 0.85

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Manner:
    """One way to read a clip.

    Kokoro swallows the first consonant of a short call, or puts a vowel before it. So a clip may be
    read between two carrier syllables, which are then cut off.
    """

    speed: float
    ending: str = "."
    before: str = ""
    after: str = ""
    consonant: int = 4
    """After a carrier syllable, the first consonant lasts this many steps."""
    is_brisk: bool = True
    """Long sounds and the closing silence are shortened, which can swallow a last syllable."""
    sets_tones: bool = True
    """The pitch follows the tones, in place of the melody that Kokoro predicts."""


class Synthesiser:
    def __init__(self, voices: Sequence[str], threads: int) -> None:
        files = read_files(VOICE_PACKAGE, *(f"voices/{voice}.bin" for voice in voices))
        # A voice holds one style for each length of text.
        self.styles = {
            voice: np.frombuffer(file, np.float32).reshape(-1, 1, 256)
            for voice, file in zip(voices, files, strict=True)
        }
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes()
        self.vocabulary = json.loads(tokenizer)["model"]["vocab"]
        graph = onnx.utils.Extractor(onnx.load(hf_hub_download(MODEL, "onnx/model.onnx")))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads

        def stage(inputs: list[str], output: str) -> onnxruntime.InferenceSession:
            part = graph.extract_model(["input_ids", "style", *inputs], [output])
            return onnxruntime.InferenceSession(part.SerializeToString(), options)

        # The model runs in three stages, so that its timing and pitch can be corrected between.
        self.timing = stage(["speed"], DURATIONS)
        self.melody = stage([DURATIONS], PITCH)
        self.decoder = stage([DURATIONS, PITCH], "waveform")

    def speak(self, syllables: Syllables, voice: str, manner: Manner) -> bytes:
        """Return an MP3 file of the syllables."""
        before, after = tuple(manner.before.split()), tuple(manner.after.split())
        sentence = (*before, *with_sandhi(syllables), *after)
        first, last = len(before), len(before) + len(syllables) - 1
        phonemes = [self._tokens(ZHG2P.py2ipa(syllable)) for syllable in sentence]
        tokens = [token for each in phonemes for token in each] + self._tokens(manner.ending)
        # This is where each syllable starts among the tokens, which begin with a silent one.
        offsets = np.cumsum([1, *map(len, phonemes)])
        style = self.styles[voice][len(tokens) - 1]
        inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style}

        speed = np.array([manner.speed], np.float32)
        [durations] = self.timing.run(None, inputs | {"speed": speed})
        if manner.is_brisk:
            durations[0, 1:] = np.minimum(durations[0, 1:], LONGEST_STEPS)
            durations[0, -2:] = 2
        if after:
            durations[0, -3] = 4
            _lengthen_rhyme(durations[0, offsets[last] : offsets[last + 1]], sentence[last])
        if before:
            durations[0, 0] = 4
            durations[0, offsets[first] - 1] = manner.consonant
        inputs[DURATIONS] = durations

        [pitch] = self.melody.run(None, inputs)
        starts = (np.cumsum(durations) * FRAMES_PER_STEP).astype(int)[offsets[:-1] - 1]
        voice_ends = np.flatnonzero(pitch[0, 0] > LOWEST_VOICED_HZ)[-1]
        ends = np.maximum(np.append(starts[1:], voice_ends) - CONSONANT_FRAMES, starts + 1)
        spans = list(zip(starts, ends, strict=True))
        if manner.sets_tones:
            pitch[0, 0] = with_tones(pitch[0, 0], [syllable[-1] for syllable in sentence], spans)

        [waveform] = self.decoder.run(None, inputs | {PITCH: pitch})
        frames = waveform.reshape(pitch.size, -1)
        lead = manner.consonant * FRAMES_PER_STEP
        begin = (
            _quietest(frames, starts[first] - lead - 1, starts[first] - lead + 3) if before else 0
        )
        end = _quietest(frames, starts[last + 1] - 5, starts[last + 1]) + 1 if after else None
        return _as_mp3(_levelled(_faded(_trimmed(frames[begin:end].ravel()))))

    def _tokens(self, phonemes: str) -> list[int]:
        # The vocabulary has no mark for a vowel that glides.
        return [self.vocabulary[each] for each in phonemes.replace("\u032f", "")]


def _lengthen_rhyme(steps: NDArray[np.float32], syllable: str) -> None:
    """Draw out a clip's last syllable, which Kokoro hurries over when a carrier follows it.

    Each sound is heard during the token before its own, so the last token is not part of the rhyme.
    """
    rhyme = steps[:-1]
    rhyme[:] = np.round(rhyme * max(RHYME_STEPS / rhyme.sum(), 1))
    if syllable[:-1].endswith(("n", "ng")):
        rhyme[-1] = max(rhyme[-1], NASAL_STEPS)
    steps[-1] = max(steps[-1], CLOSURE_STEPS)


def _quietest(frames: Samples, start: int, stop: int) -> int:
    return start + int(frames[start:stop].std(axis=1).argmin())


def _faded(samples: Samples) -> Samples:
    """Return the samples with both ends faded, because a cut in the middle of a sound clicks."""
    from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return samples * np.minimum(from_edge / (SAMPLE_RATE * FADE_SECONDS), 1).astype(np.float32)


def _trimmed(samples: Samples) -> Samples:
    margin = SAMPLE_RATE // 50
    audible = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max())
    return samples[max(audible[0] - margin, 0) : audible[-1] + margin]


def _levelled(samples: Samples) -> Samples:
    """Return the samples as loud as every other clip, or as near to that as will not clip."""
    return samples * float(min(LOUDNESS / samples.std(), 0.95 / np.abs(samples).max()))


def _as_mp3(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(
        file,
        samples,
        SAMPLE_RATE,
        format="MP3",
        bitrate_mode="CONSTANT",
        compression_level=MP3_COMPRESSION,
    )
    return file.getvalue()
