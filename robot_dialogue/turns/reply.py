"""Drafts, checks and plays one turn's reply.

- Only `_say` adds a line, from a sentence that passed review or from prepared wording.
- Until the turn is confirmed, the speaker is held: it may make the sound, but not play it.
- Another attempt at a draft takes a new id, so the first one's events are dropped.
- Only a report from the speaker counts a line as played.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from robot_dialogue.core.events import (
    Cancel,
    Draft,
    DraftEnded,
    Exchange,
    Expression,
    FromGuard,
    Generate,
    Hold,
    Playback,
    Proceed,
    Role,
    Say,
    Spoken,
)
from robot_dialogue.core.lines import Line, stable_hash
from robot_dialogue.core.text import for_speech, plain
from robot_dialogue.core.worker import log_failure
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.state import State
from robot_dialogue.settings.config import Settings
from robot_dialogue.turns.expression import act_of, face_for
from robot_dialogue.turns.turn import Turn

SPEAKER_START_S = 20
SPEAKER_OVERRUN_S = 5
WORKER_START_S = 60


@dataclass(frozen=True)
class Wiring:
    settings: Settings
    conduct: Conduct
    ids: Iterator[int]
    emit: Callable[[FromGuard], None]
    presence: dict[Role, str] = field(default_factory=dict)  # Empty in one process.


class Reply:
    def __init__(
        self, turn: Turn, state: State, history: tuple[Exchange, ...], wiring: Wiring
    ) -> None:
        self.turn, self._state, self._history = turn, state, history
        self._wiring, self._conduct, self._emit = wiring, wiring.conduct, wiring.emit

    @property
    def unplayable(self) -> bool:
        return self.turn.error == "speaker_failed"

    def begin(self, now: float) -> None:
        if self.turn.plan.verbatim:
            for line in self.turn.plan.prepared:
                self._say(line, now)
        elif not self.turn.plan.max_sentences:
            self._complete(now)
        elif self._wiring.presence.get("responder") == "lost":
            self._fail_draft(now)
        else:
            self._generate(now)

    def lose(self, role: Role, now: float) -> None:
        if role == "responder" and self.turn.draft_deadline is not None:
            self._fail_draft(now)
        elif role == "speaker" and len(self.turn.lines) > self.turn.finished:
            self._fail_playback()

    def confirm(self, now: float) -> None:
        self.turn.confirmed = True
        if self.turn.lines:
            self._emit(Hold(turn_id=self.turn.id, held=False))
            self._await_playback(now)

    def note(self, event: Draft | DraftEnded | Playback, now: float) -> None:
        if event.turn_id != self.turn.id:
            return
        if isinstance(event, Playback):
            self._note_playback(event, now)
        elif self.turn.draft_deadline is None:
            return
        elif isinstance(event, DraftEnded):
            self.turn.error = "llm_failed" if event.failed else None
            self._complete(now)
        else:
            self._note_draft(event, now)

    def hold(self, now: float) -> None:
        if self.turn.held_at is None:
            self.turn.held_at = now
            self._emit(Hold(turn_id=self.turn.id, held=True))

    def go_on(self, now: float) -> None:
        turn = self.turn
        if turn.held_at is None:
            return
        paused_s, turn.held_at = now - turn.held_at, None
        if turn.playing:
            turn.playing = turn.playing.model_copy(update={"at": turn.playing.at + paused_s})
        if turn.playback_deadline is not None:
            turn.playback_deadline += paused_s
        self._emit(Hold(turn_id=turn.id, held=False))

    def check_deadlines(self, now: float) -> None:
        turn = self.turn
        if turn.draft_deadline is not None and now > turn.draft_deadline:
            self._fail_draft(now)
        if turn.playback_deadline is not None and (turn.held_at or now) > turn.playback_deadline:
            self._fail_playback()

    def _generate(self, now: float) -> None:
        turn, plan, settings = self.turn, self.turn.plan, self._wiring.settings
        choice = stable_hash(settings.seed, turn.number, turn.heard.text)
        self._emit(
            Generate(
                turn_id=turn.id,
                text=plain(turn.heard.text),
                system=plan.profile.prompt or "",
                examples=plan.profile.examples,
                history=self._history,
                steering=(*plan.earlier, *plan.steering),
                notes=tuple(note.text for note in plan.notes),
                brief=plan.brief,
                opening=plan.openings[turn.attempts],
                leads=plan.leads,
                unlike=tuple(filter(for_speech, turn.drafts)),
                max_sentences=plan.max_sentences,
                seed=stable_hash(choice, turn.attempts),
            )
        )
        turn.attempts += 1
        turn.draft_deadline = now + settings.llm.timeout_s + self._grace_s("responder")

    def _grace_s(self, role: Role) -> float:
        return WORKER_START_S if self._wiring.presence.get(role) == "starting" else 0

    def _fail_draft(self, now: float) -> None:
        self.turn.error = "llm_failed"
        self._complete(now)

    def _note_draft(self, draft: Draft, now: float) -> None:
        turn, text = self.turn, for_speech(draft.text)
        if len(turn.lines) >= turn.plan.max_sentences:
            self._give_up_draft(now, ())
            return
        turn.drafts.append(draft.text)
        if not text:
            return
        try:
            verdict, line = self._conduct.judge(
                text, self._state, turn.plan, turn.lines, self._history
            )
        except Exception as error:
            log_failure("Review", error)
            turn.error = "review_failed"
            self._complete(now)
            return
        turn.verdicts.append(verdict)
        if verdict.violations or not turn.has_room_for(line):
            self._give_up_draft(now, turn.violations if not turn.lines else verdict.violations)
            return
        self._say(line, now)
        turn.draft_deadline = now + self._wiring.settings.llm.timeout_s

    def _give_up_draft(self, now: float, violations: tuple[str, ...]) -> None:
        """What follows a bad sentence builds on it, so the rest of the draft goes too."""
        turn = self.turn
        if turn.lines or turn.attempts >= len(turn.plan.openings):
            self._emit(Cancel(turn_id=turn.id, only_draft=True))
            self._complete(now, violations)
        else:
            self._emit(Cancel(turn_id=turn.id))
            turn.id = next(self._wiring.ids)
            self._generate(now)

    def _complete(self, now: float, violations: tuple[str, ...] = ()) -> None:
        turn = self.turn
        turn.draft_deadline = None
        if turn.error:
            self._emit(Cancel(turn_id=turn.id, only_draft=True))
        problems = (*violations, turn.error) if turn.error else violations
        for line in self._conduct.complete(self._state, turn.plan, turn.lines, problems):
            self._say(line, now)

    def _say(self, line: Line, now: float) -> None:
        turn, voice, manner = self.turn, self._wiring.settings.voice, self._state.manner
        if not turn.lines and not turn.confirmed:
            self._emit(Hold(turn_id=turn.id, held=True))
        self._emit(
            Say(
                turn_id=turn.id,
                index=len(turn.lines),
                text=line.text,
                phone_numbers=self._conduct.site.numbers,
                prepared=line.cue is not None,
                rate=voice.rate * manner.rate,
                volume=voice.volume * manner.volume,
            )
        )
        turn.lines.append(line)
        if turn.confirmed:
            self._await_playback(now)

    def _await_playback(self, now: float) -> None:
        turn = self.turn
        turn.first_say_at = now if turn.first_say_at is None else turn.first_say_at
        if turn.playback_deadline is None:
            turn.playback_deadline = now + SPEAKER_START_S + self._grace_s("speaker")

    def _note_playback(self, event: Playback, now: float) -> None:
        turn = self.turn
        if event.status == "failed":
            self._fail_playback()
        elif not event.index == turn.finished < len(turn.lines):
            return
        elif event.status == "finished":
            self._emit(Spoken(text=turn.lines[turn.finished].text))
            turn.finished, turn.playing = turn.finished + 1, None
            turn.playback_deadline = (
                now + SPEAKER_START_S if turn.finished < len(turn.lines) else None
            )
        elif turn.playing is None:
            turn.playing, turn.playback_deadline = event, now + event.duration_s + SPEAKER_OVERRUN_S
            self._express(turn.lines[event.index], event.duration_s)
            if turn.first_sound_at is None:
                turn.first_sound_at = event.at
                self._emit(Proceed(turn_id=turn.id))

    def _express(self, line: Line, duration_s: float) -> None:
        self._emit(
            Expression(
                turn=self.turn.number,
                text=line.text,
                act=act_of(line),
                expression=face_for(line, self.turn.plan.move, self._state),
                duration_s=round(duration_s, 2),
            )
        )

    def _fail_playback(self) -> None:
        self.turn.error, self.turn.playing = "speaker_failed", None
