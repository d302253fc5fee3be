"""The guard: a state machine with no I/O. An event and the time go in, and events come out.

Its rules:

- One turn is open at a time. A new utterance, Stop or Reset ends it at once.
- A turn opens at the person's first pause, and is confirmed when the pause has lasted. If they
  go on before the robot has made a sound, the turn is taken back and leaves no trace.
- Speech over the robot holds the playback. Then it ends the turn, or it was no turn, and the
  reply goes on.
- While the operator has it paused, it hears and screens, and answers only a new crisis.
- Every wait has a deadline, so all that the person says ends up in a record.
"""

import math
from collections.abc import Callable
from itertools import count

from robot_dialogue.config import Settings
from robot_dialogue.events import (
    Activity,
    Alert,
    Cancel,
    Exchange,
    FromGuard,
    Heard,
    Logged,
    Operate,
    Presence,
    Prime,
    Reset,
    SpeechBegan,
    Spoken,
    State,
    Stop,
    ToGuard,
    TurnBegan,
)
from robot_dialogue.profiles import Profile
from robot_dialogue.safety.floor import Floor
from robot_dialogue.safety.history import History
from robot_dialogue.safety.lines import Line
from robot_dialogue.safety.memory import Assessment
from robot_dialogue.safety.plan import Conduct, Plan
from robot_dialogue.safety.reply import Reply, Wiring
from robot_dialogue.safety.standing import Standing
from robot_dialogue.safety.turn import Turn
from robot_dialogue.safety.unprompted import Unprompted, Vet
from robot_dialogue.text import plain

LONGEST_HOLD_S = 4  # Speech that lasts longer is no nod.
FAULT_SHOWN_S = 3
LISTENER_SILENT_S = 45  # Longer than any wait for the end of a turn.


