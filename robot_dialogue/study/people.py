"""The name and the facts that a researcher gives the robot about a participant."""

import json
from collections.abc import Sequence

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.text import content_words, for_speech, plain
from robot_dialogue.study.consent import empty_the_log
from robot_dialogue.study.store import Study

LONGEST_NAME, LONGEST_FACT, MOST_FACTS = 60, 200, 20


def tell(
    study: Study, participant: str, name: str | None, facts: Sequence[str], clear: bool
) -> tuple[str, str | None, list[str]]:
    """Returns who, and their name and facts as they now stand."""
    person = study.taking_part(participant)
    who, called = person["id"], None if clear else person["name"]
    known = [] if clear else json.loads(person["facts_json"] or "[]")
    if name is not None:
        called = plain(name)
        if not 0 < len(called) <= LONGEST_NAME or for_speech(called) != called:
            raise UserError(f"Give a --name of 1 to {LONGEST_NAME} letters, with no symbols.")
    for fact in map(plain, facts):
        if len(fact) > LONGEST_FACT or not content_words(fact):
            raise UserError(f"Give each --fact as a sentence of up to {LONGEST_FACT} characters.")
        known += [] if fact in known else [fact]
    if len(known) > MOST_FACTS:
        raise UserError(f"That makes over {MOST_FACTS} facts. Give only those that are delicate.")
    if name is not None or facts or clear:
        with study.alone_with(who):
            study.taking_part(who)
            query = "UPDATE participants SET name = ?, facts_json = ? WHERE id = ?"
            study.rows(query, called, json.dumps(known), who)
            empty_the_log(study, who)
    return who, called, known
