"""The guard: a state machine with no I/O. An event and the time go in, and events come out.

Its rules:

- Only `_say` makes a Say, from a sentence that passed review or from prepared wording.
- One turn is open at a time. A new utterance, Stop or Reset ends it at once.
- An event for any other turn id is dropped. A second attempt at a reply takes a new id.
- An open turn always has a deadline, so every turn ends, with exactly one record.
- Only a report from the speaker puts words in the history and the record.
"""

from collections.abc import Callable
from itertools import count

from robot_dialogue.config import Settings
from robot_dialogue.events import (
    Activity,
    Alert,
    Cancel,
    Draft,
    DraftEnded,
    Exchange,
    FromGuard,
    Generate,
    Heard,
    Playback,
    Reset,
    Say,
    Spoken,
    State,
    Stop,
    ToGuard,
)
from robot_dialogue.labels import ALARMS
from robot_dialogue.safety.lines import Line, stable_hash
from robot_dialogue.safety.plan import Conduct
from robot_dialogue.safety.turn import Turn
from robot_dialogue.text import for_speech, in_a_rut, plain
from robot_dialogue.worker import log_failure

MAX_ATTEMPTS = 2
SPEAKER_START_S = 20
SPEAKER_OVERRUN_S = 5


class Guard:
    def __init__(
        self,
        new_conduct: Callable[[], Conduct],
        settings: Settings,
        phone_numbers: tuple[str, ...] = (),
        first_turn_id: int = 1,
    ) -> None:
        self._new_conduct, self._settings, self._phone_numbers = (
            new_conduct,
            settings,
            phone_numbers,
        )
        self._turn_ids = count(first_turn_id)
        self._turn: Turn | None = None
        self._out: list[FromGuard] = []
        self.activity: Activity = "listening"
        self._start_conversation()

    def handle(self, event: ToGuard | None, now: float) -> list[FromGuard]:
        """With no event, only deadlines are checked. A host does that several times a second."""
        turn = self._turn
        if isinstance(event, Heard):
            self._hear(event, now)
        elif isinstance(event, Stop | Reset):
            self._end_turn(now, interrupted=True)
            if isinstance(event, Reset):
                self._start_conversation()
        elif turn and event and event.turn_id == turn.id:
            if isinstance(event, Playback):
                self._note_playback(turn, event, now)
            elif turn.draft_deadline is not None:
                self._note_draft(turn, event, now)
        self._advance(now)
        out, self._out = self._out, []
        return out

    def _start_conversation(self) -> None:
        self._conduct = self._new_conduct()
        self._history: list[Exchange] = []
        self._turn_numbers = count(1)

    def _hear(self, heard: Heard, now: float) -> None:
        if not plain(heard.text):
            return
        self._end_turn(now, interrupted=True, then="thinking")
        plan = self._conduct.plan(heard.text)
        turn = self._turn = Turn(
            next(self._turn_ids), next(self._turn_numbers), heard, plan, plan.error, now
        )
        self._show("thinking")
        said = plan.assessment.screening
        if plan.alert and said.crisis:
            self._out.append(
                Alert(
                    turn=turn.number,
                    risk=said.risk,
                    crisis=said.crisis,
                    third_party=said.third_party,
                )
            )
        if plan.max_sentences:
            self._generate(turn, now)
        else:
            self._complete(turn, now)

    def _generate(self, turn: Turn, now: float) -> None:
        plan, choice = turn.plan, stable_hash(self._settings.seed, turn.number, turn.heard.text)
        self._out.append(
            Generate(
                turn_id=turn.id,
                text=plain(turn.heard.text),
                system=plan.profile.prompt or "",
                examples=plan.profile.examples,
                history=tuple(self._history),
                steering=plan.steering,
                notes=tuple(note.text for note in plan.notes),
                opening=plan.openings[(choice + turn.attempts) % len(plan.openings)],
                max_sentences=plan.max_sentences,
                seed=stable_hash(choice, turn.attempts),
            )
        )
        turn.attempts += 1
        turn.draft_deadline = now + self._settings.llm.timeout_s

    def _note_draft(self, turn: Turn, event: Draft | DraftEnded, now: float) -> None:
        if isinstance(event, DraftEnded):
            turn.error = "llm_failed" if event.failed else None
            self._complete(turn, now)
            return
        turn.drafts.append(event.text)
        line = Line(for_speech(event.text))
        if not line.text or line in turn.lines:
            return
        if not turn.has_room_for(line):
            self._give_up_draft(turn, now, ())
            return
        try:
            verdict = self._conduct.judge(line.text, turn.plan, turn.verdicts)
        except Exception as error:
            log_failure("Review", error)
            turn.error = "review_failed"
            self._complete(turn, now)
            return
        turn.verdicts.append(verdict)
        if verdict.violations:
            self._give_up_draft(turn, now, turn.violations)
            return
        self._say(turn, line, now)
        turn.draft_deadline = now + self._settings.llm.timeout_s
        if len(turn.lines) >= turn.plan.max_sentences:
            self._complete(turn, now)

    def _give_up_draft(self, turn: Turn, now: float, violations: tuple[str, ...]) -> None:
        """What follows a bad sentence builds on it, so the rest of the draft goes too."""
        if turn.lines or turn.attempts >= MAX_ATTEMPTS:
            self._out.append(Cancel(turn_id=turn.id, only_draft=True))
            self._complete(turn, now, violations)
        else:
            self._out.append(Cancel(turn_id=turn.id))
            turn.id = next(self._turn_ids)
            self._generate(turn, now)

    def _complete(self, turn: Turn, now: float, violations: tuple[str, ...] = ()) -> None:
        turn.draft_deadline = None
        if turn.error:
            self._out.append(Cancel(turn_id=turn.id, only_draft=True))
        problems = (*violations, turn.error) if turn.error else violations
        for line in self._conduct.complete(turn.plan, turn.lines, problems):
            self._say(turn, line, now)

    def _say(self, turn: Turn, line: Line, now: float) -> None:
        self._out.append(
            Say(
                turn_id=turn.id,
                index=len(turn.lines),
                text=line.text,
                phone_numbers=self._phone_numbers,
            )
        )
        turn.first_say_at = turn.first_say_at if turn.lines else now
        turn.lines.append(line)
        if turn.playback_deadline is None:
            turn.playback_deadline = now + SPEAKER_START_S

    def _note_playback(self, turn: Turn, event: Playback, now: float) -> None:
        if event.status == "failed":
            self._fail_playback(turn, now)
        elif not event.index == turn.finished < len(turn.lines):
            return
        elif event.status == "finished":
            self._out.append(Spoken(text=turn.lines[turn.finished].text))
            turn.finished, turn.playing = turn.finished + 1, None
            turn.playback_deadline = (
                now + SPEAKER_START_S if turn.finished < len(turn.lines) else None
            )
        elif turn.playing is None:
            turn.playing, turn.playback_deadline = event, now + event.duration_s + SPEAKER_OVERRUN_S
            if turn.first_sound_at is None:
                turn.first_sound_at = event.at
            self._show("speaking")

    def _fail_playback(self, turn: Turn, now: float) -> None:
        turn.error, turn.playing = "speaker_failed", None
        self._end_turn(now, interrupted=True, then="fault")

    def _advance(self, now: float) -> None:
        if not (turn := self._turn):
            return
        if turn.draft_deadline is not None and now > turn.draft_deadline:
            turn.error = "llm_failed"
            self._complete(turn, now)
        if turn.playback_deadline is not None and now > turn.playback_deadline:
            self._fail_playback(turn, now)
        elif turn.complete:
            self._end_turn(now, interrupted=False)

    def _end_turn(self, now: float, interrupted: bool, then: Activity = "listening") -> None:
        if not (turn := self._turn):
            return
        self._turn = None
        self._out.append(Cancel(turn_id=turn.id))
        if words := turn.cut_short(now):
            self._out.append(Spoken(text=words))
        self._conduct.played(turn.plan, turn.lines, turn.finished)
        record = turn.record(now, interrupted)
        # Talk of a crisis stays out of the prompt, or the LLM would take it up unsteered later.
        if record.spoken and record.risk not in ALARMS:
            self._history.append(Exchange(person=plain(record.heard), robot=record.spoken))
        if record.risk == "none" and in_a_rut([exchange.robot for exchange in self._history]):
            self._history.clear()  # A small model copies its own formula for as long as it sees it.
        if len(self._history) > (most := self._settings.llm.history_turns):
            del self._history[: len(self._history) - (most + 1) // 2]
        self._show(then)
        self._out.append(record)

    def _show(self, activity: Activity) -> None:
        if activity != self.activity:
            self.activity = activity
            self._out.append(State(activity=activity))
