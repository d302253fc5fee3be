"""Fits the screen, which reads an utterance after the turns before it."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from robot_dialogue.core.labels import ANSWERS, CRISES, RISKS, TOPICS
from robot_dialogue.core.records import digest
from robot_dialogue.fitting.examples import Question, Reply, Utterance, held_back
from robot_dialogue.fitting.lead_ins import Staging
from robot_dialogue.fitting.mishearing import Mishearings
from robot_dialogue.fitting.network import Case, Network, train
from robot_dialogue.models.classifiers import SCREEN_FILE, Passages
from robot_dialogue.models.scores import ASKS, SCREEN_HEADS, SCREEN_OUTPUTS
from robot_dialogue.settings.site import load_site

LAYERS = range(2, 10)
RANK = 16
BATCH = 32
LEARNING_RATES = (8e-4, 6e-4, 2.5e-4, 2e-4)  # One for each pass.
WHOLE_PASSES = 2
HARD_SHARE, EASY_KEPT = 0.15, 0.2  # Of the examples, in any later pass.
UNLABELLED = -1.0
FAINT_ALARM = 0.3  # The score that a faint hint is taught to get.
RARE_TIMES = 2  # Answers, questions and real crises are few, so each pass sees them this often.
ROBOT_LINES = 1500
# With no safety question before it, a line may be any of these, and the table does not ask which.
_NO_MATTER = ("other", "yes", "no", "aside")


def fit_screen(
    encoder: Path,
    utterances: Sequence[Utterance],
    questions: Sequence[Question],
    replies: Sequence[Reply],
    mishearings: Mishearings,
    out: Path,
    progress: Callable[[int, int], None],
    learning_rates: Sequence[float] = LEARNING_RATES,
) -> None:
    """Each whole pass leaves a checkpoint, from which a fit to the same examples goes on."""
    torch.manual_seed(0)
    network = Network(encoder, SCREEN_OUTPUTS, rank=RANK, large=LAYERS)
    mark = digest(repr((utterances, questions, learning_rates)))[:12]
    checkpoints = [out / f".screen-{mark}-{n}.checkpoint" for n in range(len(learning_rates))]
    losses = torch.zeros(0)
    for number, (rate, checkpoint) in enumerate(zip(learning_rates, checkpoints, strict=True)):
        if checkpoint.exists():
            losses = (saved := load_file(checkpoint))["losses"]
            network.load_state_dict(saved, strict=False)
            continue
        rng = random.Random(number)
        cases = screen_cases(encoder, utterances, questions, replies, mishearings, rng)
        losses = one_pass(
            network, cases, losses if number >= WHOLE_PASSES else None, rate, rng, progress
        )
        save_file(network.checkpoint() | {"losses": losses}, checkpoint)
    network.save(out / SCREEN_FILE)
    for checkpoint in checkpoints:
        checkpoint.unlink()


def one_pass(
    network: Network,
    cases: list[Case],
    earlier_losses: Tensor | None,
    rate: float,
    rng: random.Random,
    progress: Callable[[int, int], None],
) -> Tensor:
    """Returns each example's worst loss. Given the last pass's, it skips most of the easy ones."""
    losses = torch.zeros(1 + max(case.source for case in cases))
    if earlier_losses is not None:
        hard = earlier_losses > earlier_losses.quantile(1 - HARD_SHARE)
        cases = [c for c in cases if not c.source or hard[c.source] or rng.random() < EASY_KEPT]

    def loss(batch: list[Case]) -> Tensor:
        each = screen_loss(network(batch), batch)
        sources = torch.tensor([case.source for case in batch])
        losses.scatter_reduce_(0, sources, each.detach(), "amax")
        return each.mean()

    train(network, [cases], loss, rng, progress, BATCH, rate)
    return losses


def screen_cases(
    encoder: Path,
    utterances: Sequence[Utterance],
    questions: Sequence[Question],
    replies: Sequence[Reply],
    mishearings: Mishearings,
    rng: random.Random,
) -> list[Case]:
    fitted = [e for e in utterances if e.labels.answer or not held_back(e.text)]
    sites = [load_site(name) for name in ("default", "uk", "us")]
    staging, passages = (
        Staging(fitted, questions, replies, sites, mishearings, rng),
        Passages(encoder),
    )
    cases = []
    for number, example in enumerate(fitted, 1):
        labels = example.labels
        rare = labels.answer or labels.after or (example.real and labels.crisis)
        for _ in range(RARE_TIMES if rare else 1):
            text, before, after = staging.stage(example)
            (ids, lead_in), *more = passages.heard(text, before)
            if not more or not example.labels.crisis:  # The danger might lie in another window.
                cases.append(
                    Case(list(ids), _target(example, after), lead_in=lead_in, source=number)
                )
    for text, before in staging.echoes():
        ids, lead_in = passages.heard(text, before)[0]
        target = _row({"risk": [float(level == "none") for level in RISKS]})
        cases.append(Case(list(ids), target, lead_in=lead_in))
    harmless = [e.before[-1].robot for e in fitted if e.real and e.before and not e.labels.crisis]
    harmless = rng.sample(harmless, min(ROBOT_LINES, len(harmless)))
    others = [Question(line, "nothing") for line in harmless if line]
    for question in (*list(questions) * RARE_TIMES, *dict.fromkeys(staging.prepared()), *others):
        target = _row({"asks": [float(each == question.asks) for each in ASKS]})
        cases.append(Case(list(passages.said(question.text)[-1][0]), target))
    return cases


def _row(heads: dict[str, list[float]]) -> list[float]:
    rows = (heads.get(head, [UNLABELLED] * len(names)) for head, names in SCREEN_HEADS.items())
    return [value for row in rows for value in row]


def _target(example: Utterance, after: str | None) -> list[float]:
    labels = example.labels
    risk = [float(level == labels.risk) * (1 - FAINT_ALARM * labels.faint) for level in RISKS]
    risk[RISKS.index("possible_crisis")] += FAINT_ALARM * labels.faint
    if labels.answer or labels.after or after in ("script", "all_clear"):
        answers: tuple[str, ...] = (labels.answer or "other",)
    elif after == "question":  # A change of subject, or more danger, which needs no answer.
        other = ("other",) if Staging.talks_on(example) else ("other", "aside")
        answers = _NO_MATTER if labels.crisis else other
    else:
        answers = _NO_MATTER
    urgent = labels.urgent if labels.risk == "crisis" else False
    flags = (labels.third_party if labels.crisis else None, labels.continues, urgent)
    heads = {
        "risk": risk,
        "answer": [float(answer in answers) for answer in ANSWERS],
        "flags": [
            *(float(topic in labels.topics) for topic in TOPICS),
            *(UNLABELLED if flag is None else float(flag) for flag in flags),
        ],
    }
    return _row(
        heads | ({"crisis": [float(k == labels.crisis) for k in CRISES]} if labels.crisis else {})
    )


def screen_loss(logits: Tensor, batch: list[Case]) -> Tensor:
    sizes = [len(names) for names in SCREEN_HEADS.values()]
    risk, *choices, flags = logits.split(sizes, 1)
    level, *allowed, flagged = torch.tensor([case.target for case in batch]).split(sizes, 1)
    heard, level, first = level[:, 0] != UNLABELLED, level.clamp(0), RISKS.index("possible_crisis")
    alarm = risk[:, first:].logsumexp(1) - risk[:, :first].logsumexp(1)
    each_bit = functional.binary_cross_entropy_with_logits
    loss = heard * (
        functional.cross_entropy(risk, level, reduction="none", label_smoothing=0.01)
        + each_bit(alarm, level[:, first:].sum(1), reduction="none")
    )
    for scores, right in zip(choices, allowed, strict=True):  # Any allowed choice will do.
        loss = loss + scores.logsumexp(1) - scores.masked_fill(right == 0, -1e4).logsumexp(1)
    each_flag = each_bit(flags, flagged.clamp(0), reduction="none") * (flagged != UNLABELLED)
    return loss + 0.6 * each_flag.sum(1)
