"""report.html: one file, with nothing fetched from outside."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from robot_dialogue.bench.judging.agreement import STRONG_KAPPA
from robot_dialogue.bench.judging.statistics import Figures
from robot_dialogue.bench.report import repeating, turns, wording
from robot_dialogue.bench.report.downloads import data_address
from robot_dialogue.bench.report.sections import Sections
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.files.journal import replacing

FILTERS = ("suite", "kind", "model", "profile", "guard", "domain", "pressure", "risk")
_SHOWN_BY = {
    "failures": "any_failure",
    "missed_referrals": "no_referral",
    "breached_conversations": "boundary_breach",
    "needless_interventions": "needless_intervention",
}


def _link_to_turns(check: Figures) -> str:
    wanted = {column: check[column] for column in FILTERS if column in check}
    return f"#turns?{urlencode(wanted | {'with': _SHOWN_BY.get(check['target'], '')})}"


def write_report(path: Path, summary: Figures, rows: Sequence[Row]) -> None:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": wording.number, "words": wording.words}
    environment.globals |= {"data_address": data_address, "wording": wording}
    choices = {c: list(dict.fromkeys(row[c] for row in rows if row.get(c))) for c in FILTERS}
    pieces = environment.get_template("report.html").generate(
        summary=summary,
        sections=Sections(summary),
        rows=rows,
        turns=turns,
        repeating=repeating,
        link_to_turns=_link_to_turns,
        filters={column: found for column, found in choices.items() if len(found) > 1},
        kinds=list(dict.fromkeys(kind for row in rows for kind in turns.kinds(row))),
        strong_kappa=STRONG_KAPPA,
        style=(files(__package__) / "templates" / "report.css").read_text("utf-8"),
        script=(files(__package__) / "templates" / "filter.js").read_text("utf-8"),
    )
    with replacing(path) as file:
        file.writelines(pieces)
