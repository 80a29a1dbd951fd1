"""Turns what only a GPU compiler accepts into plain C++. Every token keeps its line.

include/xlate_executor/launch.h shows what launches and kernels become.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from translator.frontend.launches import find_launches
from translator.frontend.lexer import token_before
from translator.verify.executor.cuda.preprocessed import Preprocessed

# include/xlate_executor/basics.h defines the qualifiers as these marks.
HOST, DEVICE, GLOBAL, SHARED = (
    f"__xlate_{name}__" for name in ("host", "device", "global", "shared")
)
# instrumentation.py finds variables and calls by these names.
SHARED_SECTION = "__DATA,xlate_shared"
GPU_ASSEMBLY = "xlate_gpu_assembly"

_STATEMENT_END = re.compile(r"[(\[{;]")
_DECLARED_NAME = re.compile(r"(\w+)\s*(?:\[[^;,]*?\]\s*)+")
_REFERENCE = re.compile(
    r"[^=]*&\s*(?P<pack>(?:\.\.\.)?)\s*(?P<name>[A-Za-z_]\w*)\s*(?:\)\s*\[.*\]\s*)?(?:=.*)?",
    re.DOTALL,
)
_OWN_NAME = re.compile(r"\b__(?:func|FUNCTION)__\b")
_ALIGNAS = re.compile(r"\s*alignas\s*\(")
_ASSEMBLY = re.compile(r"\b(?:asm|__asm|__asm__)\b(?:\s*(?:volatile|__volatile__|__volatile))?")
_GPU_INSTRUCTION = re.compile(
    r"[a-z0-9]\.[a-z]|\.reg\b|\b(?:trap|exit|brkpt)\s*;|\b(?:[vs]|ds|global|buffer|flat)_[a-z]"
)
_VOID_POINTER = r"\s*(?:const\s+)?void\s*(?:const\s*)?\*\s*"
_CAST = rf"(?:\({_VOID_POINTER}\)|reinterpret_cast\s*<{_VOID_POINTER}>)"
_CAST_TO_VOID_POINTER = re.compile(rf"{_CAST}(?=[\s(&]*(?:\w*\s*::\s*)*(?P<operand>\w+))")
_LAUNCH_CALL = re.compile(rf"cudaLaunch(?:Cooperative)?Kernel(?:[\s(]|{_CAST})+\Z")
# Under Thrust's CPU back end, thrust::device takes no stream.
_THRUST_ON_STREAM = re.compile(r"\bthrust::device(?=\s*\.\s*on\b)")
_THRUST_POLICY = "xlate_executor::ThrustPolicy()"
_ANY_KERNEL = "(::xlate_executor::AnyKernel)"


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


class _Kernel(NamedTuple):
    name: str
    parameters: list[str]
    body: int | None  # where it opens, unless the kernel is only declared


def lower(text: str) -> str:
    unit = Preprocessed(text)
    kernels = list(_kernels(unit))
    edits = [
        *_launch_edits(unit),
        *(edit for kernel in kernels for edit in _kernel_edits(unit, kernel)),
        *_cast_edits(unit, {kernel.name for kernel in kernels}),
        *(edit for offset in unit.offsets(SHARED) for edit in _shared_edits(unit, offset)),
        *_assembly_edits(unit),
        *(_Edit(*use.span(), _THRUST_POLICY) for use in _THRUST_ON_STREAM.finditer(unit.code)),
    ]
    parts, position = [f'extern "C" void {GPU_ASSEMBLY}();\n'], 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        if start >= position:
            parts += (text[position:start], replacement)
            position = end
    return "".join(parts) + text[position:]


def without_marks(text: str) -> str:
    for mark in (HOST, DEVICE, GLOBAL):
        text = text.replace(mark, "")
    return text


def _launch_edits(unit: Preprocessed) -> Iterator[_Edit]:
    for kernel, opening, _, closing, call in find_launches(unit):
        if closing and call:
            configuration = unit.text[opening.end : closing.start]
            prefix = f"(::xlate_executor::configure({configuration}), "
            yield _Edit(kernel.start, kernel.start, prefix)
            yield _Edit(opening.start, closing.end, "")
            yield _Edit(call.close + 1, call.close + 1, ")")


def _kernels(unit: Preprocessed) -> Iterator[_Kernel]:
    code = unit.statements
    for offset in unit.offsets(GLOBAL):
        name, parameters, position = "", [], offset
        while (mark := _STATEMENT_END.search(code, position)) and mark[0] in "([":
            before = token_before(code, mark.start())[0]
            position = (unit.brackets.partner(mark.start()) or mark.start()) + 1
            if mark[0] == "(" and before not in ("__attribute__", "noexcept"):
                call = unit.call_after(mark.start(), templates=False)
                name, parameters = (
                    before,
                    [code[slice(*each)] for each in call.arguments] if call else [],
                )
        yield _Kernel(name, parameters, mark.start() if mark and mark[0] == "{" else None)


def _kernel_edits(unit: Preprocessed, kernel: _Kernel) -> Iterator[_Edit]:
    name, parameters, body = kernel
    if body is None or not (close := unit.brackets.partner(body)):
        return
    # A reference, as to an object in managed memory, must not be copied with the other arguments.
    references = filter(None, map(_REFERENCE.fullmatch, parameters))
    captures = "".join(f", &{each['name']}{each['pack']}" for each in references)
    yield _Edit(
        body, body + 1, f"{{ ::xlate_executor::runKernel([={captures}]() mutable -> void {{"
    )
    yield _Edit(close, close + 1, "}); }")
    if name.isidentifier():
        # These would name the lambda.
        for use in _OWN_NAME.finditer(unit.statements, body, close):
            yield _Edit(*use.span(), f'"{name}"')


def _cast_edits(unit: Preprocessed, kernels: set[str]) -> Iterator[_Edit]:
    code = unit.statements
    for cast in _CAST_TO_VOID_POINTER.finditer(code):
        start, end = cast.span()
        if cast["operand"] in kernels or _LAUNCH_CALL.search(code, max(start - 200, 0), start):
            yield _Edit(start, end, f"(void *){_ANY_KERNEL}" + "\n" * cast[0].count("\n"))


def _shared_edits(unit: Preprocessed, offset: int) -> Iterator[_Edit]:
    code = unit.statements
    start = max(code.rfind(character, 0, offset) for character in ";{}") + 1
    end = code.find(";", offset)
    after = offset + len(SHARED)
    if not re.search(r"\bextern\b", code[start:end]):
        storage = "" if re.search(r"\bstatic\b", code[start:end]) else "static "
        yield _Edit(offset, after, "")
        # `alignas` may follow a qualifier, but not `static`.
        while (alignment := _ALIGNAS.match(code, after)) and (
            close := unit.brackets.partner(alignment.end() - 1)
        ):
            after = close + 1
        yield _Edit(after, after, f' {storage}__attribute__((section("{SHARED_SECTION}"))) ')
        return
    # Every such array is the same memory. As a reference it needs no definition for each type.
    extern = code.index("extern", start)
    is_local = unit.scopes.function_at(offset) is not None
    yield _Edit(extern, extern + len("extern"), "" if is_local else "static")
    yield _Edit(offset, after, "")
    for name in _DECLARED_NAME.finditer(code, after, end):
        memory = f"*(decltype(&{name[1]}))::xlate_executor::dynamicShared()"
        yield _Edit(name.start(), name.end(1), f"(&{name[1]})")
        declarator_end = code.find(",", name.end(), end) if code[name.end()] == "," else end
        yield _Edit(declarator_end, declarator_end, f" = {memory}")


def _assembly_edits(unit: Preprocessed) -> Iterator[_Edit]:
    """The host's assembler would reject these even in functions that no kernel calls."""
    for keyword in _ASSEMBLY.finditer(unit.statements):
        call = unit.call_after(keyword.end(), templates=False)
        if not call or not call.arguments:
            continue
        literals = unit.strings_in(call.arguments[0])
        if any(_GPU_INSTRUCTION.search(unit.text, *literal) for literal in literals):
            lines = "\n" * unit.text.count("\n", keyword.start(), call.close)
            yield _Edit(keyword.start(), call.close + 1, f"{GPU_ASSEMBLY}(){lines}")
