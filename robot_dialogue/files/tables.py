"""Writes CSV in which no text can become a spreadsheet formula."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TextIO

from robot_dialogue.files.journal import replacing

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def to_cell(value: object) -> object:
    if isinstance(value, tuple):
        value = "; ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, str):
        value = value.replace("\0", "")  # R and Python 3.10 stop at a NUL.
        return f"'{value}" if value.lstrip().startswith(_STARTS_A_FORMULA) else value
    return value


def from_cell(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].lstrip().startswith(_STARTS_A_FORMULA) else cell


def write_rows(file: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    csv.writer(file).writerows([to_cell(row.get(column)) for column in columns] for row in rows)


def write_table(
    path: Path,
    columns: Iterable[str],
    rows: Iterable[Mapping[str, object]],
    for_excel: bool = False,
) -> None:
    """Excel garbles accents unless the file begins with a byte-order mark."""
    names = list(columns)
    with replacing(path, "utf-8-sig" if for_excel else "utf-8") as file:
        csv.writer(file).writerow(map(to_cell, names))
        write_rows(file, names, rows)


def write_table_for_r(
    path: Path, columns: Iterable[str], rows: Iterable[Mapping[str, object]]
) -> None:
    """R's read.csv takes only TRUE and FALSE as logical."""
    spelt = ({k: str(v).upper() if isinstance(v, bool) else v for k, v in r.items()} for r in rows)
    write_table(path, columns, spelt)


def write_codebook(path: Path, meanings: Mapping[str, str]) -> None:
    rows = ({"column": column, "meaning": meaning} for column, meaning in meanings.items())
    write_table(path, ("column", "meaning"), rows)
