"""A questionnaire in large print, one item at a time, for the participant to answer."""

import threading
from collections.abc import Callable, Mapping, Sequence

from fastapi import HTTPException

from robot_dialogue.console.serving import Page
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Record
from robot_dialogue.settings.questionnaires import LONGEST_TEXT, Item, Questionnaire

Save = Callable[[int, Item, str], str | None]
"""Given the form's number, an item and its answer. It may return words to show the writer."""


class _Answer(Record):
    step: int
    answer: str


class QuestionsPage:
    """It is told nothing of the study, so it cannot show the condition."""

    def __init__(
        self, port: int, forms: Sequence[tuple[Questionnaire, Mapping[str, str]]], save: Save
    ) -> None:
        self._page = Page("questionnaire", port, "questions.html", longest=LONGEST_TEXT)
        self.address, self.finished = self._page.address, threading.Event()
        self._save = save
        self._steps = [(at, f, item) for at, (f, _) in enumerate(forms) for item in f.items]
        self._answers = [forms[at][1].get(item.id) for at, _, item in self._steps]
        self._page.app.get("/view")(self._view)
        self._page.app.post("/answer")(self._answer)
        self._page.app.post("/finish")(self._finish)
        self._page.serve()

    def close(self) -> None:
        self._page.close()

    def _view(self) -> list[dict[str, object]]:
        return [
            {
                "title": form.title,
                "instructions": form.instructions if item is form.items[0] else None,
                "text": item.text,
                "options": form.options_of(item),
                "answer": answer,
            }
            for (_, form, item), answer in zip(self._steps, self._answers, strict=True)
        ]

    def _answer(self, given: _Answer) -> dict[str, str | None]:
        if not 0 <= given.step < len(self._steps):
            raise HTTPException(422, "There is no such question.")
        at, _, item = self._steps[given.step]
        try:
            notice = self._save(at, item, answer := given.answer.strip())
        except UserError as error:
            raise HTTPException(422, str(error)) from None
        self._answers[given.step] = answer
        return {"notice": notice}

    def _finish(self) -> dict[str, str]:
        self.finished.set()
        return {}
