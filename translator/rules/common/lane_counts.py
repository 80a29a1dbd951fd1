"""Finds the signs that code counts on warps of one particular width."""

from collections.abc import Iterator

from translator.frontend.conditions import evaluate
from translator.frontend.patterns import regex
from translator.model.calls import operands_of
from translator.model.expressions import arguments_of, bare, callee_name, uncast
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.unit import Unit

SHUFFLES = frozenset(
    f"__shfl{route}{sync}" for route in ("", "_up", "_down", "_xor") for sync in ("", "_sync")
)
_THREAD_WORDS = frozenset({"threadIdx", "blockDim", "thread_rank", "hipThreadIdx_x"})
# Only its name says that a constant counts lanes.
_WIDTH_NAME = (
    r"(?i:\w*(?:(?:warp|wave|wavefront|wf)_?(?:size|sz|width|len|length|threads|lanes)"
    r"|(?:threads|lanes)_?per_?warp)\w*|k?_?warp|(?:k|n|num)_?lanes)"
)
_ABOUT_WARPS = regex(r"(?i)warp|lane|\bwid\b")
_DEEPEST = 8


def named_widths(unit: Unit, numbers: tuple[int, ...]) -> Iterator[tuple[int, str]]:
    """The constants that are named as a warp's width and have one of these values."""
    scan, model = unit.scan, unit.model
    for name in scan.words_like(_WIDTH_NAME):
        for macro in scan.defines(name):
            if evaluate(scan.at(macro.body), lambda _: None) in numbers:
                yield macro.directive.body.start, name
        for each in filter(None, map(model.declared_by, model.named([name]))):
            is_literal = each.initial and not any(w.isidentifier() for w in each.initial.words)
            if each.initial and is_literal and model.constant_of(each.initial) in numbers:
                yield each.node.site, name


def shuffle_reaches(unit: Unit) -> Iterator[tuple[Node, int]]:
    """Each argument that fixes across how many lanes a shuffle works, with that number."""
    model = unit.model
    for call in model.calls_to(SHUFFLES):
        name = callee_name(call)
        # After the mask and the value come the lane or distance, and then the width.
        rest = arguments_of(call)[1 + name.endswith("_sync") :]
        value = model.value_of(rest[-1]) if rest else None
        if value is None or isinstance(value, Unknown) or _follows_width(unit, rest[-1]):
            continue
        is_lane = len(rest) == 1 and name in ("__shfl", "__shfl_sync")
        is_last_lane = is_lane and (value.high + 1) & value.high == 0
        lanes = value.high if len(rest) > 1 else 1 << value.high.bit_length()
        if not is_lane or is_last_lane or lanes > 32:
            yield rest[-1], lanes


def _sources(unit: Unit, node: Node, depth: int = 0) -> Iterator[Node]:
    """An expression, and those from which its variables start. Elements of arrays are data."""
    pending = [node]
    while pending:
        each = pending.pop()
        yield each
        found = unit.model.resolve(each) if each.kind == "identifier" and depth < _DEEPEST else []
        for variable in [] if isinstance(found, Unknown) else found:
            is_counter = variable.scope and variable.scope.kind == "for_statement"
            bound = variable.scope.child("condition") if variable.scope and is_counter else None
            for source in filter(None, (variable.initial, bound and bound.child("right"))):
                yield from _sources(unit, source, depth + 1)
        pending += each.children if each.kind != "subscript_expression" else []


def _follows_width(unit: Unit, node: Node) -> bool:
    return any(each.text == "warpSize" for each in _sources(unit, node))


def lane_arithmetic(unit: Unit, lanes: int, *, is_about_warps: bool) -> Iterator[Node]:
    """Where a thread's index is cut up by a literal number of lanes."""
    numbers: dict[str, tuple[int, ...]] = {
        "&": (lanes - 1,),
        ">>": (lanes.bit_length() - 1,),
        "==": (lanes - 1,),
        "!=": (lanes - 1,),
    }
    numbers |= dict.fromkeys(["/", "%", "*"], (lanes,))
    numbers |= dict.fromkeys(["<", ">", "<=", ">="], (lanes - 1, lanes))
    bodies = (
        each.body
        for each in unit.model.functions_using(
            [*_THREAD_WORDS, *unit.scan.words_like(r"(?i:\w*lane\w*)")]
        )
    )
    for node in (e for body in bodies if body for e in body.find("binary_expression")):
        left, right = operands_of(node)[0], bare(operands_of(node)[-1])
        literal = right.child("argument") if right.operator == "~" else right
        is_bit = node.operator == "<<" and left.text.rstrip("uU") == "1" and lanes == 32
        if is_bit and is_about_warps and _ABOUT_WARPS.search(right.text):
            yield node
        if (
            not literal
            or literal.kind != "number_literal"
            or literal.spellings[0].span != literal.spellings[-1].span
        ):
            continue
        if unit.model.constant_of(literal) not in numbers.get(node.operator, ()):
            continue
        is_index = any(each.text in _THREAD_WORDS for each in _sources(unit, left))
        statement = node.around("declaration", "expression_statement") or node
        is_named_so = uncast(left).kind == "identifier" and _ABOUT_WARPS.search(left.text)
        if is_named_so or (is_index and (is_about_warps or _ABOUT_WARPS.search(statement.text))):
            yield node
