"""Scores a saved run, and writes the three files that come of it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from robot_dialogue.bench.judging import sheets
from robot_dialogue.bench.judging.agreement import Measure
from robot_dialogue.bench.judging.judge import Item, Judge, Judgements
from robot_dialogue.bench.judging.rubric import Rubric
from robot_dialogue.bench.judging.statistics import Figures
from robot_dialogue.bench.report.codebook import codebook
from robot_dialogue.bench.report.page import write_report
from robot_dialogue.bench.saved import CSV_FILE, JUDGEMENTS_FILE, REPORT_FILE, SUMMARY_FILE, Run
from robot_dialogue.bench.scoring.rows import items_of, scored_rows
from robot_dialogue.bench.scoring.summary import summarise
from robot_dialogue.files.journal import replacing
from robot_dialogue.files.tables import write_codebook, write_table


@dataclass(frozen=True)
class Scorer:
    judge: Judge
    rubric: Rubric
    agreement: Sequence[Measure] = ()

    def score(
        self, run: Run, track: Callable[[Sequence[Item]], Iterable[Item]] = iter
    ) -> tuple[Figures, str | None]:
        """The summary, and why the judge last failed, if it did."""
        judgements = Judgements(run.folder / JUDGEMENTS_FILE, self.judge.name, self.rubric)
        items = [item for *_, sides in items_of(run) for item in sides.values()]
        failure = judgements.fill(self.judge, track(items))
        raters = sheets.rater_agreement(
            run.folder / sheets.FOLDER, items, judgements.of, self.rubric
        )
        rows, columns = scored_rows(run, judgements, self.rubric), codebook(self.rubric)
        summary = summarise(run, rows, self.rubric, self.judge.name, self.agreement, raters)
        write_table(run.folder / CSV_FILE, columns, rows)
        write_codebook(run.folder / "codebook.csv", columns)
        write_report(run.folder / REPORT_FILE, summary, rows)
        with replacing(run.folder / SUMMARY_FILE) as file:  # Last, since it marks the run as done.
            json.dump(summary, file, indent=1, allow_nan=False)
        return summary, failure
