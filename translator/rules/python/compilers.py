"""Calls that compile CUDA source, such as CuPy's `RawKernel` and PyTorch's `load_inline`."""

import ast
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from translator.core.edits import Change
from translator.core.graphs import closure
from translator.frontend.lexer import words_in
from translator.rules.common.building.codes import GPUS_DROPPED
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.common.includes import include_line
from translator.rules.common.run_time_codes import (
    HARDWARE_WARP_SIZE,
    NVIDIA_BINARY,
    RUNTIME_OPTION,
    RUNTIME_SOURCE,
    UNSEEN_CODE,
)
from translator.rules.python.embedded import needs_folder, translate_source, write
from translator.rules.python.flow import elements
from translator.rules.python.literals import Character, literal_for
from translator.rules.python.module import Module, argument, is_switched_on, string_value
from translator.rules.python.port_flags import DEVICE_FLAGS, add_to_parameter
from translator.rules.python.strings import UNKNOWN, Strings, Text, fixed, joined, value_of
from translator.rules.python.table import Compiler, load_table
from translator.rules.python.word_lists import WordLists, nvcc_flags
from translator.support.inlining import INLINED, inline_support

_SUPPORT_STANDARD = 17
# A cast to a pointer, a reference or an integer, or a union: what the port's flags are for.
_CAST = re.compile(r"_cast\b|\bunion\b|[*&]\s*\)|\b(?:int|unsigned|long|short|char)\s*[()]")
_REPORTING_CALLS = ("print", "debug", "info", "warn", "warning", "error")


class _Source(NamedTuple):
    call: ast.Call
    parameter: str
    node: ast.expr | None  # None for a preamble that the call does not have yet
    text: Text


def apply(module: Module) -> None:
    compilers = load_table(module.script.options.target).compilers
    rule = _Rule(module)
    for call, path in module.calls(compilers):
        try:
            rule.translate_call(call, compilers[path])
        except RecursionError:
            module.report(UNSEEN_CODE, call, "This source is built in too many steps to follow.")
    rule.finish()
    for call, _ in module.calls(["functools.partial"]) if "partial" in module.words else ():
        if call.args and not module.paths(call.args[0]).isdisjoint(compilers):
            message = "Sources that go through `partial` are not translated. Call this directly."
            module.report(UNSEEN_CODE, call, message)


