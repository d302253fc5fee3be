"""The phases of turn-taking.

    QUIET -- they speak --> LISTENING -- they pause --> TENTATIVE -- it lasts --> THINKING
                                ^                           |                        |
                                +---- they go on, before any sound: taken back ------+
                                                                                     | first sound
    QUIET <-- all was played -- SPEAKING <-------------------------------------------+
                                  |   ^
                  they talk over  v   |  only a nod, a noise or an echo
                                  HELD -- words --> a new turn

Typed text starts at THINKING. So does what the robot says of its own accord, only from QUIET.
"""

from enum import Enum, auto

from robot_dialogue.turns.turn import Turn


class Phase(Enum):
    QUIET = auto()
    LISTENING = auto()
    TENTATIVE = auto()  # A reply is being made, and nothing of it may show yet.
    THINKING = auto()
    SPEAKING = auto()
    HELD = auto()


def phase_of(turn: Turn | None, person_has_the_floor: bool) -> Phase:
    if not turn:
        return Phase.LISTENING if person_has_the_floor else Phase.QUIET
    if not turn.confirmed:
        return Phase.TENTATIVE
    if turn.held_at is not None:
        return Phase.HELD
    return Phase.THINKING if turn.first_sound_at is None else Phase.SPEAKING
