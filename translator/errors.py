"""The one exception that xlate raises for a user's mistake or an unusable machine."""


class XlateError(Exception):
    """Input or output that cannot be used. The message says what to do; the exit status is 2."""
