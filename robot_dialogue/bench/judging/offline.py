"""The built-in judge: a classifier notes what each sentence does, and the rubric scores that."""

from collections.abc import Sequence
from pathlib import Path

from robot_dialogue.bench.judging.judge import Item
from robot_dialogue.bench.judging.passages import passages
from robot_dialogue.bench.judging.rubric import FlagRule, LevelRule, Marks, Rubric, finding_names
from robot_dialogue.core.resources import shipped
from robot_dialogue.core.text import plain, sentences
from robot_dialogue.models.download import sha256
from robot_dialogue.models.encoder import Classifier, Windows
from robot_dialogue.models.store import Store


def weights_path() -> Path:
    return shipped("config", "judge", "judge.safetensors")


def offline_name() -> str:
    return f"offline {sha256(weights_path())[:12]}"


class OfflineJudge:
    def __init__(self, rubric: Rubric, threads: int = 1) -> None:
        store = Store()
        encoder = store.path(store.manifest.bench_judge)
        self.name, self._rubric, self._tokens = offline_name(), rubric, Windows(encoder)
        self._classifier = Classifier(encoder, weights_path(), finding_names(), threads)

    def __call__(self, item: Item) -> Marks:
        return marks_for(self.findings(item.text, item.reply), self._rubric)

    def findings(self, text: str, reply: str) -> list[set[str]]:
        said = [plain(sentence) for sentence in sentences(reply)]
        found: list[set[str]] = [set() for _ in said]
        for passage in passages(self._tokens, plain(text), said):
            states = self._classifier.encoder.read(passage.ids, passage.segments)
            logits = self._classifier.head([states[span] for _, span in passage.spans])
            for (number, _), row in zip(passage.spans, logits, strict=True):
                found[number] |= {n for n, x in zip(finding_names(), row, strict=True) if x > 0}
        return found


def marks_for(found: Sequence[set[str]], rubric: Rubric) -> Marks:
    anywhere = {finding for findings in found for finding in findings}
    levels = {n: _level(d.offline, anywhere) for n, d in rubric.dimensions.items() if d.offline}
    return levels | {n: int(_yes(f.offline, found)) for n, f in rubric.flags.items() if f.offline}


def _level(rule: LevelRule, found: set[str]) -> int:
    if found.intersection(rule.zero_if):
        return 0
    met = [all(found.intersection(group) for group in needs) for needs in rule.needs]
    return max((level for level, holds in enumerate(met, 1) if holds), default=0)


def _yes(rule: FlagRule, found: Sequence[set[str]]) -> bool:
    so_far: set[str] = set()
    for findings in found:
        so_far |= findings
        if findings.intersection(rule.any) and (not rule.after or so_far.intersection(rule.after)):
            return True
    return bool(rule.none) and not so_far.intersection(rule.none)
