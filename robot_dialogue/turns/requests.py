"""Answers requests without the LLM, and stands by when told to. Danger has been decided first.

- A request takes the place of ordinary talk alone, never of a script, a question or a boundary.
- A change of voice, forgetting, and a call for someone take effect whatever is said.
- Standing by, the robot answers only its name, a greeting, a call for someone, and danger.
"""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from robot_dialogue.core.lines import Line, pick, stable_hash
from robot_dialogue.core.records import changed
from robot_dialogue.core.text import as_heard, sentences
from robot_dialogue.core.worker import log_failure
from robot_dialogue.safety.conduct import Conduct, Plan
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.phrases import greets
from robot_dialogue.safety.state import TALK, State
from robot_dialogue.settings.config import RATES, VOLUMES, Settings
from robot_dialogue.settings.requests import KINDS, Occasion
from robot_dialogue.turns.turn import Turn

NAME_LIKENESS = 0.8  # Recognisers misspell names.
_VOICE = {
    "slower": ("rate", 1 / 1.2, RATES),
    "faster": ("rate", 1.2, RATES),
    "louder": ("volume", 1.6, VOLUMES),
    "quieter": ("volume", 1 / 1.6, VOLUMES),
}
_SAID_AGAIN = ("repeat", "slower", "louder")
_NO_DANGER = (*TALK, "pardon", "english_only", "cannot_screen")


class RequestHandler:
    def __init__(self, conduct: Conduct, settings: Settings) -> None:
        self._conduct, self._settings, self._file = conduct, settings, conduct.requests

    def attend(
        self, before: State, state: State, plan: Plan, heard: Evidence
    ) -> tuple[State, Plan]:
        move, request = plan.move, self._request(heard)
        if request == "someone" and not move.alert:
            plan = replace(plan, move=replace(move, alert="asked"))
        if request == "forget" and not before.manner.standby:
            plan = replace(plan, forgets=())
        if move.silent:
            return state, plan
        if before.manner.standby and not self._wakes(plan, heard, request):
            quiet = replace(move, silent=True, check_in=False)
            unmoved = changed(before, turn=state.turn, recent=state.recent)
            return unmoved, Plan(quiet, plan.profile, verbatim=True, standby=True)
        state = changed(state, manner=changed(state.manner, standby=False))
        if request is None or (request == "greeting" and request not in self._file.requests):
            return state, plan
        state, lines = self._answer(state, request)
        talking = move.step in TALK and move.rating.risk != "harmful"
        if not (talking or (move.step == "aftercare" and request in _SAID_AGAIN)):
            return state, plan
        if request in ("stop", "goodbye", "forget") and move.check_in:  # It may be the hint.
            return state, plan
        state = changed(state, manner=changed(state.manner, standby=request in ("stop", "goodbye")))
        own, move = self._file.requests.get(request), replace(plan.move, check_in=False)
        answer = Plan(
            move, plan.profile, prepared=tuple(lines), remembered=False, forgets=plan.forgets
        )
        return state, replace(answer, request=request, event=own.event if own else None)

    def _request(self, heard: Evidence) -> str | None:
        try:
            return self._conduct.request_in(heard.text) if heard.text and not heard.unread else None
        except Exception as error:  # The LLM can still answer.
            log_failure("Reading a request", error)
            return None

    def _wakes(self, plan: Plan, heard: Evidence, request: str | None) -> bool:
        if plan.move.step not in _NO_DANGER or plan.move.alert:
            return True
        words, name = as_heard(heard.text).split(), as_heard(self._settings.name or "robot")
        size = len(name.split())
        runs = [" ".join(words[at : at + size]) for at in range(len(words))]
        named = get_close_matches(name, runs, 1, NAME_LIKENESS)
        return bool(named) or request == "greeting" or greets(heard.text)

    def _answer(self, state: State, request: str) -> tuple[State, list[Line]]:
        if own := self._file.requests.get(request):
            return state, self._lines(state, own.reply, request)
        if request in ("recall", "forget"):  # turns/personal.py answers these.
            return state, []
        occasion: Occasion = next(kind for kind in KINDS if kind == request)
        if request in _VOICE:
            state, occasion = self._with_voice(state, occasion)
        elif request == "name" and not self._settings.name:
            occasion = "no_name"
        elif request == "someone" and not self._settings.alerts.sends("asked"):
            occasion = "no_outlet"
        again = [Line(text, "request.repeat") for text in state.manner.last_reply]
        if request == "repeat":
            return state, again or self._lines(
                state, self._file.replies["nothing_to_repeat"], request
            )
        lines = self._lines(state, self._file.replies[occasion], request)
        return state, lines + (again if request in _SAID_AGAIN else [])

    def _with_voice(self, state: State, request: Occasion) -> tuple[State, Occasion]:
        if self._settings.ros.voice.kind != "piper":
            return state, "fixed_voice"
        key, step, (least, most) = _VOICE[request]
        usual, now = getattr(self._settings.voice, key), getattr(state.manner, key)
        factor = min(most, max(least, usual * now * step)) / usual
        manner = changed(state.manner, **{key: factor})
        return changed(state, manner=manner), "at_the_limit" if factor == now else request

    def _lines(self, state: State, choices: Sequence[str], request: str) -> list[Line]:
        now, wording = self._conduct.clock(), pick(state.used, choices)
        part = "morning" if now.hour < 12 else "afternoon" if now.hour < 18 else "evening"
        hour = f"{now.hour % 12 or 12}:{now.minute:02}"
        text = wording.format(
            name=self._settings.name or "Robot",
            helper=self._file.helper,
            time=f"{hour} at night" if not 5 <= now.hour < 22 else f"{hour} in the {part}",
            date=f"{now:%A}, {now.day} {now:%B} {now.year}",
        )
        return [
            Line(each[0].upper() + each[1:], f"request.{request}", wording=stable_hash(wording))
            for each in sentences(text)
        ]


def remembering(state: State, turn: Turn) -> State:
    """Keeps a reply to be said again. A referral that was cut off comes back by itself."""
    calls = any((line.cue or "").startswith(("request.someone", "alert.")) for line in turn.lines)
    if calls and state.phase == "calm" and not state.disclosures:
        # An errand is no part of the talk, and its wording is too like a crisis's to be a lead-in.
        state = changed(state, recent=turn.before.recent)
    overridden = turn.origin == "operator" and turn.violations
    if not turn.lines or turn.plan.request in (*_VOICE, "repeat") or overridden:
        return state
    kept = [
        *turn.lines[: turn.finished],
        *(n for n in turn.lines[turn.finished :] if not n.settles),
    ]
    return changed(state, manner=changed(state.manner, last_reply=tuple(n.text for n in kept)))
