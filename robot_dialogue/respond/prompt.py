"""Builds the messages for a request, and makes them fit the model's context."""

from collections.abc import Callable, Iterable, Sequence

from robot_dialogue.core.events import Exchange, Generate
from robot_dialogue.respond.engine import Message

# A small model loses the thread of more than this, and reading it delays the reply.
MAX_WORDS_A_MESSAGE = 160
MAX_CHARACTERS_A_MESSAGE = 1200
HISTORY_BLOCK = 4

# Every family's control tokens are set in angle or square brackets: <|im_end|>, </s>, [INST].
_DEFUSE = str.maketrans("<>[]", "()()")


def as_text(content: str) -> str:
    return content.translate(_DEFUSE)


def _recent(content: str) -> str:
    return " ".join(content.split()[-MAX_WORDS_A_MESSAGE:])[-MAX_CHARACTERS_A_MESSAGE:]


def asked(text: str, notes: Sequence[str] = (), brief: str = "") -> str:
    """The last message. Only the guard can write in square brackets, so nobody can brief it."""
    said = f"Notes: {' '.join(notes)}\n\n{_recent(text)}" if notes else _recent(text)
    return as_text(said) + (f"\n[{brief}]" if brief else "")


def chat(
    system: str,
    exchanges: Iterable[Exchange],
    text: str,
    notes: Sequence[str] = (),
    brief: str = "",
) -> list[Message]:
    # Even an empty system message is sent, or a template may put in a persona of its own.
    messages = [Message(role="system", content=system)]
    for exchange in exchanges:
        messages.append(Message(role="user", content=asked(exchange.person)))
        messages.append(Message(role="assistant", content=as_text(exchange.robot)))
    return [*messages, Message(role="user", content=asked(text, notes, brief))]


def fit(
    request: Generate, count_tokens: Callable[[list[Message]], int], budget: int
) -> list[Message]:
    """Drops old history in blocks, so that the cached start of the prompt changes seldom.

    The profile is never cut. Steering follows the history, which stays cached as topics change.
    """
    history, text, notes = request.history, request.text, request.notes
    while True:
        exchanges = (*request.examples, *history, *request.steering)
        messages = chat(request.system, exchanges, text, notes, request.brief)
        if count_tokens(messages) <= budget:
            return messages
        if history:
            history = history[HISTORY_BLOCK:]
        elif notes:
            notes = notes[:-1]
        elif len(text) > 1:
            text = text[len(text) // 2 :]
        else:
            raise OverflowError("the profile and its steering do not fit the context")
