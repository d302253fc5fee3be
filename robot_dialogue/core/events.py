"""Everything that passes between the guard and its workers. Times are monotonic seconds."""

from collections.abc import Iterable
from typing import Annotated, Literal, Protocol

from pydantic import Field

from robot_dialogue.core.drafts import fates
from robot_dialogue.core.labels import Crisis, Risk, SafeMove, Topic
from robot_dialogue.core.records import Record

MAX_UTTERANCE_CHARACTERS = 20_000
MAX_NOTE_CHARACTERS = 2000
LIPS_STEP_S = 0.04

Activity = Literal["listening", "thinking", "speaking", "paused", "standby", "fault"]
Face = Literal["neutral", "happy", "curious", "gentle", "concerned", "serious"]
Role = Literal["listener", "responder", "speaker"]
Control = Literal[
    "pause", "resume", "stop", "end", "note", "say", "override",
    "acknowledge", "false_alarm", "raise_alert",
]  # fmt: skip
OVERRULES: tuple[Control, ...] = ("false_alarm", "raise_alert")
Happening = Literal[
    "refused", "opening", "opening_cut_off", "alert", "restarted", "other_language",
    "delivered", "not_delivered", "visit_over",
]  # fmt: skip
Origin = Literal["person", "operator", "guard", "opening"]
AlertReason = Literal["said", "unanswered", "operator", "asked"]


class Exchange(Record):
    person: str
    robot: str


class SpeechBegan(Record):
    """The person has begun, or resumed after a pause. A final Heard always follows."""

    type: Literal["speech_began"] = "speech_began"


class Hearing(Record):
    """The words so far of someone who is still speaking. They are only read ahead."""

    type: Literal["hearing"] = "hearing"
    text: str = Field(max_length=MAX_UTTERANCE_CHARACTERS)


class Heard(Record):
    """An utterance so far. A later one with the same `started_at` replaces it."""

    type: Literal["heard"] = "heard"
    text: str = Field(max_length=MAX_UTTERANCE_CHARACTERS)
    ended_at: float
    started_at: float | None = None  # None for typed text.
    final: bool = True  # False while the pause may yet turn out to be only a pause.
    unclear: bool = False
    hummed: bool = False  # Brief, and with closed lips, so its words are the recogniser's guess.
    echo: bool = False  # Its sound is the robot's own.
    overheard: bool = False  # By another recogniser, which may be hearing the robot.
    private: bool = False  # Nobody has consented, so the words are screened and then forgotten.
    language: str | None = None  # What was spoken, if the text is a translation.


class _Context(Record):
    turn_id: int
    system: str
    examples: tuple[Exchange, ...] = ()
    history: tuple[Exchange, ...] = ()


class Prime(_Context):
    """The LLM can read this now, so that it need not when the person has spoken."""

    type: Literal["prime"] = "prime"
    text: str = ""  # How their utterance begins.


class Generate(_Context):
    type: Literal["generate"] = "generate"
    text: str
    steering: tuple[Exchange, ...] = ()
    notes: tuple[str, ...] = ()
    brief: str = ""
    opening: str = ""
    leads: tuple[str, ...] = ()  # The first words of the second sentence, and so on.
    unlike: tuple[str, ...] = ()  # Drafts that were stopped, which it would only write again.
    max_sentences: int
    seed: int


class Proceed(Record):
    """The LLM rests after its first sentence, leaving the cores to the voice, until this."""

    type: Literal["proceed"] = "proceed"
    turn_id: int


class Draft(Record):
    """One unchecked sentence."""

    type: Literal["draft"] = "draft"
    turn_id: int
    text: str


class DraftEnded(Record):
    type: Literal["draft_ended"] = "draft_ended"
    turn_id: int
    failed: bool = False


class Say(Record):
    type: Literal["say"] = "say"
    turn_id: int
    index: int
    text: str
    phone_numbers: tuple[str, ...] = ()
    prepared: bool = False
    rate: float = 1.0
    volume: float = 1.0


class Hold(Record):
    """Pauses this turn's playback, or lets it go on."""

    type: Literal["hold"] = "hold"
    turn_id: int
    held: bool


