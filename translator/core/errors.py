"""The one exception that xlate raises for a user's mistake or an unusable machine."""

from collections.abc import Iterable


class XlateError(Exception):
    """Input or output that cannot be used. The message says what to do; the exit status is 2."""


def did_you_mean(word: str, known: Iterable[str], most: int = 1) -> str:
    """The end of a message about an unknown word; empty if nothing comes close."""
    import difflib

    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=most)
    names = " or ".join(", ".join(f"'{by_lower_case[each]}'" for each in close).rsplit(", ", 1))
    return f"; did you mean {names}?" if names else ""
