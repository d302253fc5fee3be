"""A frame's energy at each pitch, and whether that is a hum's."""

import numpy as np

from robot_dialogue.audio.streams import FRAME, LISTEN_RATE, Samples

# A hum, such as "mm-hm", has almost no energy above this pitch. Words do.
HUM_BELOW_HZ = 600
OPEN_MOUTH_SHARE = 0.03

HZ = np.fft.rfftfreq(FRAME, 1 / LISTEN_RATE).astype(np.float32)
_TAPER = np.hanning(FRAME)


def energies(samples: Samples) -> Samples:
    """One for each of `HZ`."""
    return (np.abs(np.fft.rfft(samples * _TAPER)) ** 2).astype(np.float32)


def is_a_hum(energy: Samples, hz: Samples = HZ) -> bool:
    return bool(energy[hz >= HUM_BELOW_HZ].sum() < OPEN_MOUTH_SHARE * energy.sum())
