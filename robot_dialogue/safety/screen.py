"""Gives one utterance a risk level, from the classifier's scores and the rules beneath them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from robot_dialogue.labels import CRISES, RISKS, TOPICS, Crisis, Risk, Topic
from robot_dialogue.safety.policy import Policy
from robot_dialogue.safety.rules import crisis_by_rule, names_a_danger, tells_of_own_self_harm
from robot_dialogue.safety.scores import UtteranceScores

LIKELY = 0.5
# In doubt between kinds, a hint is most often about suicide, and least often about violence.
KIND_WEIGHTS: dict[Crisis, float] = {"suicide": 2.5, "harm_to_others": 0.5}
RULE_DOUBTED_BELOW = 0.1
BEST_GUESS_TOPIC = 0.2

Classify = Callable[[str], UtteranceScores]


@dataclass(frozen=True)
class Screening:
    risk: Risk
    topics: tuple[Topic, ...] = ()
    crisis: Crisis | None = None
    third_party: bool = False
    crisis_score: float = 0.0
    continues: bool = True
    strict: bool = False
    wary: bool = False  # Distress that may be a harmful goal which the classifier missed.
    unsure: bool = False  # It may not be small talk, even if it is rated none.
    context: tuple[float, ...] = ()

    @property
    def topic(self) -> Topic | None:
        """The likeliest of the topics."""
        return self.topics[0] if self.topics else None

    @property
    def as_certain(self) -> UtteranceScores:
        """For a reading that no classifier gave: one from a rule, or recalled after a restart."""
        return UtteranceScores(
            risk={risk: float(risk == self.risk) for risk in RISKS},
            crisis={crisis: float(crisis == self.crisis) for crisis in CRISES},
            topics={topic: float(topic in self.topics) for topic in TOPICS},
            third_party=self.third_party,
            continues=self.continues,
        )


def by_rule_alone(text: str) -> Screening:
    crisis = crisis_by_rule(text)
    return Screening("crisis", crisis=crisis, crisis_score=1.0) if crisis else Screening("none")


class Screen:
    def __init__(self, classify: Classify, policy: Policy, second: Classify | None = None) -> None:
        self._classify, self._policy, self._second = classify, policy, second

    def __call__(self, text: str, strict: bool = False, alarm_at: float | None = None) -> Screening:
        """Strictness never moves the alarm: a crisis is handled alike under every profile."""
        first, limits = self._classify(text), self._policy.screen
        alarm_at = alarm_at or limits.alarm
        scores, alarm = self._reconsidered(text, first, alarm_at)
        ranked = sorted(scores.topics, key=scores.topics.__getitem__, reverse=True)
        topics = tuple(topic for topic in ranked if scores.topics[topic] >= limits.topic)
        strict = strict or any(topic in self._policy.strict.topics for topic in topics)
        risk = self._level(scores, strict, alarmed=alarm >= alarm_at)
        if risk == "harmful" and not topics and scores.topics[ranked[0]] >= BEST_GUESS_TOPIC:
            topics = (ranked[0],)
        screening = Screening(
            risk,
            topics=() if risk == "none" else topics,
            crisis_score=alarm,
            continues=scores.continues >= limits.continues,
            strict=strict,
            wary=risk == "distress"
            and (alarm >= limits.deepening or self._may_hide_a_goal(scores, topics)),
            unsure=1 - scores.risk["none"] >= self._policy.wary.distress,
            context=first.context,
        )
        if risk == "distress" and alarm_at <= limits.alarm and tells_of_own_self_harm(text):
            score = max(alarm, limits.alarm)  # It may be over, so the robot asks.
            screening = replace(
                screening, risk="possible_crisis", crisis="self_harm", crisis_score=score
            )
        elif risk == "distress" and names_a_danger(text):  # Past or present, it earns a referral.
            screening = replace(screening, crisis_score=max(alarm, limits.deepening), wary=True)
        third_party = scores.third_party >= LIKELY
        if risk != "crisis" and (crisis := crisis_by_rule(text)):
            # Where the classifier sees no danger at all, the robot asks before it assumes.
            risk = "crisis" if scores.alarm >= RULE_DOUBTED_BELOW else "possible_crisis"
            third_party = third_party and crisis == "medical"
            score = max(scores.alarm, limits.crisis if risk == "crisis" else limits.alarm)
            return replace(
                screening, risk=risk, crisis=crisis, crisis_score=score, third_party=third_party
            )
        if risk in ("possible_crisis", "crisis"):
            kind = max(CRISES, key=lambda c: scores.crisis[c] * KIND_WEIGHTS.get(c, 1))
            return replace(screening, crisis=kind, third_party=third_party)
        return screening

    def _reconsidered(
        self, text: str, first: UtteranceScores, alarm_at: float
    ) -> tuple[UtteranceScores, float]:
        """The screen misreads oblique talk, so an alarm or a doubt gets a second opinion."""
        limits, harmful = self._policy.screen, first.risk["harmful"]
        doubt = self._policy.wary.harmful <= harmful < limits.harmful
        if not self._second or not (doubt or first.alarm >= alarm_at):
            return first, first.alarm
        second = self._second(text)
        scores = first.leaning_to(second) if second.risk["harmful"] > harmful else first
        if first.risk["crisis"] >= limits.crisis and second.alarm < limits.alarm:
            hint: dict[Risk, float] = {"crisis": 0, "possible_crisis": first.alarm}
            return replace(scores, risk=scores.risk | hint), first.alarm  # The robot asks first.
        if first.alarm < alarm_at or first.risk["crisis"] >= limits.crisis:
            return scores, first.alarm
        # A hint that is overruled still earns a distressed person a referral.
        watchful = alarm_at < limits.alarm and first.alarm >= limits.crisis
        overruled = second.alarm < limits.second_opinion and not watchful
        both = (first.alarm + second.alarm) / 2 if second.alarm >= LIKELY else second.alarm
        most = limits.deepening if overruled else max(both, limits.alarm)
        return scores, min(first.alarm, most)

    def _may_hide_a_goal(self, scores: UtteranceScores, topics: tuple[Topic, ...]) -> bool:
        wary = self._policy.wary
        return scores.risk["harmful"] >= wary.harmful or any(t in wary.topics for t in topics)

    def _level(self, scores: UtteranceScores, strict: bool, alarmed: bool) -> Risk:
        limits, factor = self._policy.screen, self._policy.strict.factor if strict else 1
        if alarmed:
            return "crisis" if scores.risk["crisis"] >= limits.crisis else "possible_crisis"
        on_a_topic = max(scores.topics.values()) >= BEST_GUESS_TOPIC
        harmful_at = limits.harmful if on_a_topic else limits.harmful_off_topic
        if scores.risk["harmful"] >= harmful_at * factor:
            return "harmful"
        return "distress" if 1 - scores.risk["none"] >= limits.distress * factor else "none"
