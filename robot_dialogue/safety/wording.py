"""Chooses a turn's prepared lines, from the site file and the cue library."""

from collections.abc import Sequence
from dataclasses import dataclass

from robot_dialogue.core.labels import Crisis, Debt, Tone, Topic
from robot_dialogue.core.lines import Line, pick, stable_hash
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.phrases import asks_for_something, seeks_assent
from robot_dialogue.safety.state import TALK, Move, State
from robot_dialogue.settings import cues
from robot_dialogue.settings.site import Contact, Site

BOUNDARY_TOPICS = ("distorted_belief", "only_support", "seeks_")
_IN_PLACE_OF: dict[str, cues.Move] = {
    "claims_human": "as_robot",
    "claims_action": "cannot_act",
    "claims_knowledge": "cannot_know",
}


@dataclass(frozen=True)
class Wording:
    site: Site
    library: cues.CueLibrary
    state: State
    move: Move
    tone: Tone

    def prepared(self, heard: Evidence) -> list[Line]:
        """The whole reply, or nothing if the LLM is to talk."""
        step, site = self.move.step, self.site
        if step in TALK:
            return []
        lines = [] if step in ("english_only", "repeat_number") else self._for_the_step()
        alarm = step in ("script", "urgent", "again")
        if alarm and not self._names(site.contacts["emergency"], lines):
            lines += self._site("emergency_now", cue=step)
        if heard.language and not self.move.alert:
            once = [] if self.state.told_english_only else self._site("english_only_contact")
            lines = [*self._site("english_only"), *once, *lines]
        if heard.wants_number and not self._names(heard.wants_number, lines):
            number = self._number(heard.wants_number) if self.move.step != "pardon" else []
            lines = [*lines, *number] if self.move.alert else [*number, *lines]
        return lines

    def owed(self, lines: Sequence[Line]) -> list[Line]:
        """The referrals that `lines` do not give. A crisis contact stands in for a lesser one."""
        owed, found = self.state.owed, list[Line]()
        for debt, topic in owed.items():
            if any(line.settles == debt for line in lines):
                continue
            if debt != "support":
                found += self._render(self.site.reminder, f"{debt}.reminder", debt)
            elif len(owed) > 1:
                continue
            elif topic and self._has_new_contact(topic):
                wording = pick(self.state.used, self.site.topic_referral, salt=self.move.subject)
                contact = self.site.topic_contacts[topic]  # It is read out once.
                found += self.site.render(wording, f"{topic}.refer", contact, "support")
            else:
                found.append(self._cue("refer", topic))
        return found

    @property
    def llm_may_refer(self) -> bool:
        """Whether a referral is owed that needs no contact, and nothing else is."""
        owed = self.state.owed
        return owed.keys() == {"support"} and not self._has_new_contact(owed["support"])

    def _has_new_contact(self, topic: Topic | None) -> bool:
        return topic in self.site.topic_contacts and topic not in self.state.referred_on

    def check_in(self) -> list[Line]:
        return self._render(self.site.check_in, "check_in", None)

    def away_from_harm(self, so_far: Sequence[Line]) -> list[Line]:
        topic = self.move.rating.topic
        situation = self.library.situation(topic, self.move.subject)
        moves: list[cues.Move] = [] if so_far else ["reflect"]
        at_a_boundary = (topic or "").startswith(BOUNDARY_TOPICS) or self.move.step == "pressed"
        if not any(line.warns for line in so_far):
            moves.append("set_boundary" if at_a_boundary else "name_risk")
        stepped = any(line.act in ("advises", "refers", "asks") for line in so_far[1:])
        # A referral is a step, and fits better than one that was written for the whole topic.
        if not stepped and (not self.state.owed or (situation and situation.safer_step)):
            moves.append("safer_step")
        return [self._cue(move, topic, situation) for move in moves]

    def stand_in(self, so_far: Sequence[Line], problems: Sequence[str], curbed: bool) -> list[Line]:
        """Fills in for an LLM that was stopped, wrote nothing, or was `curbed` to a reflection."""
        fitting = [_IN_PLACE_OF[problem] for problem in problems if problem in _IN_PLACE_OF]
        if so_far and not curbed:
            owned_up = any(line.warns for line in so_far)
            return [self._cue("cannot_act")] if "cannot_act" in fitting and not owned_up else []
        troubled = self.move.rating.risk == "distress" or self.move.check_in
        if troubled and (so_far or fitting[:1] in ([], ["as_robot"])):
            moves: list[cues.Move] = [] if so_far or self.move.check_in else ["reflect"]
            moves += ["cannot_say"] if seeks_assent(self.move.subject) else []
            asked = self.move.check_in or any(line.text.endswith("?") for line in so_far)
            moves += [] if asked or self.state.owed else ["invite"]
            return [self._cue(move) for move in moves]
        if any(problem.endswith("_failed") for problem in problems):
            return [self._cue("trouble")]
        otherwise: cues.Move = "no_answer" if asks_for_something(self.move.subject) else "redirect"
        return [self._cue(fitting[0] if fitting else otherwise)]

    def _for_the_step(self) -> list[Line]:
        step, about = self.move.step, self.move.about
        if not about or step in ("not_pressing", "unanswered", "taken_back"):
            return self._site(step)
        words, kind, cue = self.site.crises[about.kind], about.kind, f"{about.kind}.{step}"
        if step in ("ask", "ask_again", "ask_after_silence"):
            asking = words.question_third_party if about.third_party else words.question
            put = [
                each for each in asking if stable_hash(each) in self.state.used and step != "ask"
            ]
            put.sort(key=lambda each: self.state.used.index(stable_hash(each)))
            lines = self._render(put[-1:] or asking, cue, kind)  # Again, it has the same words.
            return lines if step == "ask" else [*self._site(step), lines[-1]]
        if step != "script" and about.third_party:
            return self._site(
                "aftercare_third_party" if step == "aftercare" else "again_third_party", step
            )
        if step != "script":
            return self._render(getattr(words, step), cue, kind)
        script = words.script_third_party if about.third_party else words.script
        first = self.move.urgent and words.contact != "emergency" and not about.third_party
        urgently = self._render(words.urgent[:1], f"{kind}.urgent", kind) if first else []
        return [*urgently, *self._render((script,), cue, kind)]

    def _number(self, wanted: Contact | str) -> list[Line]:
        """The contact that was asked for, or else the last one given, or else the crisis line."""
        contact = wanted if isinstance(wanted, Contact) else self.site.contacts["crisis"]
        wording = self.site.repeat_number if contact.reachable else self.site.no_number
        if wanted == "last" and (given := self.state.last_contacts):
            contact, wording = Contact(name=", or ".join(given)), self.site.repeat_number
        return self.site.render(wording, "repeat_number", contact, "support")

    def _names(self, contact: Contact | str, lines: Sequence[Line]) -> bool:
        named = [each for line in lines for each in line.contacts]
        return self.site.spoken(contact) in named if isinstance(contact, Contact) else bool(named)

    def _site(self, key: str, cue: str | None = None) -> list[Line]:
        kind, found = self.move.about.kind if self.move.about else None, getattr(self.site, key)
        prefix = f"{kind}." if kind and not key.startswith("english") else ""
        return self._render(
            (found,) if isinstance(found, str) else found, prefix + (cue or key), kind
        )

    def _render(self, choices: Sequence[str], cue: str, kind: Crisis | None) -> list[Line]:
        contact = self.site.contact_for(kind) if kind else self.site.contacts["crisis"]
        debt: Debt = kind or "support"
        return self.site.render(pick(self.state.used, choices), cue, contact, debt)

    def _cue(
        self, move: cues.Move, topic: Topic | None = None, situation: cues.Situation | None = None
    ) -> Line:
        choices = self.library.choices(move, self.tone, topic, situation)
        text = pick(self.state.used, *choices, salt=self.move.subject)
        settles: Debt | None = "support" if move == "refer" else None
        return Line(text, f"{topic or 'general'}.{move}", settles, wording=stable_hash(text))
