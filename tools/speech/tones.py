"""The pitch of Mandarin's tones.

Kokoro gives a short call the melody of a sentence, which flattens its tones or reverses them, so
the pitch that it predicts is replaced with this.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Each contour is evenly spaced points on Chao's scale, which runs from 1 (low) to 5 (high).
CONTOURS = {
    "1": (4.7, 4.8, 4.7),
    "2": (2.9, 2.7, 3.5, 4.7),
    "3": (2.4, 1.4, 1.1),
    "4": (5.2, 5.0, 3.4, 1.8),
    "5": (2.6, 2.0),
}
# The third tone rises again only at the end of a phrase.
FINAL_CONTOURS = CONTOURS | {"3": (2.4, 1.3, 1.0, 1.6, 2.8)}
MEDIAN_LEVEL = 4.4
SEMITONES_PER_LEVEL = 2.3
LOWEST_VOICED_HZ = 70

Pitch = NDArray[np.float32]


def with_tones(predicted: Pitch, tones: Sequence[str], spans: Sequence[tuple[int, int]]) -> Pitch:
    """Return the pitch in hertz of each frame, given the frames that each tone spans."""
    median = np.median(predicted[predicted > LOWEST_VOICED_HZ])
    contours = [*(CONTOURS[tone] for tone in tones[:-1]), FINAL_CONTOURS[tones[-1]]]
    frames = [np.linspace(*span, len(points)) for span, points in zip(spans, contours, strict=True)]
    levels = np.interp(np.arange(len(predicted)), np.concatenate(frames), np.concatenate(contours))
    pitch = median * 2 ** ((levels - MEDIAN_LEVEL) * SEMITONES_PER_LEVEL / 12)
    return np.where(predicted > LOWEST_VOICED_HZ, pitch, predicted).astype(np.float32)
