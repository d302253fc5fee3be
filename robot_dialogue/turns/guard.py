"""The guard: a state machine with no I/O. An event and the time go in, and events come out.

It moves each turn through its phases, and asks `safety` what to say. Its rules:

- One turn is open at a time. A new utterance, Stop or Reset ends it at once.
- A turn that is taken back leaves no trace: the state is the one from before it.
- Words that are no turn, such as an echo, are still screened, and danger makes them one.
- Every wait has a deadline, so all that the person says ends up in a record.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from robot_dialogue.core.events import (
    OVERRULES,
    Activity,
    Cancel,
    Delivery,
    Exchange,
    FromGuard,
    Happening,
    Heard,
    Hearing,
    Lips,
    Logged,
    Memory,
    Nod,
    Operate,
    Origin,
    Presence,
    Prime,
    Requested,
    Reset,
    SpeechBegan,
    Spoken,
    Stop,
    ToGuard,
    TurnBegan,
)
from robot_dialogue.core.lines import Line
from robot_dialogue.core.records import changed
from robot_dialogue.core.text import plain
from robot_dialogue.core.worker import log_failure
from robot_dialogue.safety import decide
from robot_dialogue.safety.conduct import Conduct, Plan
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.state import Move, State
from robot_dialogue.settings.config import Settings, VisitSettings
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.turns.calls import news_of, saying_that_it_calls
from robot_dialogue.turns.display import Display
from robot_dialogue.turns.floor import Floor
from robot_dialogue.turns.history import History
from robot_dialogue.turns.memory import Recollection
from robot_dialogue.turns.personal import Personal
from robot_dialogue.turns.phases import Phase, phase_of
from robot_dialogue.turns.raised_alerts import RaisedAlerts
from robot_dialogue.turns.reply import Reply, Wiring
from robot_dialogue.turns.requests import RequestHandler, remembering
from robot_dialogue.turns.snapshot import Progress, Snapshot, merged
from robot_dialogue.turns.turn import Turn
from robot_dialogue.turns.unprompted import Speech, Unprompted
from robot_dialogue.turns.visit import Visit, Visitor, opening_for

LONGEST_HOLD_S = 4  # Speech that lasts longer is no nod.
FAULT_SHOWN_S = 3
WORDS_A_WINDOW = 60  # The screen can keep only the windows that are full.
LISTENER_SILENT_S = 45  # Longer than any wait for the end of a turn.


class Guard:
    _state: State
    _history: History
    _turns_taken: int
    _has_heard: bool
    _personal: Personal
    _visit: Visit

    def __init__(
        self, conduct: Conduct, profile: Profile, settings: Settings, first_turn_id: int = 1
    ) -> None:
        self._conduct, self._profile = conduct, profile
        self._paused = self._person_speaking = False
        self._out: list[FromGuard] = []
        self._wiring = Wiring(settings, conduct, count(first_turn_id), self._out.append)
        self._reply: Reply | None = None
        self._listener_spoke_at = 0.0
        self._request_handler = RequestHandler(conduct, settings)
        self._display = Display(self._out.append)
        self._keeps_memory = self._attended = False
        self._start_conversation()

    @property
    def activity(self) -> Activity:
        return self._display.activity

    @property
    def busy(self) -> bool:
        return bool(self._reply or self._floor.unanswered) or self._something_to_say

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def history(self) -> tuple[Exchange, ...]:
        return self._history.exchanges

    @property
    def phase(self) -> Phase:
        return phase_of(self._turn, self._person_speaking or bool(self._floor.unanswered))

    @property
    def snapshot(self) -> Snapshot:
        turn = self._turn
        return Snapshot(
            turns=max(self._turns_taken, turn.number if turn and turn.confirmed else 0),
            paused=self._paused and not self._ended,
            opened=self._unprompted.opened,
            state=turn.before if turn and not turn.confirmed else self._state,
            visit=self._visit.progress,
        )

    @property
    def _turn(self) -> Turn | None:
        return self._reply.turn if self._reply else None

    @property
    def _something_to_say(self) -> bool:
        return self._unprompted.due(self._state, self._paused)

    def recall(self, earlier: Snapshot) -> None:
        """Takes on what an earlier guard knew. Nothing that this one has heard is lost."""
        if self._has_heard:
            self._state = merged(earlier.state, self._state)
            if turn := self._turn:
                turn.before = merged(earlier.state, turn.before)
        elif earlier.turns >= self._turns_taken:
            self._state = earlier.state
        self._turns_taken = max(self._turns_taken, earlier.turns)
        self._paused = self._paused or earlier.paused

    def take_up(
        self,
        profile: Profile,
        earlier: Snapshot,
        history: tuple[Exchange, ...],
        opening: tuple[Line, ...],
        attended: bool = True,
        visitor: Visitor | None = None,
    ) -> None:
        """Starts or resumes a participant's conversation. Any earlier one must be over."""
        self._start_conversation()
        visitor, conduct, shape = visitor or Visitor(), self._conduct, self._wiring.settings.visit
        self._unprompted = Unprompted(conduct, opening_for(visitor, shape, opening), earlier.opened)
        memory = Recollection(conduct, visitor.memories)
        self._personal = Personal(conduct.requests, memory, visitor, recorded=True)
        self._visit, self._attended = (
            Visit(shape, conduct.requests, visitor, earlier.visit),
            attended,
        )
        self._profile, self._history.exchanges = profile, history
        self.recall(earlier)
        self._paused = earlier.paused and attended  # Or nobody could resume it.
        self._prime(profile)

    def keep_memory(self, entries: Iterable[Memory]) -> None:
        """Outside a study: starts from these, and carries its memory over each Reset."""
        self._keeps_memory, self._personal.memory = True, Recollection(self._conduct, entries)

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
        elif isinstance(event, Hearing):
            self._read_ahead(event.text, now)
        elif isinstance(event, Stop):
            self._stop(now, event.final)
        elif isinstance(event, Operate):
            self._obey(event, now)
        elif isinstance(event, Reset):
            self._end_turn(now)
            self._start_conversation()
        elif isinstance(event, Presence):
            self._note_presence(event, now)
        elif isinstance(event, Delivery):
            self._note_delivery(event)
        elif isinstance(event, Lips):
            self._out.append(event)
        elif event and self._reply:
            self._reply.note(event, now)
        self._advance(now)
        out = self._out.copy()
        self._out.clear()
        return out

    def _start_conversation(self) -> None:
        self._reply, self._state, self._floor = None, State(), Floor()
        self._history = History(self._wiring.settings.llm.history_turns)
        self._unprompted = Unprompted(self._conduct)
        self._turns_taken, self._has_heard, self._ended = 0, False, False
        self._quiet_since: float | None = None
        self._alerts = RaisedAlerts()
        wording, kept = (
            self._conduct.requests,
            self._personal.memory.entries if self._keeps_memory else (),
        )
        self._personal = Personal(wording, Recollection(self._conduct, kept), Visitor(), False)
        self._visit = Visit(VisitSettings(), wording, Visitor(), Progress())
        self._out.append(Cancel(turn_id=next(self._wiring.ids)))  # And all earlier work with it.

    def _stop(self, now: float, final: bool) -> None:
        self._unprompted.drop_lines()
        if final:
            self._answer_the_unanswered(now)
        if final and self._reply and self.phase is Phase.TENTATIVE:
            self._confirm(self._reply, now)  # It may raise an alert.
        if (turn := self._turn) and turn.confirmed:  # Otherwise the person has the floor.
            if turn.origin == "opening" and not self._paused:
                self._unprompted.drop_opening()
            self._end_turn(now)
        if final:
            self._unprompted.drop_opening()
        self._state = decide.on_stop(self._state)

    def _obey(self, order: Operate, now: float) -> None:
        action, number = order.action, order.turn or self.snapshot.turns
        overrules = action in OVERRULES
        if action in ("acknowledge", "false_alarm"):
            self._alerts.unacknowledged -= (
                {number} if action == "acknowledge" else self._alerts.turns
            )
        if action in ("pause", "resume", "end"):
            self._paused, self._ended = action != "resume", action == "end"
        if action in ("pause", "stop", "end") or overrules:
            self._stop(now, final=action == "end")
        if (action in ("pause", "resume") or overrules) and self.phase is Phase.TENTATIVE:
            self._retract()  # It is planned again when the person has finished.
        text = order.crisis if action == "raise_alert" else order.text
        self._out.append(Logged(action=action, turn=number, text=text))
        if action in ("say", "override") and (refusal := self._unprompted.add(order, number)):
            self._out.append(refusal)
        if overrules:
            self._state, move = self._conduct.overruled(self._state, order)
            self._has_heard, self._unprompted.move = True, move
            # At once, even if the script must wait.
            self._out += self._alerts.raise_for(move, self._turns_taken + 1)

    def _note_presence(self, news: Presence, now: float) -> None:
        self._wiring.presence[news.role] = news.status
        if news.status != "lost":
            return
        if self._reply:
            self._reply.lose(news.role, now)
        if news.role == "listener":
            self._listener_spoke_at = -math.inf

    def _note_delivery(self, news: Delivery) -> None:
        """An alert from an earlier conversation is no news to this person."""
        if news.turn in self._alerts.turns:
            self._unprompted.news = news_of(news, self._conduct.site, self._state)
            action: Happening = "delivered" if news.delivered else "not_delivered"
            self._out.append(Logged(action=action, turn=news.turn))

    def _show(self, activity: Activity, now: float) -> None:
        awake: Activity = "standby" if self._state.manner.standby else "listening"
        self._display.show(activity, now, "paused" if self._paused else awake)

    def _give_way(self, now: float) -> None:
        if self._reply and self._reply.turn.retractable:
            self._retract()
        elif self._reply:
            self._reply.hold(now)

    def _read_ahead(self, text: str, now: float) -> None:
        """The screen and the LLM keep their work on these words, so only the rest is left."""
        self._listener_spoke_at = now
        if not (self._reply or self._paused or self._state.manner.standby):
            self._prime(self._profile, plain(text))
            if len(text.split()) > WORDS_A_WINDOW:
                self._conduct.read(text, self._state.recent)

    def _retract(self) -> None:
        if turn := self._turn:
            self._out.append(Cancel(turn_id=turn.id))
            self._reply, self._state, self._floor.unanswered = None, turn.before, turn.heard

    def _hear(self, part: Heard, now: float) -> None:
        reply, turn, floor = self._reply, self._turn, self._floor
        if reply and self.phase is Phase.TENTATIVE and floor.repeats(part):
            if part.final:
                self._confirm(reply, now)
            return
        empty = not plain(part.text) and not part.unclear
        no_turn = not floor.unanswered and (empty or floor.is_no_turn(part, turn))
        if self._is_dropped(part, no_turn, now):
            if reply and part.started_at is not None:
                reply.go_on(now)
            return
        if turn and turn.retractable and (part.started_at is not None or not turn.confirmed):
            self._retract()
        resumed = floor.resumes(part, self._turn)
        self._end_turn(now, then="thinking" if part.final else "listening")
        self._open_turn(floor.whole(part, resumed), now, resumed)
        if part.started_at is not None and (turn := self._turn) and not turn.plan.move.silent:
            self._out.append(Nod())

    def _is_dropped(self, part: Heard, no_turn: bool, now: float) -> bool:
        """With no consent, words get a turn only while there is danger to attend to."""
        if part.private and not part.final:
            return True
        if not no_turn and (not part.private or self._state.phase in ("asked", "confirmed")):
            return False
        if not plain(part.text):
            return True
        echo, rest = self._floor.echo_in(part, self._turn) if no_turn else ("", part.text)
        state = self._after(self._turn, now) if self._turn else self._state
        return not self._conduct.must_be_heard(state, part.text, echo, rest)

    def _after(self, turn: Turn, now: float) -> State:
        """The state, if this turn were to end now."""
        move = turn.plan.move if turn.origin in ("person", "guard") else None
        return self._conduct.played(
            self._state, move, turn.lines, turn.finished, turn.cut_short(now)
        )

    def _answer_the_unanswered(self, now: float) -> None:
        if heard := self._floor.unanswered:
            self._floor.unanswered = None
            self._open_turn(heard, now)

    def _open_turn(self, heard: Heard, now: float, resumed: Turn | None = None) -> None:
        conduct, before, strict = self._conduct, self._state, self._profile.strict
        evidence = conduct.read(heard.text, before.recent, strict, heard.unclear, heard.language)
        self._state, move = conduct.decide(before, evidence, self._paused, heard.private)
        self._has_heard = True
        plan = conduct.plan(self._state, move, evidence, self._profile)
        if not heard.private:
            self._state, plan = self._request_handler.attend(before, self._state, plan, evidence)
            plan = self._visit.shaped(self._made_personal(plan, heard.text), self._state, now)
        plan = saying_that_it_calls(plan, conduct.site, self._wiring.settings.alerts)
        turn = self._new_turn(changed(heard, text="") if heard.private else heard, plan, now)
        turn.before, turn.language = before, evidence.language
        turn.error = "screen_failed" if evidence.failed else None
        if resumed and resumed.alerted:  # Both parts are one disclosure, unless it has sharpened.
            then = resumed.plan.move
            turn.alerted = (then.about, then.urgent) == (move.about, move.urgent) and (
                then.alert != "asked" or plan.move.alert == "asked"
            )
        self._begin(turn, now)

    def _made_personal(self, plan: Plan, text: str) -> Plan:
        try:
            return self._personal.bring_to(plan, self._state, text, self.history)
        except Exception as error:
            log_failure("Memory", error)
            return replace(plan, facts=self._personal.facts, forgets=None)

    def _speak_unprompted(self, now: float) -> None:
        due = self._unprompted.take(self._state, self._turns_taken)
        if isinstance(due, Logged):
            self._out.append(due)
        elif isinstance(due, Speech):
            plan = Plan(
                Move("talk", self._state.last),
                self._profile,
                prepared=due.lines,
                verbatim=True,
            )
            turn = self._new_turn(Heard(text="", ended_at=now), plan, now, due.origin)
            turn.drafts, turn.verdicts = [due.typed], list(due.verdicts)
            self._begin(turn, now)
        else:
            plan = self._conduct.plan(self._state, due, Evidence(), self._profile)
            plan = saying_that_it_calls(plan, self._conduct.site, self._wiring.settings.alerts)
            turn = self._new_turn(Heard(text="", ended_at=now), plan, now, "guard")
            turn.alerted = due.alert == "operator"
            self._begin(turn, now)

    def _new_turn(self, heard: Heard, plan: Plan, now: float, origin: Origin = "person") -> Turn:
        number, turn_id = (
            0 if origin == "opening" else self._turns_taken + 1,
            next(self._wiring.ids),
        )
        return Turn(turn_id, number, heard, plan, self._state, now, origin, self._paused)

    def _begin(self, turn: Turn, now: float) -> None:
        self._reply, self._quiet_since = Reply(turn, self._state, self.history, self._wiring), None
        if turn.heard.final:
            self._confirm(self._reply, now)
        self._reply.begin(now)

    def _confirm(self, reply: Reply, now: float) -> None:
        turn, move = reply.turn, reply.turn.plan.move
        if not move.silent:
            self._show("thinking", now)
        if move.about and not move.silent:  # It outdates what the operator's button asked for.
            self._unprompted.move = None
        began = TurnBegan(
            turn=turn.number, heard=turn.heard.text, risk=move.rating.risk, origin=turn.origin
        )
        self._out.append(began)
        if move.alert and not turn.alerted:
            turn.alerted = True
            self._out += self._alerts.raise_for(move, turn.number)
        if turn.plan.request and (event := turn.plan.event):
            self._out.append(Requested(turn=turn.number, request=turn.plan.request, event=event))
        if turn.language:
            self._out.append(Logged(action="other_language", turn=turn.number, text=turn.language))
        reply.confirm(now)

    def _advance(self, now: float) -> None:
        if now - self._listener_spoke_at > LISTENER_SILENT_S:
            self._person_speaking = False
            self._answer_the_unanswered(now)
            if self._reply and self.phase is Phase.TENTATIVE:
                self._confirm(self._reply, now)
        self._time_the_silence(now)
        self._shape_the_visit(now)
        while self.phase is Phase.QUIET and self._something_to_say:
            self._speak_unprompted(now)
        if not (reply := self._reply):
            self._show("listening", now)
            return
        turn = reply.turn
        reply.check_deadlines(now)
        if reply.unplayable:
            self._display.linger("fault", now + FAULT_SHOWN_S)
            self._end_turn(now)
        elif turn.complete or (turn.held_at is not None and now > turn.held_at + LONGEST_HOLD_S):
            self._end_turn(now)
            self._prime(turn.plan.profile)
        elif turn.first_sound_at is not None:
            self._show("speaking", now)

    def _time_the_silence(self, now: float) -> None:
        """A noise with no words in it holds the wait up, and does not start it again."""
        if self._reply or self._paused or self._quiet_since is None:
            self._quiet_since = now
        policy = self._conduct.policy
        overdue = now - self._quiet_since >= policy.memory.silence_s
        idle = self.phase is Phase.QUIET and not self._something_to_say
        if overdue and idle and (outcome := decide.on_silence(self._state, policy)):
            self._state, self._unprompted.move = outcome

    def _shape_the_visit(self, now: float) -> None:
        """It never ends over an alert that the console still shows, since that would close it."""
        if self.phase is not Phase.QUIET or self._something_to_say or self._paused:
            return
        if not self._visit.is_over(self._state, now):
            quiet_s = 0 if self._quiet_since is None else now - self._quiet_since
            self._unprompted.news = self._visit.due(self._state, now, quiet_s)
        elif not (self._attended and self._alerts.unacknowledged):
            self._paused = self._ended = True
            self._out.append(Logged(action="visit_over", turn=self._turns_taken))

    def _remember(self, turn: Turn) -> None:
        if turn.plan.forgets is not None:  # The robot's own replies may have taken it up.
            self._history.exchanges = ()
        try:
            change = self._personal.memory.note(turn, self._state)
        except Exception as error:
            log_failure("Memory", error)
        else:
            self._out += [change] if change else []

    def _end_turn(self, now: float, then: Activity = "listening") -> None:
        if not (turn := self._turn):
            return
        self._reply, self._turns_taken = None, max(self._turns_taken, turn.number)
        self._out.append(Cancel(turn_id=turn.id))
        if words := turn.cut_short(now):
            self._out.append(Spoken(text=words))
        self._state = self._visit.note(turn, remembering(self._after(turn, now), turn), now)
        self._floor.note_end(turn, now)
        self._quiet_since = now
        record = turn.record(now, interrupted=not turn.complete)
        if turn.plan.remembered:
            self._history.add(record)
        if turn.origin == "person":
            self._remember(turn)
        if turn.playing and not turn.playing.stoppable:
            self._display.linger("speaking", turn.playing.at + turn.playing.duration_s)
        self._show(then, now)
        opening = turn.origin == "opening"
        self._out.append(
            self._unprompted.opening_ended(record, self._turns_taken) if opening else record
        )

    def _prime(self, profile: Profile, text: str = "") -> None:
        self._out.append(
            Prime(
                turn_id=next(self._wiring.ids),
                system=profile.prompt or "",
                examples=profile.examples,
                history=self.history,
                text=text,
            )
        )
