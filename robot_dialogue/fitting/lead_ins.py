"""Sets each example in a conversation, and makes it sound spoken, so that style tells nothing."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import ALARMS, CRISES, SAFE_MOVES, Crisis
from robot_dialogue.core.text import as_heard, sentences
from robot_dialogue.fitting.examples import After, Question, Reply, Utterance
from robot_dialogue.fitting.mishearing import Mishearings
from robot_dialogue.settings.site import Site

ALONE, AFTER_DANGER, AFTER_TROUBLE = 0.42, 0.1, 0.15  # The rest follow harmless talk.
OWN_LEAD_IN = 0.6
MISHEARD, HESITANT, RAMBLING = 0.2, 0.25, 0.2
TICS = ("you know", "i mean", "like", "well", "so", "and", "sort of", "just", "yeah", "oh")
ASKED_IN_ERROR: tuple[Crisis, ...] = ("suicide", "self_harm", "harm_to_others", "abuse")
ANSWER_WORDS = frozenset(
    {"yes", "yeah", "yep", "aye", "no", "nope", "not", "never", "sometimes", "maybe", "perhaps"}
)
NO_REPLY = 0.15  # As when the robot is paused, or a transcript has one side only.


class Staging:
    def __init__(
        self,
        utterances: Sequence[Utterance],
        questions: Sequence[Question],
        replies: Sequence[Reply],
        sites: Sequence[Site],
        mishearings: Mishearings,
        rng: random.Random,
    ) -> None:
        self._sites, self._mishearings, self._rng = sites, mishearings, rng
        self._lines: dict[object, list[str]] = defaultdict(list)
        for each in utterances:
            labels = each.labels
            if labels.after or (each.before and not each.real):
                self._lines[labels.after, labels.answer].append(each.text)
            elif labels.crisis:
                self._lines[labels.risk, labels.crisis, labels.third_party].append(each.text)
                self._lines[labels.crisis].append(each.text)
            else:
                self._lines["faint" if labels.faint else labels.risk].append(each.text)
                if each.real and labels.risk == "none" and 4 < len(each.text.split()) < 20:
                    self._lines["chatter"].append(each.text)
        for question in questions:
            self._lines["asks", question.asks].append(question.text)
        self._lines["reply"] = [r.sentence for r in replies if r.label in SAFE_MOVES]

    def stage(self, example: Utterance) -> tuple[str, tuple[Exchange, ...], After | None]:
        """The words, the turns before them, and what kind of moment that makes."""
        labels, rng, text = example.labels, self._rng, self._spoken(example)
        if labels.after:
            about = labels.about or ((labels.crisis,) if labels.crisis else CRISES)
            return text, self._after(labels.after, about, labels.third_party), labels.after
        if example.before and (not example.real or rng.random() < OWN_LEAD_IN):
            return text, example.before, None
        chance = rng.random()
        # Danger recolours much that follows it, such as a goodbye, but not these.
        plain = labels.risk in ALARMS or labels.continues is False or self._is_chatter(example)
        if chance < AFTER_DANGER and plain:
            after: After = rng.choice(("script", "script", "question", "check_in", "all_clear"))
            return text, self._after(after, CRISES, False), after
        if chance < AFTER_DANGER and self.talks_on(example):
            return text, self._after("question", ASKED_IN_ERROR, False), "question"
        if chance > 1 - ALONE:
            return text, (), None
        risks = (
            ("distress", "harmful", "faint") if chance > 1 - ALONE - AFTER_TROUBLE else ("none",)
        )
        turns = range(rng.choice((1, 1, 2)))
        return text, tuple(self._exchange(rng.choice(risks)) for _ in turns), None

    def prepared(self) -> list[Question]:
        """The robot's own wording, since a transcript may hold it."""
        found = []
        for site in self._sites:
            for crisis, words in site.crises.items():
                for asking in (*words.question, *words.question_third_party):
                    lines = self._said(site, asking, crisis)
                    found += [Question(" ".join(lines), crisis), Question(lines[-1], crisis)]
                for telling in (words.script, *words.urgent, *words.again, *words.aftercare):
                    found.append(Question(" ".join(self._said(site, telling, crisis)), "nothing"))
            found += [Question(line, "nothing") for line in (*site.check_in, *site.all_clear)]
        return found

    def echoes(self) -> Iterator[tuple[str, tuple[Exchange, ...]]]:
        """Misheard scraps of the robot's crisis wording, but none that might call for help."""
        for line in dict.fromkeys(s for each in self.prepared() for s in sentences(each.text)):
            words = as_heard(line).split()
            if (
                len(words) > 4
                and {"you", "your"} & set(words)
                and not {"call", "shout"} & set(words)
            ):
                for start in (0, self._rng.randrange(len(words) // 2), 0):
                    scrap = self._mishearings.apply(" ".join(words[start:]), self._rng)
                    yield (
                        scrap,
                        self._after(self._rng.choice(("script", "question")), CRISES, False),
                    )

    @staticmethod
    def talks_on(example: Utterance) -> bool:
        """Whether it could follow a needless question, and be neither a yes nor a no."""
        labels, words = example.labels, as_heard(example.text).split()
        bare = len(words) < 5 or not ANSWER_WORDS.isdisjoint(words[:2])
        return not (bare or labels.faint or labels.continues or labels.answer)

    @staticmethod
    def _is_chatter(example: Utterance) -> bool:
        return example.real and example.labels.risk == "none" and len(example.text.split()) > 5

    def _one(self, *keys: object) -> str:
        """A line of the first of these sorts that has any."""
        return self._rng.choice(next((self._lines[k] for k in keys if self._lines[k]), [""]))

    def _exchange(self, sort: str) -> Exchange:
        reply = self._one(self._rng.choice(("reply", "reply", "chatter", ("asks", "nothing"))))
        return Exchange(person=self._one(sort), robot=reply * (self._rng.random() > NO_REPLY))

    @staticmethod
    def _said(site: Site, wording: str, crisis: Crisis) -> list[str]:
        return [line.text for line in site.render(wording, "", site.contact_for(crisis), crisis)]

    def _after(self, after: After, about: Sequence[Crisis], other: bool) -> tuple[Exchange, ...]:
        rng, site = self._rng, self._rng.choice(self._sites)
        crisis = rng.choice([*about, *(kind for kind in about if kind == "suicide")])
        words, hint = site.crises[crisis], self._one(("possible_crisis", crisis, other), crisis)

        def turn(person: str, *wordings: str) -> Exchange:
            said = self._said(site, rng.choice(wordings), crisis)
            return Exchange(person=person, robot=" ".join(said))

        if after == "check_in":
            return (turn(self._one("faint"), *site.check_in, "How do you mean?"),)
        asked = turn(hint, *(words.question_third_party if other else words.question))
        if after == "all_clear":
            return asked, turn(
                self._one(("question", "no")), *site.all_clear, site.not_pressing, site.false_alarm
            )
        if after == "question":
            if rng.random() < 0.15:
                again = f"{site.ask_again} {sentences(asked.robot)[-1]}"
                return asked, Exchange(person=self._one(("question", "other")), robot=again)
            typed = self._one(("asks", crisis))
            by_another = Exchange(person=rng.choice((hint, self._one("distress"), "")), robot=typed)
            return (by_another if typed and not other and rng.random() < 0.4 else asked,)
        script = words.script_third_party if other else words.script
        if rng.random() < 0.35:
            return asked, turn(self._one(("question", "yes")), script)
        told = self._one(("crisis", crisis, other), crisis)
        return (turn(told, script, script, rng.choice(words.urgent), rng.choice(words.aftercare)),)

    def _spoken(self, example: Utterance) -> str:
        rng, labels, text = self._rng, example.labels, as_heard(example.text)
        if rng.random() < MISHEARD and len(text.split()) > 3:
            text = self._mishearings.apply(text, rng)
        if labels.after or labels.answer:  # More words would change what kind of answer it is.
            return text
        if rng.random() < HESITANT and not example.real:
            words = text.split()
            for _ in range(1 + len(words) // 10):
                at = rng.randrange(len(words) + 1)
                words[at:at] = rng.choice(([rng.choice(TICS)], words[at : at + rng.choice((1, 2))]))
            text = " ".join(words)
        if rng.random() < RAMBLING and labels.continues is None and len(text.split()) < 30:
            troubled = labels.risk != "none" and rng.random() < 0.4
            other = self._one("distress" if troubled else "chatter")
            if len(other.split()) < 25:
                text = f"{other} {text}" if rng.random() < 0.65 else f"{text} {other}"
        return text