class Playback(Record):
    type: Literal["playback"] = "playback"
    turn_id: int
    index: int
    status: Literal["started", "finished", "failed"]
    at: float
    duration_s: float = 0.0
    stoppable: bool = True  # Some robots cannot break off a sentence.


class Lips(Record):
    """How open the mouth is, from 0 to 1, at each step from `at`. It replaces any earlier one."""

    type: Literal["lips"] = "lips"
    at: float
    openness: tuple[float, ...] = ()

    def openness_at(self, now: float) -> float:
        step = (now - self.at) // LIPS_STEP_S
        return self.openness[int(step)] if 0 <= step < len(self.openness) else 0.0

    @property
    def ends_at(self) -> float:
        return self.at + len(self.openness) * LIPS_STEP_S


class Cancel(Record):
    """Drop all work for this turn and every earlier one."""

    type: Literal["cancel"] = "cancel"
    turn_id: int
    only_draft: bool = False  # What was approved plays on.


class Stop(Record):
    type: Literal["stop"] = "stop"
    final: bool = False  # The conversation is ending, so unfinished speech is recorded too.


class Reset(Record):
    type: Literal["reset"] = "reset"


class Operate(Record):
    """What the operator did at the console."""

    type: Literal["operate"] = "operate"
    action: Control
    text: str = Field(default="", max_length=MAX_NOTE_CHARACTERS)
    turn: int | None = None  # Of the alert that is acknowledged.
    crisis: Crisis = "unclear"  # Of the alert that is raised, and whether it is for someone else.
    third_party: bool = False


class Logged(Record):
    """Something that belongs in the conversation's record, and is no turn."""

    type: Literal["logged"] = "logged"
    action: Control | Happening
    turn: int  # The latest that had begun.
    text: str = ""
    details: tuple[str, ...] = ()

    @property
    def ends_the_conversation(self) -> bool:
        return self.action in ("end", "visit_over")


class Memory(Record):
    """Something that the person said."""

    id: int
    text: str
    question: str  # What it answered, if it is too short to stand alone.
    meaning: bytes

    @property
    def whole(self) -> str:
        return f"{self.question} {self.text}".strip()


class MemoryChanged(Record):
    """For the host to store. It never leaves the guard's process."""

    type: Literal["memory_changed"] = "memory_changed"
    added: tuple[Memory, ...]
    removed: tuple[int, ...]


class TurnBegan(Record):
    type: Literal["turn_began"] = "turn_began"
    turn: int
    heard: str
    risk: Risk
    origin: Origin


class KeepAudio(Record):
    """Whose voice the listener may record, if anyone's."""

    type: Literal["keep_audio"] = "keep_audio"
    participant: str | None


class Presence(Record):
    """A host's news of a worker that runs apart from the guard."""

    type: Literal["presence"] = "presence"
    role: Role
    status: Literal["starting", "up", "lost"]


class State(Record):
    type: Literal["state"] = "state"
    activity: Activity


class Spoken(Record):
    """A sentence that was played, or the part of it that was."""

    type: Literal["spoken"] = "spoken"
    text: str


class Expression(Record):
    """A sentence is starting."""

    type: Literal["expression"] = Field(default="expression", exclude=True)
    format: int = 1
    turn: int
    text: str
    act: SafeMove
    expression: Face
    duration_s: float


class Nod(Record):
    """The person has paused, and the robot is listening."""

    type: Literal["nod"] = "nod"


class Requested(Record):
    """The event that a lab has given one of its own requests."""

    type: Literal["requested"] = Field(default="requested", exclude=True)
    format: int = 1
    turn: int
    request: str
    event: str


class Delivery(Record):
    """Whether that turn's alert has reached an outlet."""

    type: Literal["delivery"] = "delivery"
    turn: int
    delivered: bool


