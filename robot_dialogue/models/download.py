"""One resumable, checksummed download."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from robot_dialogue.core.errors import UserError

Progress = Callable[[str, int, int | None], None]
"""Told a file's name, the bytes so far and the total if known."""


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def download(url: str, target: Path, checksum: str, progress: Progress, from_hub: bool) -> None:
    if target.exists() and sha256(target) == checksum:
        return
    try:
        _continue_download(url, target, progress, from_hub)
    except Exception as error:  # Each version of the library has its own client, and its errors.
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status != 416:  # That is, already at full length, and so the checksum decides.
            cause = f"HTTP {status}" if status else str(error).partition("\n")[0]
            raise UserError(
                f"Could not download {url} ({cause}). Check any proxy variable, and run the "
                "command again to resume. Or name a local copy under 'models' in your settings."
            ) from None
    if sha256(target) != checksum:
        target.unlink()
        raise UserError(
            f"{url} does not match the manifest's checksum, so it was discarded. "
            "Run the command again. If it fails again, the source has changed."
        )


def _continue_download(url: str, target: Path, progress: Progress, from_hub: bool) -> None:
    """hf_hub_download starts afresh after Ctrl-C, so the function beneath it is used."""
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]
    from tqdm import tqdm

    class Reporting(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})

        def update(self, size: int = 1) -> None:
            self.n += size
            progress(target.name, self.n, self.total)

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It warns of each retry.
    headers = {"Accept-Encoding": "identity"} | (build_hf_headers() if from_hub else {})
    with target.open("ab") as file:
        http_get(url, file, resume_size=file.tell(), headers=headers, tqdm_class=Reporting)
