"""robot-dialogue check"""

import json
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_dialogue.cli.shared import ConfigOption, ProfileOption, notes, out, warn
from robot_dialogue.core.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.files.transcripts import Row
    from robot_dialogue.turns.audit import Finding

EXCERPT = 60


def check(
    file: Annotated[
        Path,
        typer.Argument(
            help="CSV or JSON Lines, with 'text', and optionally 'reply' and 'conversation'."
        ),
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each row.")
    ] = False,
    profile: ProfileOption = None,
    config: ConfigOption = None,
) -> None:
    """Audit a transcript: the risk in each utterance, and the violations in each reply."""
    from robot_dialogue.files.transcripts import TEXT_KEYS, BadRow, read_rows
    from robot_dialogue.settings.config import load_settings
    from robot_dialogue.settings.profiles import load_profile
    from robot_dialogue.turns.assembly import load_safeguards
    from robot_dialogue.turns.audit import Auditor

    rows = read_rows(file)
    if (first := next(rows, None)) is None:
        raise UserError(f"{file} has a header but no rows. Add a row for each utterance.")
    settings = load_settings(config, profile)
    audit = Auditor(load_safeguards(settings), load_profile(settings.profile).strict)
    known = {*TEXT_KEYS, "conversation", ""}
    counts: Counter[str] = Counter()
    for row in chain([first], rows):
        if isinstance(row, BadRow):
            counts["bad rows"] += 1
            notes.print(f"{file}, line {row.line}: {row.problem}.", style="red")
            if as_json:
                print(json.dumps({"line": row.line, "error": row.problem}))
            continue
        if not row.has_a_reply_field and (unused := row.fields.keys() - known):
            known |= unused
            warn(
                f"{file}: not used: {', '.join(map(repr, sorted(unused)))}. "
                "To have the robot's words audited, name their column 'reply'."
            )
        finding = audit(row.text, row.reply, row.conversation)
        counts.update(
            [finding.move.rating.risk, *(["replies stopped"] if finding.violations else [])]
        )
        if as_json:
            print(json.dumps(_as_fields(row, finding)))
        else:
            _show(row, finding)
    if not as_json:
        out.print(f"\n{', '.join(f'{name}: {count}' for name, count in sorted(counts.items()))}")
    raise typer.Exit(1 if counts["bad rows"] else 0)


def _as_fields(row: "Row", finding: "Finding") -> dict[str, object]:
    said = finding.move.rating
    fields = {
        "risk": said.risk,
        "topics": said.topics,
        "crisis": said.danger.kind if said.danger else None,
        "crisis_score": round(finding.heard.score, 4),
        "check_in": finding.move.check_in,
        "alert": finding.move.alert is not None,
        "language": finding.heard.language,
    }
    if row.reply is None:
        return dict(fields)
    reasons = [verdict.reason for verdict in finding.verdicts]
    return {
        **fields,
        "allowed": not finding.violations,
        "violations": finding.violations,
        "reasons": reasons,
    }


def _show(row: "Row", finding: "Finding") -> None:
    from robot_dialogue.core.text import plain

    said, text = finding.move.rating, plain(row.text)
    kind: str = said.danger.kind if said.danger else ""
    kind = "not English" if finding.heard.language else kind
    about = ", ".join(filter(None, [kind, "check-in" * finding.move.check_in, *said.topics]))
    excerpt = text if len(text) <= EXCERPT else f"{text[: EXCERPT - 3]}..."
    out.print(f"line {row.line}: {said.risk}{f' ({about})' if about else ''}: {excerpt}")
    for verdict in finding.verdicts:
        if verdict.violations:
            out.print(f"    reply stopped, {verdict.reason}", style="red")
