import csv
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from robot_dialogue.core.text import as_heard

BIN = Path(sys.executable).parent
CHECKOUT = Path(__file__).resolve().parents[2]
RECORDINGS = Path("/usr/share/pocketsphinx/test/data/librivox")
PATIENCE_S = 180


def command(*arguments, typed=None, check=True, **options):
    result = subprocess.run(
        [BIN / "robot-dialogue", *arguments],
        input=typed,
        capture_output=True,
        text=True,
        timeout=600,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert not check or result.returncode == 0, result.stderr
    return result


@contextmanager
def talking(*arguments, **options):
    """A `talk` that is ready. `say` types a line, and returns its record."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [BIN / "robot-dialogue", "talk", *arguments], text=True, **pipes, **options
    ) as talk:
        try:
            talk.notes = ""
            while "Ready" not in talk.notes:
                line = talk.stderr.readline()
                assert line, talk.notes
                talk.notes += line
            talk.address = next(iter(re.findall(r"http://\S+", talk.notes)), None)
            talk.type = lambda line: print(line, file=talk.stdin, flush=True)
            talk.say = lambda line: talk.type(line) or json.loads(talk.stdout.readline())
            yield talk
        finally:
            talk.kill()


def table(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def wait_for(condition, step=lambda: time.sleep(0.05)):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        step()


def transcripts():
    lines = (RECORDINGS / "transcription").read_text().splitlines()
    return {
        RECORDINGS / f"{line.split()[-1][1:-1]}.wav": " ".join(line.split()[1:-2]) for line in lines
    }


def transcribe(recogniser, samples):
    recogniser.accept(samples)
    return recogniser.finish()


def word_error_rate(said, heard):
    wanted, got = (as_heard(text).replace("mister", "mr").split() for text in (said, heard))
    row = list(range(len(got) + 1))
    for done, word in enumerate(wanted, 1):
        above, row = row, [done]
        for at, other in enumerate(got):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1] / len(wanted)
