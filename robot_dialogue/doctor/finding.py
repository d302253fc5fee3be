"""The result of one check."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["ok", "warning", "FAILED"]


@dataclass(frozen=True)
class Finding:
    subject: str
    status: Status
    detail: str  # Unless the status is ok, it ends with the fix.
