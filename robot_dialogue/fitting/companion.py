"""What `make adapter` runs: tunes the standard set's LLM on the shipped conversations."""

import sys
from pathlib import Path

from rich.progress import Progress

from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.corpora import load_corpora
from robot_dialogue.fitting.dialogues import load_dialogues
from robot_dialogue.fitting.examples import by_key
from robot_dialogue.fitting.tuning import tune
from robot_dialogue.models.store import Store
from robot_dialogue.settings.policy import load_steering


def main(corpora: Path | None = None) -> None:
    store = Store()
    tuned = store.manifest.tuned[store.manifest.sets["standard"]["llm"]]
    real = by_key(talk for _, each in load_corpora().read("fit", corpora) for talk in each)
    dialogues = load_dialogues(shipped("data", "tuning"), load_steering(), real)
    with Progress() as bar:
        task = bar.add_task(f"{len(dialogues)} conversations")
        tune(
            store.path(tuned.base),
            dialogues,
            tuned.path,
            lambda done, of: bar.update(task, completed=done, total=of),
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
