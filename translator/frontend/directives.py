"""Preprocessor lines: includes, macro definitions and conditional chains."""

import re
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import trimmed
from translator.frontend.limits import DEEPEST_CONDITIONS, too_deep
from translator.frontend.source import readable

_DIRECTIVE = re.compile(r"#[ \t]*(\w*)[^\S\n]*([^\n]*)")
_HEADER_NAME = re.compile(r'<([^>\n]+)>|"([^"\n]+)"')
_MACRO_HEAD = re.compile(r"(\w+)(?:\(([^()]*)\))?")

INCLUDE_KINDS = frozenset({"include", "include_next", "import"})
OPENING_KINDS = frozenset({"if", "ifdef", "ifndef"})
ALTERNATIVE_KINDS = frozenset({"elif", "elifdef", "elifndef", "else"})


class Directive(NamedTuple):
    kind: str
    start: int  # at the `#`
    end: int  # at the newline, after any trailing comment
    body: Span  # what follows the kind, without space or comments around it


class Include(NamedTuple):
    path: str
    angled: bool
    name: Span  # the path, with its brackets or quotes
    directive: Directive


class Macro(NamedTuple):
    name: str
    parameters: tuple[str, ...] | None
    body: Span
    directive: Directive


class Branch(NamedTuple):
    directive: Directive
    body: Span


class Chain:
    """An `#if` with its `#elif` and `#else` branches."""

    def __init__(self, branches: list[Branch], end: int) -> None:
        self.branches = branches
        self.start = branches[0].directive.start
        self.end = end  # after the `#endif` line


def find_directives(code: str) -> list[Directive]:
    directives = []
    for match in _DIRECTIVE.finditer(code):
        start, end = match.span()
        if code[start - 1] != "\n" and code[code.rfind("\n", 0, start) + 1 : start].strip():
            continue
        end -= code[end - 1] == "\r"
        kind, rest = match.groups()
        body_start = match.start(2) if rest else end
        directives.append(
            Directive(kind, start, end, Span(body_start, body_start + len(rest.rstrip())))
        )
    return directives


def header_name_at(text: str, offset: int, directive: Directive) -> Include | None:
    match = _HEADER_NAME.match(text, offset)
    if not match:
        return None
    path = readable(match[1] or match[2]).strip().replace("\\\\", "/").replace("\\", "/")
    return Include(path, bool(match[1]), Span(*match.span()), directive)


def parse_macro(code: str, directive: Directive) -> Macro | None:
    head = _MACRO_HEAD.match(code, *directive.body)
    if not head:
        return None
    parameters = None
    if head[2] is not None:
        names = (name.strip() for name in head[2].split(","))
        parameters = tuple("__VA_ARGS__" if name == "..." else name for name in names if name)
    return Macro(head[1], parameters, trimmed(code, head.end(), directive.body.end), directive)


def find_chains(directives: list[Directive], length: int) -> list[Chain]:
    """Outer chains come before the chains inside them. An unclosed one runs to the end."""
    chains: list[Chain] = []
    open_chains: list[Chain] = []
    for directive in directives:
        if directive.kind in OPENING_KINDS:
            chains.append(Chain([Branch(directive, Span(directive.end, length))], length))
            open_chains.append(chains[-1])
            if len(open_chains) > DEEPEST_CONDITIONS:
                raise too_deep("`#if` branches", DEEPEST_CONDITIONS)
        elif open_chains and (directive.kind in ALTERNATIVE_KINDS or directive.kind == "endif"):
            branches = open_chains[-1].branches
            last = branches[-1]
            branches[-1] = Branch(last.directive, Span(last.body.start, directive.start))
            if directive.kind == "endif":
                open_chains.pop().end = directive.end
            else:
                branches.append(Branch(directive, Span(directive.end, length)))
    return chains
