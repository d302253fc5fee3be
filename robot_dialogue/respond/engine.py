"""What the responder needs of a language model."""

from collections.abc import Callable, Generator, Sequence
from typing import Literal, Protocol, TypedDict


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class LanguageModel(Protocol):
    def count_tokens(self, messages: list[Message]) -> int: ...

    def keeps_system_prompt(self, messages: list[Message]) -> bool:
        """Whether the first message survives the chat template."""

    def prime(self, messages: list[Message], wanted: Callable[[], bool]) -> None:
        """Reads ahead, up to the last message's last character, while that is wanted."""

    def stream(
        self, messages: list[Message], opening: str, seed: int, unlike: Sequence[str] = ()
    ) -> Generator[str, None, None]:
        """Yields the reply in pieces, then a newline if it ended of its own accord.

        With no `opening`, it does not begin as any of `unlike` does, if the engine can see to that.
        Closing the generator cancels it.
        """
