"""The one kind of error that is shown to a user without a traceback."""


class UserError(Exception):
    """A fault in the input or the set-up. The message names it and gives the fix."""
