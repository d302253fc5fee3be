"""Times a few turns on this computer, with the robot's voice playing the person."""

from statistics import median

import numpy as np
import soxr

from robot_dialogue.audio.streams import LISTEN_RATE
from robot_dialogue.bench.running.hosts import OneProcess, as_one
from robot_dialogue.core.errors import UserError
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.loading import engines
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile

LINES = ("I went for a walk this morning.", "What do owls eat?", "I had a really hard day at work.")
SLOW_MS = 3000


def latency(settings: Settings) -> Finding:
    host = OneProcess(settings, [load_profile(settings.profile)], audio=True)
    voice, times = engines.load_voice(settings), []
    silence = int((settings.listen.wait_s() + 1) * LISTEN_RATE)
    with host.robot(settings.profile, real_time=True) as robot:
        for line in LINES:
            speech = soxr.resample(voice.synthesise(line), voice.rate, LISTEN_RATE)
            robot.reset()
            record = as_one(robot.exchange(np.pad(speech, (LISTEN_RATE // 4, silence))))
            if not record or record.error or record.latency_ms is None:
                cause = record.error if record else "nothing was recognised"
                raise UserError(f"A test turn failed ({cause}). Try: robot-dialogue talk --text")
            times.append(record.latency_ms)
    detail = f"Expect about {median(times) / 1000:.1f} s from the last word to the reply."
    if median(times) > SLOW_MS:
        return Finding(
            "latency", "warning", f"{detail} Close other programs, or use a smaller LLM."
        )
    return Finding("latency", "ok", detail)
