"""Speech to text with Whisper, which is told the language and the topic but not the words."""

import io
import re
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
import soxr
from transformers import WhisperFeatureExtractor, WhisperTokenizer

MODEL = "openai/whisper-small"
TOPIC = "我们在打麻将、打扑克，一边出牌一边报牌名。"
TASK = ["<|startoftranscript|>", "<|zh|>", "<|transcribe|>", "<|notimestamps|>"]
# Whisper pads every clip to 30 seconds. Giving it only the first 7 is several times as fast.
FRAMES = 700
SILENCE_BEFORE = 0.3


class Recogniser:
    def __init__(self, cache: Path, threads: int) -> None:
        converted = cache / Path(MODEL).name
        if not converted.exists():
            converter = ctranslate2.converters.TransformersConverter(MODEL)
            converter.convert(str(converted), quantization="int8")
        self.model = ctranslate2.models.Whisper(str(converted), intra_threads=threads)
        self.extractor = WhisperFeatureExtractor.from_pretrained(MODEL)
        self.tokenizer = WhisperTokenizer.from_pretrained(MODEL, clean_up_tokenization_spaces=False)
        self.prompt = [
            *self.tokenizer.get_prompt_ids(TOPIC).tolist(),
            *self.tokenizer.convert_tokens_to_ids(TASK),
        ]
        # Whisper would otherwise spell a lone syllable as an English word or a figure.
        self.english = [
            number
            for token, number in self.tokenizer.get_vocab().items()
            if re.fullmatch("Ġ?(?![JQKA]$)[A-Za-z0-9]+", token)
        ]

    def transcribe(self, mp3: bytes) -> str:
        samples, rate = soundfile.read(io.BytesIO(mp3), dtype="float32")
        samples = np.pad(samples, (int(SILENCE_BEFORE * rate), 0))
        wanted = self.extractor.sampling_rate
        features = self.extractor(soxr.resample(samples, rate, wanted), sampling_rate=wanted)
        window = np.ascontiguousarray(np.array(features.input_features)[:, :, :FRAMES])
        [result] = self.model.generate(
            ctranslate2.StorageView.from_array(window),
            [self.prompt],
            beam_size=1,
            max_length=2 * len(self.prompt),
            no_repeat_ngram_size=3,
            suppress_tokens=[-1, *self.english],
        )
        return str(self.tokenizer.decode(result.sequences_ids[0])).strip()
