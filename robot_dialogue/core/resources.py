"""Finds the files that ship beside the code, in a checkout or under an install prefix."""

import os
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from robot_dialogue.core.errors import UserError


@cache
def _root() -> Path:
    package = Path(__file__).resolve().parents[1]
    installed = (prefix / "share" / "robot_dialogue" for prefix in package.parents)
    for folder in (package.parent, *installed):
        if (folder / "models" / "manifest.yaml").is_file():
            return folder
    raise UserError("The package's config folder is missing. Install robot_dialogue again.")


def shipped(*parts: str) -> Path:
    return _root().joinpath(*parts)


def suggest(wrong: str, valid: list[str]) -> str:
    """A sentence that offers the nearest valid name, and the others where they are few."""
    nearest = get_close_matches(wrong.lower(), valid, n=1, cutoff=0)
    others = f" Choose from: {', '.join(valid)}." if 1 < len(valid) <= 14 else ""
    return f"The nearest valid one is '{nearest[0]}'.{others}" if nearest else ""


def names_a_path(value: str) -> bool:
    return "/" in value or Path(value).suffix.lower() in {".yaml", ".yml", ".gguf", ".onnx"}


def shipped_or_own(kind: str, folder: str, name_or_path: str) -> Path:
    """The file for a shipped name such as `supportive`, or the user's own file."""
    if names_a_path(name_or_path):
        return Path(os.path.expanduser(name_or_path))  # noqa: PTH111
    files = {path.stem: path for path in sorted(shipped("config", folder).glob("*.yaml"))}
    if name_or_path.lower() not in files:
        raise UserError(
            f"There is no {kind} '{name_or_path}'. {suggest(name_or_path, list(files))} "
            "For your own, give the path of a .yaml file."
        )
    return files[name_or_path.lower()]
