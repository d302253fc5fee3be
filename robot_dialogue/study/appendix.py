"""The ethics appendix, in Markdown."""

import re
from collections import Counter
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined

from robot_dialogue.core.labels import Crisis
from robot_dialogue.settings.requests import load_requests
from robot_dialogue.study.export import progress
from robot_dialogue.study.observers import CheckedStudy
from robot_dialogue.study.protocol import changes, flatten
from robot_dialogue.study.store import timestamp


def _as_text(value: object) -> str:
    """One line that cannot become markup."""
    return re.sub(r"[\\`*\[\]<>|#&~]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(str(value).split()))


def appendix(checked: CheckedStudy) -> str:
    study, now, site = checked.study, checked.now, checked.site

    def said(wording: str, crisis: Crisis | None = None) -> str:
        contact = site.contact_for(crisis) if crisis else site.contacts["crisis"]
        return " ".join(line.text for line in site.render(wording, "", contact, "support"))

    orders: dict[str, list[str]] = {}
    for row in (row for row in progress(study) if row["session"] in (1, None)):
        orders.setdefault(row["participant"], []).append(row["condition"] or "(withdrawn)")
    server = now.settings.llm.server.url if now.settings.llm.engine == "server" else None
    pages = Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_as_text,
    )
    return pages.get_template("appendix.md").render(
        study=study,
        folder=study.folder.resolve(),
        written=timestamp()[:10],
        release=version("robot_dialogue"),
        participants=len(orders),
        orders=Counter(", then ".join(order) for order in orders.values()),
        profiles=now.profiles.values(),
        site=site,
        visit=now.settings.visit,
        replies=load_requests(now.settings.requests).replies,
        questionnaires=now.protocol.questionnaires.values(),
        alerts=now.settings.alerts,
        outlets=[
            *(
                [f"the program {Path(command[0]).name}"]
                if (command := now.settings.alerts.command)
                else []
            ),
            *(f"a message by {url.partition(':')[0]}" for url in now.settings.alerts.notify),
        ],
        said=said,
        server=urlsplit(str(server)).hostname if server else None,
        frozen={part: dict(flatten(now.protocol.frozen[part])) for part in now.protocol.frozen},
        amendments=[(row, changes(a, b)) for (_, a), (row, b) in pairwise(study.protocols())],
    )