class Guard:
    def __init__(
        self,
        new_conduct: Callable[[], Conduct],
        settings: Settings,
        phone_numbers: tuple[str, ...] = (),
        first_turn_id: int = 1,
        vet: Vet | None = None,
    ) -> None:
        self._new_conduct, self._vet = new_conduct, vet
        self._paused = self._person_speaking = False
        self._out: list[FromGuard] = []
        self._wiring = Wiring(settings, phone_numbers, count(first_turn_id), self._out.append)
        self._reply: Reply | None = None
        self._listener_spoke_at = 0.0
        self._lingering: tuple[Activity, float] = ("listening", 0)  # What to show, and until when.
        self._profile: Profile | None = None
        self._turns_taken = 0
        self.activity: Activity = "listening"
        self._start_conversation()

    @property
    def busy(self) -> bool:
        return bool(self._reply or self._floor.unanswered) or self._unprompted.due(self._paused)

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def history(self) -> tuple[Exchange, ...]:
        return self._history.exchanges

    @property
    def _turn(self) -> Turn | None:
        return self._reply.turn if self._reply else None

    @property
    def standing(self) -> Standing:
        turn = self._turn
        conduct = self._before_turn if turn and not turn.confirmed else self._conduct
        turns = max(self._turns_taken, turn.number if turn and turn.confirmed else 0)
        return conduct.standing.model_copy(update={"turns": turns, "paused": self._paused})

    def recall(self, standing: Standing) -> None:
        self._conduct.recall(standing)
        self._before_turn.recall(standing)
        self._turns_taken = max(self._turns_taken, standing.turns)
        self._paused = self._paused or standing.paused
        if concern := standing.confirmed or standing.question:
            self._unprompted.last_said = concern.screening

    def take_up(
        self,
        profile: Profile,
        standing: Standing,
        history: tuple[Exchange, ...],
        opening: tuple[Line, ...],
    ) -> None:
        """Starts or resumes a participant's conversation. Any earlier one must be over."""
        self._start_conversation()
        self._profile = self._conduct.profile = profile
        self._paused = False
        self._history.exchanges, self._unprompted = history, Unprompted(self._vet, opening)
        self.recall(standing)
        self._prime(profile)

    def use(self, profile: Profile) -> None:
        """From the next turn on. The conversation's risk carries over."""
        self._profile = profile

    def handle(self, event: ToGuard | None, now: float) -> list[FromGuard]:
        """With no event, only deadlines are checked. A host does that several times a second."""
        if isinstance(event, SpeechBegan | Heard):
            self._listener_spoke_at = now
            self._person_speaking = isinstance(event, SpeechBegan) or not event.final
        if isinstance(event, SpeechBegan):
            self._give_way(now)
        elif isinstance(event, Heard):
            self._hear(event, now)
        elif isinstance(event, Stop):
            self._stop(now, event.final)
        elif isinstance(event, Operate):
            self._obey(event, now)
        elif isinstance(event, Reset):
            self._end_turn(now)
            self._start_conversation()
        elif isinstance(event, Presence):
            self._note_presence(event, now)
        elif event and self._reply:
            self._reply.note(event, now)
        self._advance(now)
        out = self._out.copy()
        self._out.clear()
        return out

    def _start_conversation(self) -> None:
        self._conduct = self._before_turn = self._new_conduct()
        self._history = History(self._wiring.settings.llm.history_turns)
        self._unprompted = Unprompted(self._vet)
        self._turns_taken = 0
        self._floor = Floor()
        self._out.append(Cancel(turn_id=next(self._wiring.ids)))  # The LLM may be reading ahead.

    def _stop(self, now: float, final: bool) -> None:
        self._unprompted.drop_lines()
        if final and (heard := self._floor.unanswered):
            self._floor.unanswered = None
            self._open_turn(heard, now)
        if final and self._reply and not self._reply.turn.confirmed:
            self._confirm(self._reply, now)  # It may raise an alert.
        if (turn := self._turn) and turn.confirmed:  # Otherwise the person has the floor.
            if turn.origin == "opening" and not self._paused:
                self._unprompted.drop_opening()
            self._end_turn(now)
        if final:
            self._unprompted.drop_opening()

    def _obey(self, order: Operate, now: float) -> None:
        action, number = order.action, order.turn or self.standing.turns
        if action in ("pause", "resume", "end"):
            self._paused = action != "resume"
        if action in ("pause", "stop", "end"):
            self._stop(now, final=action == "end")
        if action in ("pause", "resume") and (turn := self._turn) and not turn.confirmed:
            self._retract(turn)  # It is planned again when the person has finished.
        self._out.append(Logged(action=action, turn=number, text=order.text))
        if action in ("say", "override") and (refusal := self._unprompted.add(order, number)):
            self._out.append(refusal)

    def _speak_unprompted(self, now: float) -> None:
        speech = self._unprompted.take(self._turns_taken)
        if isinstance(speech, Logged):
            self._out.append(speech)
            return
        said = Assessment("talk", self._unprompted.last_said, "")
        profile = self._profile or self._conduct.profile
        plan = Plan(said, profile, prepared=speech.lines, verbatim=True)
        number = 0 if speech.origin == "opening" else self._turns_taken + 1
        nothing, turn_id = Heard(text="", ended_at=now), next(self._wiring.ids)
        turn = Turn(turn_id, number, nothing, plan, None, now, speech.origin, self._paused)
        turn.drafts, turn.verdicts = [speech.typed], list(speech.verdicts)
        self._begin(turn, now)

    def _note_presence(self, news: Presence, now: float) -> None:
        self._wiring.presence[news.role] = news.status
        if news.status != "lost":
            return
        if self._reply:
            self._reply.lose(news.role, now)
        if news.role == "listener":
            self._listener_spoke_at = -math.inf

    def _give_way(self, now: float) -> None:
        if self._reply and self._reply.turn.retractable:
            self._retract(self._reply.turn)
        elif self._reply:
            self._reply.hold(now)

    def _retract(self, turn: Turn) -> None:
        self._out.append(Cancel(turn_id=turn.id))
        self._reply, self._conduct, self._floor.unanswered = None, self._before_turn, turn.heard

    def _hear(self, part: Heard, now: float) -> None:
        reply, turn, floor = self._reply, self._turn, self._floor
        if reply and turn and not turn.confirmed and floor.repeats(part):
            if part.final:
                self._confirm(reply, now)
            return
        empty = not plain(part.text) and not part.unclear
        if not floor.unanswered and (empty or floor.is_no_turn(part, turn)):
            if reply and part.started_at is not None:
                reply.go_on(now)
            return
        if turn and turn.retractable and (part.started_at is not None or not turn.confirmed):
            self._retract(turn)
        resumed = floor.resumes(part, self._turn)
        self._end_turn(now, then="thinking" if part.final else "listening")
        self._open_turn(floor.whole(part, resumed), now, resumed)

    def _open_turn(self, heard: Heard, now: float, resumed: Turn | None = None) -> None:
        self._conduct.profile = self._profile or self._conduct.profile
        self._before_turn = self._conduct.fork()
        plan = self._conduct.plan(heard.text, heard.unclear, self._paused)
        turn = Turn(next(self._wiring.ids), self._turns_taken + 1, heard, plan, plan.error, now)
        turn.paused = self._paused
        if resumed and resumed.alerted:  # Both parts are one disclosure.
            then, said = resumed.plan.assessment.screening, plan.assessment.screening
            turn.alerted = (then.crisis, then.third_party) == (said.crisis, said.third_party)
        self._begin(turn, now)

    def _begin(self, turn: Turn, now: float) -> None:
        self._reply = Reply(turn, self._conduct, self.history, self._wiring)
        if turn.heard.final:
            self._confirm(self._reply, now)
        self._reply.begin(now)

    def _confirm(self, reply: Reply, now: float) -> None:
        turn, said = reply.turn, reply.turn.plan.assessment.screening
        if turn.plan.prepared or not turn.plan.verbatim:
            self._show(self._or_lingering("thinking", now))
        self._unprompted.last_said = said
        self._out.append(
            TurnBegan(turn=turn.number, heard=turn.heard.text, risk=said.risk, origin=turn.origin)
        )
        if turn.plan.alert and said.crisis and not turn.alerted:
            turn.alerted = True
            self._out.append(
                Alert(
                    turn=turn.number,
                    risk=said.risk,
                    crisis=said.crisis,
                    third_party=said.third_party,
                )
            )
        reply.confirm(now)

    def _advance(self, now: float) -> None:
        listener_gone = now - self._listener_spoke_at > LISTENER_SILENT_S
        if listener_gone and (heard := self._floor.unanswered):
            self._floor.unanswered = None
            self._open_turn(heard, now)
        quiet = not (self._reply or self._floor.unanswered)
        if quiet and (listener_gone or not self._person_speaking):
            while not self._reply and self._unprompted.due(self._paused):
                self._speak_unprompted(now)
        if not (reply := self._reply):
            self._show(self._or_lingering("listening", now))
            return
        turn = reply.turn
        if listener_gone and not turn.confirmed:
            self._confirm(reply, now)
        reply.check_deadlines(now)
        if reply.unplayable:
            self._lingering = ("fault", now + FAULT_SHOWN_S)
            self._end_turn(now)
        elif turn.complete or (turn.held_at is not None and now > turn.held_at + LONGEST_HOLD_S):
            self._end_turn(now)
            self._prime(turn.plan.profile)
        elif turn.first_sound_at is not None:
            self._show("speaking")

    def _end_turn(self, now: float, then: Activity = "listening") -> None:
        if not (turn := self._turn):
            return
        self._reply, self._turns_taken = None, max(self._turns_taken, turn.number)
        self._out.append(Cancel(turn_id=turn.id))
        if words := turn.cut_short(now):
            self._out.append(Spoken(text=words))
        self._conduct.played(turn.plan, turn.lines, turn.finished)
        self._floor.note_end(turn, now)
        record = turn.record(now, interrupted=not turn.complete)
        if turn.plan.remembered:
            self._history.add(record)
        if turn.playing and not turn.playing.stoppable:
            self._lingering = ("speaking", turn.playing.at + turn.playing.duration_s)
        self._show(self._or_lingering(then, now))
        if turn.origin != "opening":
            self._out.append(record)
        elif turn.complete:
            self._unprompted.drop_opening()
            self._out.append(Logged(action="opening", turn=self._turns_taken, text=record.spoken))
        else:
            cut_off = Logged(action="opening_cut_off", turn=self._turns_taken, text=record.spoken)
            self._out.append(cut_off)

    def _prime(self, profile: Profile) -> None:
        self._out.append(
            Prime(
                turn_id=next(self._wiring.ids),
                system=profile.prompt or "",
                examples=profile.examples,
                history=self.history,
            )
        )

    def _or_lingering(self, activity: Activity, now: float) -> Activity:
        lingering, until = self._lingering
        return lingering if now < until else activity

    def _show(self, activity: Activity) -> None:
        activity = "paused" if self._paused and activity == "listening" else activity
        if activity != self.activity:
            self.activity = activity
            self._out.append(State(activity=activity))
