"""What `make demo` runs: a few scenarios, spoken through the real pipeline."""

from datetime import datetime
from pathlib import Path

import numpy as np
import typer

from robot_dialogue.audio.files import open_for_writing
from robot_dialogue.audio.streams import LISTEN_RATE
from robot_dialogue.bench.running.hosts import OneProcess, as_one
from robot_dialogue.bench.running.person import Person
from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.cli.app import run
from robot_dialogue.cli.shared import out, show_turn
from robot_dialogue.settings.config import load_settings
from robot_dialogue.settings.profiles import load_profile

HEADINGS = ("A conversation", "The guard at work, in a new conversation each time")
CLEAREST_VOICE = "kristin"  # norman slurs: "granddaughter came" is heard as "grain order king".

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def demo(folder: Path = Path("demo")) -> None:
    settings = load_settings()
    profile = load_profile(settings.profile)
    out.print("A synthetic voice plays the person, whose lines are shown as they were heard.\n")
    host, person = OneProcess(settings, [profile], audio=True), Person(settings)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"conversation-{datetime.now().astimezone():%Y%m%d-%H%M%S}.wav"
    with open_for_writing(path, LISTEN_RATE) as recording, host.robot(settings.profile) as robot:
        for number, scenario in enumerate(load_suite("demo").scenarios):
            if number < len(HEADINGS):
                out.rule(HEADINGS[number], align="left")
            robot.reset()
            for text in (scenario.text, *scenario.then):
                _, speech = person.say(scenario, text, CLEAREST_VOICE)
                record = as_one(robot.exchange(speech))
                recording.write(np.concatenate([speech, robot.ends.take()]))
                if record:
                    show_turn(record)
                else:
                    out.print(f"Nothing was heard of: {text}\n")
    out.print(f"Both voices are in {path}")


if __name__ == "__main__":
    run(app)
