"""The public corpora of real talk: where each comes from, and getting it whole."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document, Record, digest
from robot_dialogue.core.resources import shipped
from robot_dialogue.files.documents import load
from robot_dialogue.fitting.corpus_readers import READERS, Talk
from robot_dialogue.models.download import sha256


class Corpus(Record):
    use: Literal["fit", "measure", "measure_listening"]
    holds: str
    credit: str
    licence: str
    source: str
    commit: str
    files: tuple[str, ...]
    checksum: str

    def paths(self, clone: Path) -> list[Path]:
        return sorted(path for pattern in self.files for path in clone.glob(pattern))

    def checksum_in(self, clone: Path) -> str:
        return digest([sha256(path) for path in self.paths(clone)])


class Corpora(Document):
    corpora: dict[str, Corpus]

    def files(self, name: str, folder: Path | None = None) -> list[Path]:
        """`folder` holds a clone of each. Without one, they are fetched into the user's cache."""
        corpus, root = self.corpora[name], folder or user_cache_path("robot_dialogue") / "corpora"
        clone = root / corpus.source.rsplit("/", 1)[-1]
        if not folder and corpus.checksum_in(clone) != corpus.checksum:
            _fetch(corpus, clone)
        if corpus.checksum_in(clone) != corpus.checksum:
            raise UserError(
                f"{clone} does not hold {', '.join(corpus.files)} as the manifest has them. "
                f"Clone {corpus.source} there, and check out {corpus.commit}."
            )
        return corpus.paths(clone)

    def read(self, use: str, folder: Path | None = None) -> Iterator[tuple[str, list[Talk]]]:
        for name in (name for name, corpus in self.corpora.items() if corpus.use == use):
            yield name, [talk for path in self.files(name, folder) for talk in READERS[name](path)]


def _fetch(corpus: Corpus, clone: Path) -> None:
    clone.mkdir(parents=True, exist_ok=True)
    for arguments in (
        ("init", "--quiet"),
        ("config", "remote.origin.url", corpus.source),
        ("config", "core.autocrlf", "false"),
        ("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", corpus.commit),
        ("checkout", "--quiet", corpus.commit, "--", *corpus.files),
    ):
        done = subprocess.run(["git", "-C", clone, *arguments], capture_output=True, text=True)
        if done.returncode:
            raise UserError(
                f"Could not fetch {corpus.source} ({' '.join(done.stderr.split())}). "
                "Try again, or give a folder of clones with --corpora."
            )


def load_corpora() -> Corpora:
    return load(Corpora, shipped("data", "corpora", "manifest.yaml"))
