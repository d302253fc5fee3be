"""Which questionnaire is due, and its answers, each saved as it is given."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from robot_dialogue.core.errors import UserError
from robot_dialogue.settings.questionnaires import LONGEST_TEXT, Item, Questionnaire
from robot_dialogue.study.store import Study, timestamp

EnteredBy = Literal["participant", "operator"]
_THIS_FORM = "participant = ? AND position = ? AND questionnaire = ? AND moment = ?"


@dataclass(frozen=True)
class Form:
    """One questionnaire, for one participant, before or after one visit."""

    study: Study
    participant: str
    position: int
    when: str
    questionnaire: Questionnaire
    protocol: int

    @property
    def title(self) -> str:
        where = self.study.visit_name(self.position)
        return f"{self.participant}, '{self.questionnaire.name}' {self.when} {where}"

    @property
    def answers(self) -> dict[str, str]:
        """By item. A skipped one is empty."""
        rows = self.study.rows(f"SELECT item, answer FROM responses WHERE {_THIS_FORM}", *self._key)
        return {row["item"]: row["answer"] for row in rows}

    @property
    def is_whole(self) -> bool:
        """An amendment that adds an item does not reopen a form that was answered before it."""
        query = f"SELECT DISTINCT protocol FROM responses WHERE {_THIS_FORM}"
        then = {row["protocol"] for row in self.study.rows(query, *self._key)}
        versions = [
            protocol.questionnaires.get(self.questionnaire.name)
            for row, protocol in self.study.protocols()
            if row["version"] in then
        ]
        given = self.answers.keys()
        return any(each and all(item.id in given for item in each.items) for each in versions)

    def answer(self, item: Item, answer: str, by: EnteredBy) -> None:
        options = self.questionnaire.options_of(item)
        if len(answer) > LONGEST_TEXT:
            raise UserError(f"That is over {LONGEST_TEXT} characters. Please shorten it.")
        if answer and options and answer not in options:
            raise UserError(f"Choose one of: {', '.join(options)}.")
        self.study.rows(
            "INSERT OR REPLACE INTO responses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(*self._key, item.id, answer, by, timestamp(), self.protocol),
        )

    @property
    def _key(self) -> tuple[str, int, str, str]:
        return self.participant, self.position, self.questionnaire.name, self.when


def forms_of(study: Study, who: str, position: int, when: str) -> Iterator[Form]:
    version, protocol = study.latest_protocol()
    for each in protocol.questionnaires.values():
        if when in each.when:
            yield Form(study, who, position, when, each, version)


def due(study: Study, who: str, when: str | None = None) -> list[Form]:
    """Those after the last visit, until the next has begun; and then those before the next."""
    rows = study.rows(
        "SELECT position, ended_at, EXISTS (SELECT 1 FROM turns t WHERE t.participant = ?1 AND "
        "t.position = c.position AND json_extract(record_json, '$.origin') = 'person') AS begun "
        "FROM conversations c WHERE participant = ?1 ORDER BY position",
        who,
    )
    coming = next((row for row in rows if not row["ended_at"]), None)
    if coming and coming["begun"]:
        return []
    last = coming["position"] - 1 if coming else len(rows)
    moments = [(last, "after")] * (last > 0) + [(last + 1, "before")] * bool(coming)
    forms = (f for at in moments if when in (None, at[1]) for f in forms_of(study, who, *at))
    return [form for form in forms if not form.is_whole]