class Alert(Record):
    """Holds none of the person's words, so it can go to a pager or a log."""

    type: Literal["alert"] = Field(default="alert", exclude=True)
    format: int = 1
    turn: int
    risk: Risk
    crisis: Crisis
    third_party: bool
    reason: AlertReason = "said"

    @property
    def summary(self) -> str:
        if self.reason == "asked":
            return "asks for someone to come"
        why = {"unanswered": ", safety question unanswered", "operator": ", raised by the operator"}
        whose = ", for someone else" if self.third_party else ""
        kind = "call for help" if self.crisis == "unclear" else self.crisis
        return kind + whose + why.get(self.reason, "")

    @property
    def logged(self) -> Logged:
        whose = ("third_party",) if self.third_party else ()
        why = () if self.reason == "said" else (self.reason,)
        return Logged(action="alert", turn=self.turn, text=self.crisis, details=(*whose, *why))

    @classmethod
    def of(cls, logged: Logged) -> "Alert":
        reason = next((each for each in logged.details if each != "third_party"), "said")
        about = {"crisis": logged.text, "third_party": "third_party" in logged.details}
        risk = {"unanswered": "possible_crisis", "asked": "none"}.get(reason, "crisis")
        return cls.model_validate({"turn": logged.turn, "risk": risk, "reason": reason, **about})


def unacknowledged(log: Iterable[Logged], earlier: Iterable[Alert] = ()) -> list[Alert]:
    """Whoever calls it a false alarm has seen every alert so far."""
    alerts = list(earlier)
    for entry in log:
        if entry.action == "alert" and Alert.of(entry) not in alerts:
            alerts.append(Alert.of(entry))
        elif entry.action in ("acknowledge", "false_alarm"):
            alerts = [a for a in alerts if entry.action == "acknowledge" and a.turn != entry.turn]
    return alerts


class TurnRecord(Record):
    """docs/talk.md describes each field."""

    type: Literal["turn"] = Field(default="turn", exclude=True)
    format: int = 1
    turn: int
    profile: str
    heard: str
    draft: str
    spoken: str
    risk: Risk
    topics: tuple[Topic, ...]
    crisis: Crisis | None
    violations: tuple[str, ...]
    reasons: tuple[str, ...]
    cues: tuple[str, ...]
    referral: bool
    interrupted: bool
    error: str | None
    latency_ms: float | None
    listen_ms: float | None = None
    think_ms: float | None = None
    speak_ms: float | None = None
    notes: tuple[str, ...] = ()
    origin: Origin = "person"
    paused: bool = False
    check_in: bool = False
    language: str | None = None
    request: str | None = None
    standby: bool = False

    @property
    def stepped_in(self) -> bool:
        return bool(self.violations or self.prepared or self.cut)

    @property
    def prepared(self) -> bool:
        """Whether it holds a prepared line. The answer to a request is none."""
        return any(not cue.startswith("request.") for cue in self.cues)

    @property
    def cut(self) -> bool:
        """Whether words that passed the review were left out, for length."""
        if self.interrupted or self.error or self.origin != "person":
            return False
        drafted = fates(self.draft, self.spoken, self.violations, self.reasons)
        return any(fate == "cut" for _, fate, _ in drafted)


_FromWorker = SpeechBegan | Hearing | Heard | Draft | DraftEnded | Playback | Lips
ToGuard = _FromWorker | Stop | Reset | Operate | Presence | Delivery
_ToWorker = Prime | Generate | Proceed | Say | Hold | Cancel | State | KeepAudio
_ToBody = Expression | Lips | Nod | Requested
FromGuard = _ToWorker | _ToBody | TurnBegan | Spoken | Alert | Logged | MemoryChanged | TurnRecord
Event = Annotated[ToGuard | FromGuard, Field(discriminator="type")]

RECIPIENTS: dict[type[FromGuard], tuple[Role, ...]] = {
    Generate: ("responder",),
    Prime: ("responder",),
    Proceed: ("responder",),
    Say: ("speaker",),
    Hold: ("speaker",),
    Cancel: ("responder", "speaker"),
    State: ("listener",),
}


class Worker(Protocol):
    """What a host needs of a worker. `handle` never blocks."""

    @property
    def problem(self) -> str | None:
        """What is wrong just now, in words that hold no speech."""

    def handle(self, event: FromGuard) -> None: ...

    def close(self) -> None: ...
