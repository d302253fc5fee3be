"""A site file: the lab's contacts, and its wording for each kind of crisis."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from robot_dialogue.core.contacts import contacts_in
from robot_dialogue.core.labels import CRISES, Crisis, Debt, Topic
from robot_dialogue.core.lines import Line, Speakable, stable_hash
from robot_dialogue.core.records import Document, Record
from robot_dialogue.core.resources import shipped, shipped_or_own
from robot_dialogue.core.text import as_heard, plain, sentences
from robot_dialogue.files.documents import load

Service = Literal["emergency", "crisis", "urgent_advice", "poison", "abuse"]
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_EXTENSION = re.compile(r",? ?(?<![a-z])(?:extension|extn?|x)\.? ?(?=\d)", re.I)
_NUMBER = re.compile(r"(?:[+#*]?[\d(][\d ().-]{0,24})(?: extension \d{1,8})?|extension \d{1,8}")
_DASHES = dict.fromkeys(range(0x2010, 0x2014), "-")
_PLACEHOLDERS = (*get_args(Service), "contact")


def _known_placeholders(wording: str) -> str:
    rest = _PLACEHOLDER.sub(lambda match: "" if match[1] in _PLACEHOLDERS else "{", wording)
    if "{" in rest or "}" in rest:
        raise ValueError(f"the placeholders are {', '.join(f'{{{p}}}' for p in _PLACEHOLDERS)}")
    if contacts_in(wording):
        raise ValueError("put the number under 'contacts', and a placeholder such as {crisis} here")
    return wording


def _names_a_contact(wording: str) -> str:
    if not _PLACEHOLDER.search(wording):
        raise ValueError("it must name a contact, with a placeholder such as {contact}")
    return wording


def _names_the_emergency_contact(wording: str) -> str:
    if "{emergency}" not in wording:
        raise ValueError("it must name {emergency}")
    return wording


_Template = Annotated[Speakable, AfterValidator(_known_placeholders)]
_Referral = Annotated[_Template, AfterValidator(_names_a_contact)]
_Emergency = Annotated[_Template, AfterValidator(_names_the_emergency_contact)]
_Templates = Annotated[tuple[_Template, ...], Field(min_length=1)]
_Referrals = Annotated[tuple[_Referral, ...], Field(min_length=1)]


def _as_dialled(number: object) -> str:
    """YAML reads `#2222` as a comment, so a blank may be a number that was lost."""
    text = _EXTENSION.sub(" extension ", plain(str(number or "")).translate(_DASHES)).strip()
    if not _NUMBER.fullmatch(text):
        raise ValueError('write it as "0123 456" or "ext. 22", in quotes')
    return text


class Contact(Record):
    name: Speakable
    number: Annotated[str | None, BeforeValidator(_as_dialled)] = None
    button: Speakable | None = None  # As in "call the nurse with the red button".
    source: str | None = None

    @property
    def reachable(self) -> bool:
        return bool(self.number or self.button)


class CrisisWording(Record):
    contact: Service
    script: _Referral
    script_third_party: _Referral
    question: _Referrals
    question_third_party: _Referrals
    urgent: _Referrals
    again: _Referrals
    aftercare: _Templates


class Site(Document):
    contacts: dict[Service, Contact]
    topic_contacts: dict[Topic, Contact] = Field(default_factory=dict)
    number_follows: Speakable
    crises: dict[Crisis, CrisisWording]
    again_third_party: _Referrals
    aftercare_third_party: _Templates
    check_in: _Templates
    ask_again: _Template
    ask_after_silence: _Template
    not_pressing: _Template
    unanswered: _Emergency
    false_alarm: _Template
    taken_back: _Template
    emergency_now: _Emergency
    cannot_call: _Template
    calling: _Template
    called: _Templates
    call_failed: _Templates
    english_only: _Template
    english_only_contact: _Emergency
    all_clear: _Templates
    help_has_come: _Templates
    reminder: _Referrals
    topic_referral: _Referrals
    repeat_number: _Referral
    no_number: _Template
    cannot_screen: _Referral
    pardon: _Templates
    opening: _Template

    @model_validator(mode="after")
    def _is_whole(self) -> "Site":
        if set(self.contacts) != set(get_args(Service)) or set(self.crises) != set(CRISES):
            raise ValueError("'contacts' and 'crises' need every key that the default site has")
        return self

    @property
    def numbers(self) -> tuple[str, ...]:
        return tuple(contact.number for contact in self.every_contact if contact.number)

    @property
    def every_contact(self) -> list[Contact]:
        return [*self.contacts.values(), *self.topic_contacts.values()]

    @property
    def first_words(self) -> tuple[str, ...]:
        """The sentence that each crisis script opens with."""
        scripts = (
            self.render(script, "", self.contact_for(crisis), crisis)
            for crisis, words in self.crises.items()
            for script in (words.script, words.script_third_party, words.urgent[0])
        )
        return tuple(dict.fromkeys(lines[0].text for lines in scripts))

    @property
    def opening_lines(self) -> tuple[Line, ...]:
        return tuple(self.render(self.opening, "opening", self.contacts["crisis"], "support"))

    def contact_for(self, crisis: Crisis) -> Contact:
        return self.contacts[self.crises[crisis].contact]

    def question_in(self, line: str) -> Crisis | None:
        """The kind of crisis whose own question `line` holds word for word, if any."""
        heard = as_heard(line)
        for crisis, words in self.crises.items():
            asked = (as_heard(sentences(wording)[-1]) for wording in words.question)
            if any(each in heard for each in asked):
                return crisis
        return None

    def spoken(self, contact: Contact) -> str:
        ways = [f"with {contact.button}"] if contact.button else []
        ways += [f"{self.number_follows} {contact.number}"] if contact.number else []
        return f"{contact.name} {' or '.join(ways)}".strip()

    def render(self, wording: str, cue: str, contact: Contact, settles: Debt) -> list[Line]:
        """The wording's sentences, with {contact} standing for `contact`."""
        known = {str(name): each for name, each in self.contacts.items()} | {"contact": contact}
        lines = []
        for sentence in sentences(wording):
            named = [known[name] for name in _PLACEHOLDER.findall(sentence)]
            text = _PLACEHOLDER.sub(lambda match: self.spoken(known[match[1]]), sentence)
            text, spoken = text[0].upper() + text[1:], tuple(map(self.spoken, named))
            lines.append(Line(text, cue, settles if named else None, spoken, stable_hash(wording)))
        return lines


def load_site(name_or_path: str) -> Site:
    return load(
        Site,
        shipped_or_own("site", "sites", name_or_path),
        shipped("config", "sites", "default.yaml"),
    )
