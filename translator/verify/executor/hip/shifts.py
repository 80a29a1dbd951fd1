"""Catches a shift past the width, where it changes what a kernel does.

NVIDIA's GPUs then shift everything out, and AMD's use the count's low bits. The optimiser also
computes shifts that the source guards, and drops their results, so the count alone proves nothing.
Instead, all that depends on a shift is computed a second time, from NVIDIA's result, and the two
are compared where they have an effect: in an access, a branch, a call or a result.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from translator.verify.executor.hip.intrinsics import Bindings
from translator.verify.executor.llvm_ir import Module, Signature, reachable, string_constant

_VALUE = re.compile(r"%[\w.$-]+")
_PROMISES = re.compile(r" (?:nuw|nsw|exact|disjoint|nneg|samesign|inbounds|nusw)(?= )")
_SHIFT = re.compile(
    rf"  (%\S+) = (shl|lshr|ashr)(?:{_PROMISES.pattern})* i(32|64) (\S+), ({_VALUE.pattern})"
)
_PURE = re.compile(
    r"  (%\S+) = (?:f?(?:add|sub|mul)|fdiv|fneg|and|x?or|shl|[la]shr|[if]cmp|select|phi|freeze"
    r"|trunc|[sz]ext|[su]itofp|fp\w+|bitcast|\w*(?:ptrto|toptr|spacecast)\w*|insertvalue"
    r"|getelementptr|(?:insert|extract)element|shufflevector"
    r"|[su](?:div|rem)(?=.* %\S+, -?\d)|(?:tail )?call(?= [^@]*@llvm\.(?!amdgcn))) "
)
_SCALAR_OPERAND = re.compile(
    rf"(?<![\w<])(i\d+|ptr(?: addrspace\([0-5]\))?|float|double) (?:no\w+ )*({_VALUE.pattern})"
)
_CULPRIT = "%xlate.culprit"  # the place of the last shift that went too far


class Shifts:
    def __init__(
        self, module: Module, bindings: Bindings, is_user_code: Callable[[str], bool]
    ) -> None:
        self._module = module
        self._bindings = bindings
        self._is_user_code = is_user_code
        self.constants: list[str] = []

    def checked(self, lines: list[str]) -> list[str]:
        """The body of a function."""
        shifts = {
            shift[1]: shift
            for shift in filter(None, map(_SHIFT.match, lines))
            if (place := next(self._module.places(shift.string), None))
            and place.line
            and self._is_user_code(place.file)
        }
        if not shifts:
            return lines
        users = defaultdict(list)
        for user in filter(None, map(_PURE.match, lines)):
            for operand in _VALUE.findall(user.string, user.end()):
                users[operand].append(user[1])
        twins = {name: f"%xlate.nvidia.{name[1:]}" for name in reachable(shifts, users)}
        first = int(not lines[0].startswith(" "))
        checked = [
            *lines[:first],
            f"  {_CULPRIT} = alloca ptr",
            f"  store ptr null, ptr {_CULPRIT}",
        ]
        for index, line in enumerate(lines[first:]):
            if not (pure := _PURE.match(line)):
                checked += (*self._comparisons(line, twins, f"%xlate.differs.{index}"), line)
            elif pure[1] in shifts:
                checked += self._both_shifts(shifts[pure[1]], twins)
            elif pure[1] in twins:
                plain = _PROMISES.sub("", line)
                checked += (plain, _VALUE.sub(lambda value: twins.get(value[0], value[0]), plain))
            else:
                checked.append(line)
        return checked

    def _both_shifts(self, shift: re.Match[str], twins: dict[str, str]) -> Iterator[str]:
        name, operation, bits, value, count = shift.groups()
        kind, last, twin = f"i{bits}", int(bits) - 1, twins[name]
        yield f"  {twin}.low = and {kind} {count}, {last}"
        yield f"  {name} = {operation} {kind} {value}, {twin}.low"

        value, count = twins.get(value, value), twins.get(count, count)
        yield f"  {twin}.past = icmp ugt {kind} {count}, {last}"
        yield f"  {twin}.count = select i1 {twin}.past, {kind} {last}, {kind} {count}"
        yield f"  {twin}.most = {operation} {kind} {value}, {twin}.count"
        yield f"  {twin}.rest = zext i1 {twin}.past to {kind}"
        yield f"  {twin} = {operation} {kind} {twin}.most, {twin}.rest"

        file, line = next(self._module.places(shift.string))
        site = f"@xlate.shift.{len(self.constants)}"
        text = string_constant(file)
        fields = f"{{ i32, {text.partition(' c')[0]} }} {{ i32 {line}, {text} }}"
        self.constants.append(f"{site} = private constant {fields}\n")
        yield f"  {twin}.before = load ptr, ptr {_CULPRIT}"
        yield f"  {twin}.site = select i1 {twin}.past, ptr {site}, ptr {twin}.before"
        yield f"  store ptr {twin}.site, ptr {_CULPRIT}"

    def _comparisons(self, line: str, twins: dict[str, str], spare: str) -> Iterator[str]:
        operands = (each for each in _SCALAR_OPERAND.findall(line) if each[1] in twins)
        for number, (kind, value) in enumerate(operands):
            check = self._bindings.add("@xlate.check_shift", Signature("void", ["i1", "ptr"]))
            name, test = f"{spare}.{number}", "icmp ne" if kind[0] in "ip" else "fcmp one"
            yield f"  {name} = {test} {kind} {value}, {twins[value]}"
            yield f"  {name}.site = load ptr, ptr {_CULPRIT}"
            yield f"  call void {check}(i1 {name}, ptr {name}.site)"
