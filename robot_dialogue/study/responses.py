"""The export's rows of questionnaire answers, their scale scores, and the items' codebook."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from robot_dialogue.settings.questionnaires import Questionnaire
from robot_dialogue.study.codebook import CONVERSATION

Row = dict[str, Any]
Versions = Mapping[int, Mapping[str, Questionnaire]]
_FORM = (*CONVERSATION, "questionnaire", "when")


def response_rows(stored: Sequence[Row], versions: Versions) -> Iterator[Row]:
    """Each answer is read by the version of the questionnaire that it was given to."""
    for row in stored:
        form = versions[row["protocol"]][row["questionnaire"]]
        item = next(each for each in form.items if each.id == row["item"])
        value = form.value_of(item, row["answer"])
        yield row | {"when": row["moment"], "type": item.type, "value": value}


def scale_rows(responses: Sequence[Row], versions: Versions) -> Iterator[Row]:
    forms: dict[tuple[object, ...], list[Row]] = {}
    for row in responses:
        forms.setdefault(tuple(row[key] for key in _FORM), []).append(row)
    for rows in forms.values():
        latest = max(rows, key=lambda row: row["protocol"])
        form = versions[latest["protocol"]][latest["questionnaire"]]
        for name, scale in form.scales.items():
            answered, score = form.score(scale, {row["item"]: row["answer"] for row in rows})
            counts = {"items": len(scale.items), "answered": answered}
            yield latest | counts | {"scale": name, "score": score}


def item_rows(versions: Versions) -> Iterator[Row]:
    for protocol, forms in versions.items():
        for form, item in ((f, each) for f in forms.values() for each in f.items):
            scales = (f"{n} ({s.score})" for n, s in form.scales.items() if item.id in s.items)
            yield vars(item) | {
                "protocol": protocol,
                "questionnaire": form.name,
                "item": item.id,
                "values": tuple(f"{form.value_of(item, o)} = {o}" for o in form.options_of(item)),
                "scales": tuple(scales),
            }
