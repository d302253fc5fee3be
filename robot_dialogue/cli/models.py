"""robot-dialogue models"""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from robot_dialogue.cli.shared import ConfigOption, ModelsOption, notes, out
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import suggest

if TYPE_CHECKING:
    from pathlib import Path

    from robot_dialogue.models.store import Store

app = typer.Typer(help="List, fetch and verify the models.")
Names = Annotated[
    list[str] | None,
    typer.Argument(
        help="Models or sets. Without any: the models in your settings, and the bench's."
    ),
]


@app.callback(invoke_without_command=True)
def by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show every model in the manifest, and whether it is here."""
    from robot_dialogue.models.store import Store

    store = Store()
    table = Table("model", "job", "sets", "licence", "MB", "status", box=None)
    for name, model in store.manifest.models.items():
        sets = [
            set_name
            for set_name, members in store.manifest.sets.items()
            if name in map(store.manifest.stored, members.values())
        ]
        table.add_row(
            ", ".join([name, *(n for n, t in store.manifest.tuned.items() if t.base == name)]),
            model.job,
            ", ".join(sets) or "bench",
            model.licence,
            str(model.download_mb),
            store.status(name),
        )
    out.print(table, soft_wrap=False)
    out.print(f"\nThey are kept in {store.root}. To get them: robot-dialogue models fetch")


@app.command()
def fetch(names: Names = None, models: ModelsOption = None, config: ConfigOption = None) -> None:
    """Download and prepare models. Safe to interrupt: run it again to resume."""
    from robot_dialogue.models.store import Store

    store = Store()
    chosen = _chosen(store, names, models, config)
    needed = [name for name in chosen if store.status(name, thorough=True) != "ready"]
    if needed:
        size = sum(store.manifest.models[name].download_mb for name in needed) / 1000
        notes.print(f"This will download {size:.1f} GB into {store.root}. Ctrl-C stops it.")
    for name in chosen:
        if name in needed:
            model = store.manifest.models[name]
            notes.print(f"Fetching {name} ({model.download_mb} MB, {model.licence})")
            _fetch_with_progress(store, name)
        out.print(f"{name}: ready")


def _fetch_with_progress(store: "Store", name: str) -> None:
    columns = (
        TextColumn("{task.description}"),
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=notes, transient=True) as bar:
        task = bar.add_task(name, total=None)
        store.fetch(
            name,
            lambda file, done, total: bar.update(
                task, description=file, completed=done, total=total
            ),
        )


@app.command()
def verify(names: Names = None, models: ModelsOption = None, config: ConfigOption = None) -> None:
    """Check every byte of the fetched models."""
    from robot_dialogue.models.store import Store

    store, bad = Store(), []
    for name in _chosen(store, names, models, config):
        status = store.status(name, thorough=True)
        out.print(f"{name}: {status}")
        bad += [name] if status != "ready" else []
    if bad:
        raise UserError(
            f"Not every model is ready. Run: robot-dialogue models fetch {' '.join(bad)}"
        )


def _chosen(
    store: "Store", names: list[str] | None, models: str | None, config: "Path | None"
) -> list[str]:
    from robot_dialogue.settings.config import load_settings
    from robot_dialogue.settings.manifest import JOBS

    manifest, settings = store.manifest, load_settings(config, models=models)
    if not names:
        jobs = [job for job in JOBS if job != "llm" or settings.llm.engine == "llama_cpp"]
        wanted = [manifest.stored(manifest.choose(settings.models, job)) for job in jobs]
        wanted += [*manifest.bench_voices, manifest.bench_judge]
        return [name for name in dict.fromkeys(wanted) if name in manifest.models]
    known = [*manifest.models, *manifest.tuned, *manifest.sets]
    if unknown := [name for name in names if name not in known]:
        raise UserError(f"There is no model or set '{unknown[0]}'. {suggest(unknown[0], known)}")
    return [
        manifest.stored(member)
        for name in names
        for member in (manifest.sets[name].values() if name in manifest.sets else [name])
    ]
