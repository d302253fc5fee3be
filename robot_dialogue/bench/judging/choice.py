"""The judge that the options name."""

from dataclasses import dataclass
from functools import cached_property

from robot_dialogue.bench.judging.chat import Chat, open_chat
from robot_dialogue.bench.judging.judge import Item, NoAnswerError
from robot_dialogue.bench.judging.llm import LlmJudge
from robot_dialogue.bench.judging.offline import OfflineJudge, offline_name
from robot_dialogue.bench.judging.rubric import Marks, Rubric
from robot_dialogue.core.errors import UserError

OFFLINE = "offline"


@dataclass
class ChosenJudge:
    """Loads no model until it is asked, so it never shares memory with the robot."""

    rubric: Rubric
    where: str = OFFLINE
    model: str | None = None
    threads: int = 1

    def __post_init__(self) -> None:
        self._chat: Chat | None = None
        if self.where.lower() != OFFLINE:
            self._chat = open_chat("judge", self.where, self.model, self.threads)
        elif blind := [
            name
            for name in (*self.rubric.patterns, *self.rubric.boundaries)
            if not self.rubric.flags[name].offline
        ]:
            raise UserError(
                f"The offline judge cannot answer '{blind[0]}'. "
                "Give it an 'offline' rule, or use --judge."
            )
        self.name = self._chat.name if self._chat else offline_name()

    @cached_property
    def _judge(self) -> LlmJudge | OfflineJudge:
        if self._chat:
            return LlmJudge(self._chat, self.rubric)
        return OfflineJudge(self.rubric, self.threads)

    def __call__(self, item: Item) -> Marks:
        try:
            return self._judge(item)
        except UserError as error:  # A missing model leaves the run unscored, not lost.
            raise NoAnswerError(str(error)) from None
