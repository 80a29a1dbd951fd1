"""Regular expressions that cost nothing until they are used."""

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # Once set, the attribute is found without coming here.
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, put off until the first use. Compiling them all would double the start-up."""
    return cast("re.Pattern[str]", _Deferred(source, flags))
