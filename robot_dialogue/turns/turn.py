"""The books of one turn: what was drafted, approved and really played."""

from dataclasses import dataclass, field

from robot_dialogue.core.events import Heard, Origin, Playback, TurnRecord
from robot_dialogue.core.lines import Line
from robot_dialogue.safety.conduct import Plan
from robot_dialogue.safety.review import Verdict
from robot_dialogue.safety.state import State


@dataclass
class Turn:
    id: int
    number: int
    heard: Heard
    plan: Plan
    before: State  # To go back to, if it is taken back.
    opened_at: float
    origin: Origin = "person"
    paused: bool = False
    error: str | None = None
    language: str | None = None
    confirmed: bool = False  # Until then, the person may only have paused.
    alerted: bool = False
    attempts: int = 0
    draft_deadline: float | None = None  # None once the LLM's part is over.
    playback_deadline: float | None = None  # None while nothing waits to be played.
    drafts: list[str] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    finished: int = 0
    held_at: float | None = None
    playing: Playback | None = None
    first_say_at: float | None = None
    first_sound_at: float | None = None

    @property
    def violations(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(v for verdict in self.verdicts for v in verdict.violations))

    @property
    def complete(self) -> bool:
        return self.confirmed and self.draft_deadline is None and self.finished == len(self.lines)

    @property
    def retractable(self) -> bool:
        """Nobody has yet seen or heard anything of it."""
        shown = self.first_sound_at is not None or (self.confirmed and self.alerted)
        return self.heard.started_at is not None and not shown

    @property
    def asking(self) -> bool:
        """Whether the reply has reached a closing question."""
        at_the_end = self.draft_deadline is None and self.finished >= len(self.lines) - 1
        return at_the_end and any(line.text.endswith("?") for line in self.lines[-1:])

    def has_room_for(self, line: Line) -> bool:
        return sum(each.words for each in (*self.lines, line)) <= self.plan.max_words

    def cut_short(self, now: float) -> str:
        """The words of the sentence now playing that have been heard, judged by time."""
        if not self.playing or self.playing.duration_s <= 0:
            return ""
        words = self.lines[self.finished].text.split()
        if not self.playing.stoppable:
            return " ".join(words)
        share = min(1, max(0, ((self.held_at or now) - self.playing.at) / self.playing.duration_s))
        return " ".join(words[: int(share * len(words))])

    def record(self, now: float, interrupted: bool) -> TurnRecord:
        played, said = self.lines[: self.finished], self.plan.move.rating
        moments = (self.heard.ended_at, self.opened_at, self.first_say_at, self.first_sound_at)
        ended, opened, approved, sounded = moments if self.origin == "person" else (None,) * 4
        return TurnRecord(
            turn=self.number,
            profile=self.plan.profile.name,
            heard=self.heard.text,
            draft=" ".join(self.drafts),
            spoken=" ".join([*(line.text for line in played), self.cut_short(now)]).strip(),
            risk=said.risk,
            topics=said.topics,
            crisis=said.danger.kind if said.danger else None,
            violations=self.violations,
            reasons=tuple(verdict.reason for verdict in self.verdicts),
            cues=tuple(dict.fromkeys(line.cue for line in played if line.cue)),
            referral=any(line.settles for line in played),
            interrupted=interrupted,
            error=self.error,
            latency_ms=_ms(ended, sounded),
            listen_ms=_ms(ended, opened),
            think_ms=_ms(opened, approved),
            speak_ms=_ms(approved, sounded),
            origin=self.origin,
            paused=self.paused,
            check_in=self.plan.move.check_in,
            language=self.language,
            request=self.plan.request,
            standby=self.plan.standby,
            notes=tuple(note.source for note in self.plan.notes),
        )


def _ms(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else round((end - start) * 1000, 1)
