"""The report's tables and figures, each in the forms that a paper needs."""

import base64
import csv
import io
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from robot_dialogue.bench.report.wording import MISSING
from robot_dialogue.files.tables import to_cell

_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "[": "{[}", "*": "{*}", "†": r"$\dagger$", "κ": r"$\kappa$"}
    | {"χ": r"$\chi$", "²": "$^2$", MISSING: "--", "\n": " "}
)
_SIGNED = re.compile(r"[-+][\d.]+(?: \([-+\d. to]+\))?")
POINTS_A_LETTER, POINTS_A_LINE = 4.8, 12


def data_address(kind: str, text: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode()).decode()}"


@dataclass(frozen=True)
class Table:
    name: str
    caption: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]

    @classmethod
    def of(cls, name: str, caption: str, rows: Iterable[Mapping[str, object]]) -> "Table":
        """A column with nothing in it is left out."""
        whole = list(rows)
        filled = (
            k for row in whole for k in row if any(r.get(k, "") not in ("", MISSING) for r in whole)
        )
        headers = list(dict.fromkeys(filled))
        return cls(
            name, caption, headers, [[str(r.get(h, MISSING)) for h in headers] for r in whole]
        )

    @property
    def csv(self) -> str:
        file = io.StringIO()
        csv.writer(file).writerows(
            [cell if _SIGNED.fullmatch(cell) and " " not in cell else to_cell(cell) for cell in row]
            for row in (self.headers, *self.rows)
        )
        return f"\ufeff{file.getvalue()}"

    @property
    def latex(self) -> str:
        header, *rows = (
            " & ".join(cell.translate(_LATEX) for cell in row) + r" \\"
            for row in (self.headers, *self.rows)
        )
        lines = (
            *(r"\begin{table}", r"\centering", rf"\caption{{{self.caption.translate(_LATEX)}}}"),
            rf"\begin{{tabular}}{{{'l' * len(self.headers)}}}",
            *(r"\hline", header, r"\hline", *rows, r"\hline", r"\end{tabular}", r"\end{table}"),
        )
        return "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Chart:
    name: str
    caption: str
    wide: str
    narrow: str  # For a phone, where the wide one's words would shrink.

    @property
    def with_caption(self) -> str:
        box = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', self.wide)
        assert box
        width, height = float(box[1]), float(box[2])
        lines = textwrap.wrap(self.caption, int(width / POINTS_A_LETTER))
        whole = height + POINTS_A_LINE * (len(lines) + 1)
        text = "".join(
            f'<text x="6" y="{height + POINTS_A_LINE * n}" font-size="9" font-family="sans-serif">'
            f"{escape(line)}</text>"
            for n, line in enumerate(lines, 1)
        )
        taller = self.wide.replace(box[0], f'viewBox="0 0 {width} {whole}"', 1)
        taller = re.sub(r'height="[\d.]+pt"', f'height="{whole}pt"', taller, count=1)
        return taller.replace("</svg>", f"{text}</svg>")
