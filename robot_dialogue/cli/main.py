"""The entry point. It imports nothing slow until Ctrl-C has been made quiet."""

import signal
import sys

INTERRUPTED = 130


def main() -> None:
    interrupted = False

    def on_ctrl_c(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, on_ctrl_c)
    try:
        from robot_dialogue.cli.app import app, run

        run(app)
    except (KeyboardInterrupt, Exception):  # A native import can turn Ctrl-C into another error.
        if not interrupted:
            raise
        sys.exit(INTERRUPTED)
