"""Edits lists of options or libraries, whether they are displays, appends or split strings."""

import ast
import re
from collections.abc import Callable, Sequence

from translator.core.findings import Code
from translator.core.options import Options
from translator.rules.common.building.codes import CHECK_BY_HAND
from translator.rules.common.building.flags import Replacement, translate_flags, translated_words
from translator.rules.python.flow import elements
from translator.rules.python.literals import literal_for
from translator.rules.python.module import Module, string_value
from translator.rules.python.strings import PLACEHOLDER, Strings, value_of

Translate = Callable[[Sequence[str]], list[Replacement]]

_SEPARATOR = re.compile(r"(?:\s|#.*)*,")
_SEVERAL_OPTIONS = re.compile(r"""\s*-[^"']*""")
_WRITTEN_OUT = (ast.List, ast.Tuple, ast.Dict, ast.Constant)
_BY_HAND = "xlate cannot rewrite this option, as it is computed. Translate it by hand."


def nvcc_flags(
    options: Options,
    *,
    for_nvcc: bool = True,
    least_standard: int = 0,
    separable: bool = True,
    unreported: Code | None = None,
) -> Translate:
    def changes(words: Sequence[str]) -> list[Replacement]:
        return translate_flags(
            words, options, for_nvcc=for_nvcc, separable=separable, least_standard=least_standard
        )

    def translate(words: Sequence[str]) -> list[Replacement]:
        found = changes(words)
        # These lists are joined with spaces, so one string may hold an option and its value.
        for index, parts in enumerate(word.split() for word in words):
            is_several = len(parts) > 1 and _SEVERAL_OPTIONS.fullmatch(words[index])
            if is_several and not any(each.start <= index < each.end for each in found):
                inner = changes(parts)
                new = tuple(translated_words(parts, inner))
                problem = next(filter(None, (each.problem for each in inner)), None)
                found += [Replacement(index, index + 1, new, problem)] * bool(inner)
        return [
            each._replace(problem=None)
            if each.problem and each.problem.code == unreported
            else each
            for each in sorted(found, key=lambda each: each.start)
        ]

    return translate


def appended(node: ast.AST) -> ast.Attribute | None:
    """The `x.append` of a statement `x.append(y)`."""
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr="append") as method, args=[_])):
            return method
    return None


def split_words(node: ast.AST) -> list[str]:
    """The words of `"-O3 -G".split()`."""
    match node:
        case ast.Call(func=ast.Attribute(attr="split", value=text), args=[] | [ast.Constant(" ")]):
            return string_value(text).split()
    return []


