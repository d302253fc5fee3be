"""The folder of fetched models. A model appears there whole, with a receipt, or not at all."""

import os
import shutil
from pathlib import Path
from typing import Literal

from filelock import FileLock
from platformdirs import user_data_path
from pydantic import ValidationError

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document, Record
from robot_dialogue.models.download import Progress, download, sha256
from robot_dialogue.settings.manifest import Job, Manifest, Model, ModelSettings, load_manifest

Status = Literal["ready", "missing", "damaged"]
RECEIPT = "receipt.json"


class _StoredFile(Record):
    sha256: str
    size: int
    modified_ns: int


class _Receipt(Document):
    sources: tuple[str, ...]
    files: dict[str, _StoredFile]


class Store:
    def __init__(self, root: Path | None = None, manifest: Manifest | None = None) -> None:
        default = os.environ.get("ROBOT_DIALOGUE_MODELS") or user_data_path("robot_dialogue")
        self.root = root or Path(default).expanduser()
        self.manifest = manifest or load_manifest()

    def locate(self, settings: ModelSettings, job: Job) -> Path:
        chosen = self.manifest.stored(self.manifest.choose(settings, job))
        if chosen in self.manifest.models:
            return self.path(chosen)
        if not Path(chosen).exists():
            raise UserError(f"models.{job}: {chosen} does not exist. Correct the path.")
        return Path(chosen)

    def path(self, name: str) -> Path:
        if (status := self.status(name)) != "ready":
            size = self.manifest.models[name].download_mb
            raise UserError(
                f"The model {name} is {status} in {self.root}. Run: robot-dialogue models fetch "
                f"{name} ({size} MB; without the name, it gets the whole set)"
            )
        return self.root / name / self.manifest.models[name].entry

    def status(self, name: str, thorough: bool = False) -> Status:
        """Unless `thorough`, a file is hashed only if its size or date has changed."""
        folder = self.root / name
        if not folder.exists():
            return "missing"
        try:
            receipt = _Receipt.model_validate_json((folder / RECEIPT).read_bytes())
            if receipt.sources != _checksums(self.manifest.models[name]):
                return "missing"
            for relative, stored in receipt.files.items():
                now = (folder / relative).stat()
                untouched = (now.st_size, now.st_mtime_ns) == (stored.size, stored.modified_ns)
                if (thorough or not untouched) and sha256(folder / relative) != stored.sha256:
                    return "damaged"
        except (OSError, ValidationError):
            return "damaged"
        return "ready"

    def fetch(self, name: str, progress: Progress) -> None:
        model = self.manifest.models[name]
        self.root.mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / f".{name}.lock"):
            if self.status(name, thorough=True) == "ready":
                return
            downloads, staged = self.root / f".{name}.download", self.root / f".{name}.build"
            downloads.mkdir(exist_ok=True)
            for file in model.files:
                target = downloads / file.name
                download(model.url(file), target, file.sha256, progress, model.on_the_hub)
            shutil.rmtree(staged, ignore_errors=True)
            staged.mkdir()
            _build(model, downloads, staged)
            _write_receipt(model, staged)
            shutil.rmtree(self.root / name, ignore_errors=True)
            staged.rename(self.root / name)
            shutil.rmtree(downloads)


def _checksums(model: Model) -> tuple[str, ...]:
    return tuple(file.sha256 for file in model.files)


def _build(model: Model, downloads: Path, target: Path) -> None:
    if model.build == "llama_gguf":
        from robot_dialogue.models.convert_llama import convert_llama

        convert_llama(downloads, target / model.entry, model.quantisation)
    elif model.build == "whisper_ct2":
        from robot_dialogue.models.convert_whisper import convert_whisper

        convert_whisper(downloads, target)
    elif model.build == "unzip":
        shutil.unpack_archive(downloads / model.files[0].name, target, "zip")
    else:
        shutil.copytree(downloads, target, dirs_exist_ok=True)


def _write_receipt(model: Model, folder: Path) -> None:
    files = {
        str(path.relative_to(folder)): _StoredFile(
            sha256=sha256(path), size=path.stat().st_size, modified_ns=path.stat().st_mtime_ns
        )
        for path in folder.rglob("*")
        if path.is_file()
    }
    receipt = _Receipt(sources=_checksums(model), files=files)
    (folder / RECEIPT).write_text(receipt.model_dump_json(indent=1))
