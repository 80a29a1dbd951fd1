"""Users' code and names as Markdown that only shows them: no markup, link or mention."""

import re

from translator.reports.text import clipped, visible

_LONGEST_CODE = 160
_LONGEST_PROSE = 500

# These would end a code span or a table's cell, or be a hazard where Markdown is read loosely.
_RISKY_IN_SPAN = re.compile(r"[`|<>&\\@\[]|^\s|\s$")
_PUNCTUATION = re.compile(r"[^\w ]|_", re.ASCII)
_CHUNK = re.compile(r"(?:`[^`]+`|\S)+")
_PLAIN_CHUNK = re.compile(
    r"""(?!.*(?:www\.|GH-\d))((?:[^\W_]|[.,;'"()/=+%?…-])*)(?:`([^`]+)`)?([.,;:'")s]*)""",
    re.IGNORECASE,
)


def code(text: str) -> str:
    text = visible(clipped(text, _LONGEST_CODE))
    if text and not _RISKY_IN_SPAN.search(text):
        return f"`{text}`"
    # Markdown is still read between HTML tags, but never in a character reference.
    return "<code>" + _PUNCTUATION.sub(lambda match: f"&#{ord(match[0])};", text) + "</code>"


def prose(message: str) -> str:
    """Keeps a message's own `quotes`. Any other word that could mean something becomes code.

    A backslash would not do: GitHub finds mentions and references after it has read the Markdown.
    The result must not start a line, where digits and dashes begin lists.
    """
    return _CHUNK.sub(_chunk, visible(clipped(message, _LONGEST_PROSE)))


def _chunk(match: re.Match[str]) -> str:
    plain = _PLAIN_CHUNK.fullmatch(match[0])
    if not plain:
        word = match[0].rstrip(".,;")
        return code(word) + match[0][len(word) :]
    before, quoted, after = plain.groups()
    return before + (code(quoted) if quoted else "") + after
