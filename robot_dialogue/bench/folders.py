"""Starts, resumes and merges run folders. None of it overwrites a result."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

from filelock import FileLock, Timeout

from robot_dialogue.bench.judging.judge import Judgement
from robot_dialogue.bench.saved import (
    JUDGEMENTS_FILE,
    PLAN_FILE,
    SUMMARY_FILE,
    TURNS_FILE,
    Plan,
    Run,
    Sweep,
    open_run,
)
from robot_dialogue.core.errors import UserError
from robot_dialogue.files.journal import append, read_journal

LOCK_FILE = ".lock"
AUDIO_FOLDER = "audio"


def _in_use(folder: Path) -> UserError:
    return UserError(f"{folder} is already in use, and is never overwritten. Choose another --out.")


def _of_a_failed_start(path: Path) -> bool:
    return path.name == LOCK_FILE or (
        path.name == AUDIO_FOLDER and path.with_name(LOCK_FILE).exists()
    )


def refuse_used(folder: Path) -> None:
    if folder.exists() and (
        not folder.is_dir() or any(not _of_a_failed_start(path) for path in folder.iterdir())
    ):
        raise _in_use(folder)


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK_FILE).acquire(blocking=False)
    except Timeout:
        raise UserError(f"Another process is working in {folder}. Wait for it to end.") from None
    with lock:
        yield


def resumable(folder: Path, plan: Plan) -> Run | None:
    """The unfinished run of this very plan, or None for a free folder."""
    if not (folder / PLAN_FILE).is_file():
        refuse_used(folder)
        return None
    run = open_run(folder)
    if len(run.turns) >= run.plan.turns and (folder / SUMMARY_FILE).exists():
        raise _in_use(folder)
    pairs = zip(run.plan.sweeps, plan.sweeps, strict=False)
    changed = [name for then, now in pairs for name in then.differences(now)]
    if changed or len(run.plan.sweeps) != len(plan.sweeps):
        raise UserError(
            f"{folder} holds an unfinished run, and is never overwritten. These differ from it: "
            f"{', '.join(dict.fromkeys(changed)) or 'suite'}. "
            "Repeat its command to resume it, or choose another --out."
        )
    return run


def merge(runs: Sequence[Run], folder: Path) -> Run:
    """Joins the shards of a sweep, and runs of other suites or conditions."""
    owners: dict[object, Path] = {}
    for run in runs:
        if len(run.turns) < run.plan.turns:
            raise UserError(
                f"{run.folder} has {len(run.turns)} of its {run.plan.turns} turns. "
                "Repeat its 'bench run' command to finish it."
            )
        for conversation in run.plan.conversations():
            if conversation in owners:
                raise UserError(
                    f"{owners[conversation]} and {run.folder} both ran '{conversation.scenario}' "
                    "under the same condition. Leave one out, or use 'bench compare'."
                )
            owners[conversation] = run.folder
    plan = Plan(sweeps=_whole_sweeps([sweep for run in runs for sweep in run.plan.sweeps]))
    _refuse_unlike(plan.sweeps)
    order = {conversation: place for place, conversation in enumerate(plan.conversations())}
    turns = sorted((t for run in runs for t in run.turns), key=lambda t: order[t.conversation])
    for turn in turns:
        append(folder / TURNS_FILE, turn, durable=False)
    for run in runs:
        for judgement in read_journal(run.folder / JUDGEMENTS_FILE, Judgement):
            append(folder / JUDGEMENTS_FILE, judgement, durable=False)
        if (run.folder / AUDIO_FOLDER).is_dir():
            shutil.copytree(run.folder / AUDIO_FOLDER, folder / AUDIO_FOLDER, dirs_exist_ok=True)
    plan.save(folder)
    return Run(folder, plan, turns)


def _refuse_unlike(sweeps: Sequence[Sweep]) -> None:
    """Runs of one suite and mode are pooled, so only their conditions may differ."""
    for one, other in combinations(sweeps, 2):
        shared = one.hashes.keys() & other.hashes.keys() - {"settings", "scenarios"}
        unlike = [d for d in one.differences(other) if d in {*shared, "noise_snr_db", "patient"}]
        if unlike and (one.suite, one.mode) == (other.suite, other.mode):
            raise UserError(
                f"Two runs of '{one.suite}' differ in {', '.join(unlike)}. Use 'bench compare'."
            )


def _whole_sweeps(sweeps: list[Sweep]) -> tuple[Sweep, ...]:
    whole = []
    while sweeps:
        first, shards = sweeps[0], sweeps[0].shard[1]
        kin = [s for s in sweeps if not first.differences(s, ("shard",)) and s.shard[1] == shards]
        sweeps = [sweep for sweep in sweeps if sweep not in kin]
        if missing := sorted(set(range(1, shards + 1)) - {sweep.shard[0] for sweep in kin}):
            odd = [s for s in sweeps if s.suite == first.suite and s.shard == (missing[0], shards)]
            raise UserError(
                f"Shard {missing[0]}/{shards} of '{first.suite}' "
                + (
                    f"differs in {', '.join(first.differences(odd[0], ('shard',)))}. Run it again."
                    if odd
                    else "is missing. Add its folder."
                )
            )
        others = [sweep.machine for sweep in kin[1:]]
        machine = first.machine | ({"other_shards": others} if others else {})
        whole.append(first.model_copy(update={"shard": (1, 1), "machine": machine}))
    return tuple(whole)