class WordLists:
    """Each list is translated once, by the first caller that asks."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._script = module.script
        self._flow = module.flow
        self._strings = Strings(module)
        self._live = set(module.nodes)
        self._done: set[ast.expr] = set()
        self._removed: set[ast.stmt] = set()

    def follow(self, node: ast.expr) -> list[ast.expr]:
        """The lists that `node` is made of. The rest of it is reported."""
        lists = []
        for part in self._flow.parts(node):
            if elements(part) or split_words(part):
                lists.append(part)
            elif part in self._live and not isinstance(part, _WRITTEN_OUT):
                message = "xlate cannot follow where these come from. Check that they suit hipcc."
                self._module.report(CHECK_BY_HAND, part, message)
        return lists

    def translate(self, part: ast.expr, translate: Translate) -> None:
        nodes = self._with_neighbours(elements(part)) or [part]
        if nodes[0] in self._done or nodes[0] not in self._live:
            return
        self._done.update(nodes)
        if words := split_words(part):
            found = translate(words)
            self._report([part] * len(words), found)
            if (new := translated_words(words, found)) != words:
                self._script.replace(*self._module.span(part), f"[{self._spell(new, {}, part)}]")
            return
        choices = [[value_of(text) for text in self._strings.choices(node)] for node in nodes]
        variants = [
            [each[index % len(each)] for each in choices] for index in range(max(map(len, choices)))
        ]
        results = [translate(variant) for variant in variants]
        changes: dict[int, str] = {}
        for each in dict.fromkeys(replacement for result in results for replacement in result):
            self._report(nodes, [each])
            if each.new is None:
                continue
            old = {variants[0][index]: nodes[index] for index in range(each.start, each.end)}
            is_spelled = all(PLACEHOLDER not in w or w in old for w in each.new)
            if is_spelled and all(each[:3] in (r[:3] for r in result) for result in results):
                changes |= dict.fromkeys(range(each.start, each.end), "")
                changes[each.start] = self._spell(each.new, old, nodes[each.start])
            else:
                self._module.report(CHECK_BY_HAND, nodes[each.start], _BY_HAND)
        if changes:
            self._write(nodes, changes)

    def _with_neighbours(self, nodes: list[ast.expr]) -> list[ast.expr]:
        """An option and its value may be appended one after the other."""
        statement = self._append_of(nodes[0]) if len(nodes) == 1 else None
        if not statement:
            return nodes
        block = self._flow.block_of(statement)
        targets = [(method := appended(each)) and ast.dump(method) for each in block]
        first = last = block.index(statement)
        while first and targets[first - 1] == targets[last]:
            first -= 1
        while targets[last + 1 : last + 2] == [targets[first]]:
            last += 1
        calls = (each.value for each in block[first : last + 1] if isinstance(each, ast.Expr))
        return [call.args[0] for call in calls if isinstance(call, ast.Call)]

    def _append_of(self, node: ast.expr) -> ast.stmt | None:
        statement = self._flow.statement_of(node)
        is_argument = self._flow.parents[self._flow.parents[node]] is statement
        return statement if is_argument and appended(statement) else None

    def _report(self, nodes: list[ast.expr], replacements: list[Replacement]) -> None:
        for each in replacements:
            if each.problem:
                self._module.report(each.problem.code, nodes[each.start], each.problem.message)

    def _spell(self, words: Sequence[str], old: dict[str, ast.expr], model: ast.expr) -> str:
        kept = {word: self._module.text_of(node) for word, node in old.items()}
        quote = re.search("['\"]", self._module.text_of(model))
        mark = quote[0] if quote else '"'
        return ", ".join(kept.get(word) or literal_for(word, mark=mark) for word in words)

    def _write(self, nodes: list[ast.expr], changes: dict[int, str]) -> None:
        parent = self._flow.parents[nodes[0]]
        if self._append_of(nodes[0]):
            self._write_appends(nodes, changes)
        elif isinstance(parent, ast.List | ast.Tuple):
            self._write_display(parent, changes)
        elif isinstance(parent, ast.ListComp | ast.GeneratorExp):
            # A generator that is a call's only argument shares the call's parentheses.
            display = f"[{changes[0]}]" if isinstance(parent, ast.ListComp) else f"([{changes[0]}])"
            self._script.replace(*self._module.span(parent), display)
        else:
            self._module.report(CHECK_BY_HAND, nodes[0], _BY_HAND)

    def _write_display(self, display: ast.List | ast.Tuple, changes: dict[int, str]) -> None:
        text, whole = self._script.text, self._module.span(display)
        spans = [self._module.span(node) for node in display.elts]
        kept = [index for index in range(len(spans)) if changes.get(index) != ""]
        commas = [_SEPARATOR.match(text, span.end, whole.end) for span in spans]
        is_plain = all(commas[:-1]) and ")" not in text[spans[-1].end : whole.end - 1]
        is_short_tuple = isinstance(display, ast.Tuple) and len(kept) < 2
        if not is_plain or is_short_tuple or not kept:
            items = [changes.get(i) or self._module.text_of(display.elts[i]) for i in kept]
            inner = ", ".join(items) + "," * (is_short_tuple and len(items) == 1)
            self._script.replace(*whole, f"[{inner}]" if text[whole.start] == "[" else f"({inner})")
            return
        removals: list[list[int]] = []
        for index, new in sorted(changes.items()):
            (start, end), comma = spans[index], commas[index]
            if new:
                self._script.replace(start, end, new)
            elif removals and not text[removals[-1][1] : start].strip(" \t"):
                removals[-1][1] = comma.end() if comma else end
            else:
                removals.append([start, comma.end() if comma else end])
        for start, end in removals:
            before = len(text[:start].rstrip(" \t"))
            is_last = end == spans[-1].end and before == spans[kept[-1]].end + 1
            self._remove(before - 1 if is_last else start, end)

    def _write_appends(self, nodes: list[ast.expr], changes: dict[int, str]) -> None:
        for index, new in sorted(changes.items()):
            statement = self._flow.statement_of(nodes[index])
            start, end = self._module.span(statement)
            if isinstance(ast.parse(f"({new})", mode="eval").body, ast.Tuple) and new:
                method_end = self._module.span(appended(statement) or statement).end
                self._script.replace(method_end - len("append"), end, f"extend([{new}])")
            elif new:
                self._script.replace(*self._module.span(nodes[index]), new)
            elif self._whole_lines(start, end) and self._has_company(statement):
                self._removed.add(statement)
                self._remove(start, end)
            else:
                self._script.replace(start, end, "pass")

    def _has_company(self, statement: ast.stmt) -> bool:
        return bool(set(self._flow.block_of(statement)) - self._removed - {statement})

    def _whole_lines(self, start: int, end: int) -> tuple[int, int] | None:
        text, line_start = self._script.text, self._script.source.line_start(start)
        rest = re.compile(r"[ \t]*(?:#.*)?(?:\r?\n|\Z)").match(text, end)
        return (line_start, rest.end()) if rest and not text[line_start:start].strip() else None

    def _remove(self, start: int, end: int) -> None:
        text = self._script.text
        after = len(text) - len(text[end:].lstrip(" \t"))
        is_line_end = text[after : after + 1] in "\r\n#"
        inline = (len(text[:start].rstrip(" \t")), end) if is_line_end else (start, after)
        self._script.replace(*(self._whole_lines(start, end) or inline), "")