class _Rule:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.script = module.script
        self.strings = Strings(module)
        self.word_lists = WordLists(module)
        self.table = load_table(self.script.options.target)
        # Sources may begin with the same string, which then gets the headers of them all.
        self.sources: dict[Character | ast.Call, list[_Source]] = defaultdict(list)
        self.headers: dict[Character | ast.Call, set[str]] = defaultdict(set)

    def translate_call(self, call: ast.Call, compiler: Compiler) -> None:
        def given(name: str) -> ast.expr | None:
            return argument(call, name, compiler.positions)

        source = given(compiler.sources)
        is_hidden = not source and any(keyword.arg is None for keyword in call.keywords)
        if compiler.host and not source and not is_hidden and not given("with_cuda"):
            return
        if self.script.options.target != "hip":
            message = (
                "This compiles CUDA at run time, which is not translated to SYCL. Move the kernel "
                "to a .cu file and convert that, or write it in Triton."
            )
            self.module.report(RUNTIME_SOURCE, call, message)
            return
        if is_hidden and not compiler.bodies:
            self._report_unseen(call)
        for name, reason in compiler.refused.items():
            if (switch := given(name)) and is_switched_on(switch):
                self.module.report(UNSUPPORTED_FEATURE, switch, reason)
        if binary := given(compiler.binary):
            self._report_binary(binary)
        bodies = list(filter(None, map(given, compiler.bodies)))
        needed = (
            {self.script.context.target.runtime_header} if compiler.needs_runtime_header else ()
        )
        inlines = False
        texts = list(self._texts(source, bodies))
        for text in texts:
            inlines |= self._translate(_Source(call, compiler.sources, source, text), {*needed})
        if host := given(compiler.host):
            for text in self._texts(host, []):
                self._translate(_Source(call, compiler.host, host, text), set(), ".cpp")
        if options := given(compiler.options):
            self._translate_options(options, _SUPPORT_STANDARD * inlines)
        own_code = (INLINED.sub("", value_of(text)) for text in texts)
        if compiler.options and any(map(_CAST.search, own_code)):
            self._add_port_flags(call, compiler)

    def _add_port_flags(self, call: ast.Call, compiler: Compiler) -> None:
        place = self.module, call, compiler.options, compiler.positions
        if any(path.startswith("pycuda.") for path in self.module.paths(call.func)):
            add_to_parameter(*place)  # it runs hipcc
        else:
            is_cupy = compiler.options == "options"
            add_to_parameter(*place, flags=DEVICE_FLAGS, brackets="()" if is_cupy else "[]")

    def _texts(self, source: ast.expr | None, bodies: list[ast.expr]) -> Iterator[Text]:
        parts = [self.strings.lines(source)] if source else []
        if bodies:
            place = self.module.span(bodies[0]).start
            parts.append([fixed("\n__global__ void kernel() {\n", place)])
            for body in bodies:
                parts += [self.strings.choices(body), [fixed(";\n", place)]]
            parts.append([fixed("}\n", place)])
        for text in joined(parts):
            if source and value_of(text) == UNKNOWN:
                self._report_unseen(source)
            elif text:
                yield text

    def _translate(self, source: _Source, needed: set[str], suffix: str = ".cu") -> bool:
        """Returns whether the source gets support headers."""
        headers = translate_source(self.script, source.text, suffix, needed)
        first = source.text[0]
        key = first._replace(fills_field=False) if first.literal else source.call
        self.sources[key].append(source)
        self.headers[key] |= headers
        return any(header.startswith("xlate/") for header in headers)

    def _report_unseen(self, source: ast.expr) -> None:
        written = {posixpath.basename(each) for each in self._strings_behind(source)}
        known = self.script.support_headers
        files = [path for path in known if posixpath.basename(path) in written]
        for path in files:
            if any(map(known.get, self.script.context.index.closure(path))):
                self.module.report(UNSEEN_CODE, source, needs_folder(path))
        if not files:
            message = (
                "xlate cannot follow where this source comes from, so it is not translated. It "
                "must be HIP: keep it in a string in this file, or in a .cu file that is converted."
            )
            self.module.report(UNSEEN_CODE, source, message)

    def _strings_behind(self, node: ast.expr) -> set[str]:
        """The strings that the expression is made from, in any way."""

        def parts(whole: ast.AST) -> list[ast.AST]:
            values = self.module.flow.values(whole) if isinstance(whole, ast.Name) else ()
            return [*ast.iter_child_nodes(whole), *values]

        return set(map(string_value, closure(list[ast.AST]([node]), parts)))

    def _report_binary(self, path: ast.expr) -> None:
        names = self._strings_behind(path)
        advice = "Build the kernel's translation with `hipcc --genco`, and load that."
        if any(name.endswith((".ptx", ".cubin", ".fatbin")) for name in names):
            self.module.report(NVIDIA_BINARY, path, f"This loads code built for NVIDIA. {advice}")
        elif not any(name.endswith((".hsaco", ".co")) for name in names):
            self.module.report(UNSEEN_CODE, path, f"If this is PTX or a cubin, it fails. {advice}")

    def _translate_options(self, node: ast.expr, least_standard: int) -> None:
        # At run time the code is built for the GPU in use, so no architecture is missed.
        options = self.script.options._replace(archs=())
        translate = nvcc_flags(options, least_standard=least_standard, unreported=GPUS_DROPPED)
        for part in self.word_lists.follow(node):
            self.word_lists.translate(part, translate)
            for element in elements(part):
                if advice := self.table.refused_options.get(string_value(element)):
                    self.module.report(RUNTIME_OPTION, element, f"hipRTC lacks this. {advice}")

    def finish(self) -> None:
        for key, headers in self.headers.items():
            if headers:
                self._prepend(self.sources[key], headers)
        if self.sources:
            self._report_other_strings()
        if self.sources and self.script.options.warp == "logical":
            self._report_warp_size_queries()

    def _prepend(self, sources: list[_Source], headers: set[str]) -> None:
        lines = map(include_line, sorted(headers, key=lambda h: (h.startswith("xlate/"), h)))
        block = inline_support("\n".join(lines), "hip").strip()
        text = sources[0].text
        on_next_line = text[0].value == "\n"
        if write(self.script, text, Change(0, 0, "\n" + block if on_next_line else block + "\n")):
            return
        literal = literal_for(block + "\n", self.script.source.newline)
        for call, parameter, node in dict.fromkeys(source[:3] for source in sources):
            if node is None:
                self.module.add_keyword(call, f"{parameter}={literal}")
                continue
            is_list = any(map(elements, self.module.flow.parts(node)))
            span = self.module.span(node)
            opening, closing = (f"[{literal}, *(", ")]") if is_list else (f"{literal} + (", ")")
            self.script.insert(span.start, opening)
            self.script.insert(span.end, closing)

    def _report_other_strings(self) -> None:
        """One may reach a source in a way that is not followed, or name a template's instance."""
        vocabulary = self.script.context.vocabulary
        for node in self.module.nodes:
            if not isinstance(node, ast.Constant) or node in self.strings.read:
                continue
            words = words_in(string_value(node).encode("ascii", "replace").decode())
            names = (
                w for w in sorted(words & vocabulary.identifiers) if w.startswith(("__", "nv_"))
            )
            name = next((n for n in names if vocabulary.tables.names[n].to != n), None)
            if name and not self._is_prose(node):
                message = (
                    f"This string has `{name}`, but is not seen to be part of a compiled source, "
                    "so it is not translated. If it reaches a kernel, translate it by hand."
                )
                self.module.report(UNSEEN_CODE, node, message)

    def _is_prose(self, node: ast.Constant) -> bool:
        match self.module.flow.statement_of(node):
            case ast.Raise() | ast.Assert() | ast.Expr(value=ast.Constant()):
                return True
            case ast.Expr(value=ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name))):
                return name in _REPORTING_CALLS
        return False

    def _report_warp_size_queries(self) -> None:
        for node in self.module.nodes:
            if isinstance(node, ast.Subscript) and string_value(node.slice).lower() == "warpsize":
                message = (
                    "This is 64 on some AMD GPUs, but the translated kernels have warps of 32 "
                    "lanes. Use 32 wherever it sizes their blocks or arrays."
                )
                self.module.report(HARDWARE_WARP_SIZE, node, message)
