"""Makes expressions and declarations safe for idle threads, which only take part in meetings."""

from __future__ import annotations

from collections.abc import Callable

from translator.analysis.calls import arguments_for, receiver_of, variable_of
from translator.analysis.collectives import Collective
from translator.analysis.control import BRANCHES, JUMPS, LOOPS, test_of
from translator.analysis.effects import Effect
from translator.analysis.memory import region_of
from translator.analysis.program import Analysis
from translator.core.edits import Piece
from translator.core.spans import Span
from translator.model.calls import operands_of
from translator.model.declarations import Declaration, Entity, declarations_in
from translator.model.deduction import declared_type
from translator.model.expressions import bare, object_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.model.values import constant_of
from translator.model.written_types import is_reference
from translator.rules.sycl.idling.flags import Flags
from translator.rules.sycl.idling.text import Statement, Text, UnsafeError

_CARRIERS = (
    "call_expression",
    "binary_expression",
    "unary_expression",
    "cast_expression",
    "comma_expression",
)
_LOGICAL = ("&&", "and", "||", "or")
_STATEMENTS = ("expression_statement", "declaration", *JUMPS)
_NEVER_RUN = frozenset({"__shared__", "static", "extern", "constexpr"})
# How an idle thread votes, so as to have no say.
_VOTES_NO = ("__syncthreads_or", "__syncthreads_count", "any", "ballot")
_VOTES_YES = ("__syncthreads_and", "all")


class IdleCode:
    def __init__(
        self,
        analysis: Analysis,
        flags: Flags,
        text: Text,
        meetings: list[Collective],
        may_resume: Callable[[], bool],
    ) -> None:
        """`may_resume` tells whether an idle thread may get back to work."""
        self._analysis, self._effects, self._flags = analysis, analysis.effects, flags
        self._text, self._may_resume, self._flag = text, may_resume, text.flag
        self._choices = 0  # how many of `?:`, `&&` and `||` lie around the code at hand
        self.meetings: dict[Node, list[Collective]] = {}
        for each in meetings:
            self.meetings.setdefault(each.node, []).append(each)

    def meets(self, node: Node) -> bool:
        return any(map(node.holds, self.meetings))

    def only_waits(self, statement: Statement) -> bool:
        """Whether it holds nothing but plain barriers, as a macro's `do { ... } while (0)` may."""
        own = (e for found in self.meetings.values() for e in found)
        plain = {each.node.parent for each in own if each.only_waits and not each.callee}
        parts = (e for node in statement.nodes for e in node.find(*_STATEMENTS))
        tests = (test_of(e) for node in statement.nodes for e in node.find(*BRANCHES, *LOOPS))
        is_fixed = all(each and not isinstance(constant_of(each), Unknown) for each in tests)
        return is_fixed and all(each in plain or each.text == ";" for each in parts)

    def value(self, node: Node, helper: str = "only_if") -> None:
        """Idle threads get a zero."""
        inner = bare(node)
        if inner.kind in ("initializer_list", "argument_list", "initializer_pair"):
            for each in inner.fields("value") or inner.children:
                self.value(each)
        elif inner in self.meetings:
            self._prepare(inner)
        elif self._is_choice(inner):
            self._choose(inner)
        elif self.meets(inner) and self._carries(inner):
            for each in inner.fields("value") or operands_of(inner) or inner.children:
                self.value(each)
        elif self.meets(inner) or not self._effects.is_harmless(inner):
            self._guard(node, helper)

    def _guard(self, node: Node, helper: str = "only_if") -> None:
        captures, rest = self._hoisted(node, self._text.span(node))
        call = f"{self._flag}.offers(" if helper == "offers" else f"xlate::{helper}({self._flag}, "
        head = [f"{call}[&", *(p for e in captures for p in (", ", *e))]
        opening, closing = "] { return ", "; })"
        if helper == "referent_if":
            opening, closing = "]() -> decltype(auto) { return (", "); })"
        self._text.replace(self._text.span(node), [*head, opening, *rest, closing])

    def statement(self, expression: Node, span: Span) -> None:
        """One that is only an expression, and has a collective."""
        if bare(expression) in self.meetings or self._carries(bare(expression)):
            self.value(expression)
            return
        captures, rest = self._hoisted(expression, span)
        steps = (piece for each in captures for piece in ("auto ", *each, "; "))
        self._text.replace(span, ["{ ", *steps, f"if ({self._flag}) ", *rest, " }"])

    def _carries(self, node: Node) -> bool:
        """Whether idle threads can go through the operation, with the collective inside it."""
        is_plain = node.kind in _CARRIERS and not object_of(node)
        return self._is_choice(node) or (is_plain and not self._effects.is_risky(node))

    def _is_choice(self, node: Node) -> bool:
        is_choice = node.kind == "conditional_expression" or node.operator in _LOGICAL
        return is_choice and any(map(self.meets, node.children[1:]))

    def _choose(self, choice: Node) -> None:
        """`?:`, `&&` or `||`. As with a branch, each side runs if any thread wants it to."""
        test, *sides = choice.children
        self._choices += 1
        for each in sides:
            self.value(each)
        self._choices -= 1
        self.value(test)
        ways: list[list[Piece]] = [["(", self._text.span(each), ")"] for each in sides]
        if choice.operator:
            is_and = choice.operator in _LOGICAL[:2]
            ways[0].insert(0, "bool")
            ways.insert(is_and, ["false" if is_and else "true"])
        pieces: list[Piece] = [f"{self._chooser(choice)}bool(", self._text.span(test), ")"]
        pieces += (piece for way in ways for piece in (", [&] { return ", *way, "; }"))
        self._text.replace(self._text.span(choice), [*pieces, ")"])

    def _chooser(self, choice: Node) -> str:
        """The start of the call. A template's group may be a warp here, and wider there."""
        inside = [e for call, found in self.meetings.items() if choice.holds(call) for e in found]
        barriers = [each for each in inside if each.is_barrier]
        groups = {None if e.callee or not e.members else variable_of(e.members) for e in barriers}
        is_mixed = any(not e.is_barrier and e.node == barriers[0].node for e in inside if barriers)
        if is_mixed and len(groups) == 1 and (group := groups.pop()):
            return f"{self._flag}.group_chooses({group.name}, "
        return f"{self._flag}.{'block' if barriers else 'warp'}_chooses("

    def _is_hoisted_whole(self, part: Node) -> bool:
        """What a macro writes around its argument stays where it is."""
        if part in self.meetings or self._is_choice(part):
            return True
        return self._carries(part) and self._text.find(part) is not None

    def _hoisted(self, node: Node, span: Span) -> tuple[list[list[Piece]], list[Piece]]:
        """Each part that all threads must work out, as `name = part`; and the text that is left."""
        captures, rest, position = list[list[Piece]](), list[Piece](), span.start
        pending = [node] if self.meets(node) else []
        while pending:
            part = pending.pop()
            if not self._is_hoisted_whole(part):
                pending += filter(self.meets, reversed(part.children))
                continue
            name, own = self._text.name(f"result_{len(captures) + 1}"), self._text.span(part)
            if own.start < position:
                raise UnsafeError("a macro repeats or reorders its barriers or shuffles")
            captures.append([f"{name} = ", own])
            rest += [Span(position, own.start), name]
            position = own.end
            self.value(part)
        return captures, [*rest, Span(position, span.end)]

    def _prepare(self, call: Node) -> None:
        meetings = self.meetings[call]
        first, given = meetings[0], operands_of(call)
        if first.callee:
            self._prepare_call(call, list(dict.fromkeys(e.callee for e in meetings if e.callee)))
            return
        if first.only_waits and all(map(self._effects.is_harmless, call.children[-1:])):
            return
        if first.needs_all:  # CUDA's result is only defined if no thread is idle
            for each in given:
                self.value(each, "referent_if")
            return
        name = first.name.removeprefix("__").removesuffix("_sync")
        operands = given[first.takes_mask :]
        if operands and {name, first.name} & {*_VOTES_NO, *_VOTES_YES}:
            says_yes = name in _VOTES_YES or first.name in _VOTES_YES
            if self.meets(operands[0]):
                raise UnsafeError("one vote lies inside another")
            before = f"!{self._flag} || (" if says_yes else f"{self._flag} && ("
            self._text.wrap(self._text.span(operands[0]), before, ")")
        elif first.is_shuffle and operands and not self.meets(operands[0]):
            self._guard(operands[0], "offers")  # from a thread that has finished, the others read 0
            for each in operands[1:]:
                self.value(each)
        elif first.takes_mask or first.is_shuffle:
            if first.takes_mask and not first.is_shuffle and not first.only_waits:
                members = "xlate::masked_ballot(", f", bool({self._flag}))"
                self._text.wrap(self._text.span(given[0]), *members)
            for each in operands:
                self.value(each)
        else:
            raise UnsafeError(f"idle threads cannot take part in `{first.name}`")

    def _prepare_call(self, call: Node, callees: list[Declaration]) -> None:
        targets = self._analysis.calls.targets(call) or callees
        function, given = callees[0], operands_of(call)
        sites = self._analysis.skips.sites
        if all(self._flags.is_taken_by(each) and call in sites(each) for each in targets):
            self._pass_flag(call, function)
        else:
            self._require_no_flag(call, targets)
        owner = receiver_of(call, function)
        places = [owner] if owner else []
        for parameter in filter(is_reference, function.parameters):
            places += arguments_for(call, function, parameter)
        for each in dict.fromkeys([*places, *given]):
            if call.holds(each) and not (each in places and variable_of(each)):
                self.value(each, "referent_if" if each in places else "only_if")

    def _pass_flag(self, call: Node, function: Declaration) -> None:
        given, listed = operands_of(call), call.child("arguments") or call.child("value")
        if not listed or not listed.kind.endswith("_list"):
            raise UnsafeError(f"`{function.name}` runs with no call that could be changed")
        defaults = [
            self._text.default_argument(each, value)
            for each in function.parameters[len(given) :]
            for value in arguments_for(call, function, each)
        ]
        added = ", ".join([*[""] * bool(given), *defaults, self._flag])
        span = self._text.span(listed)
        self._text.wrap(span._replace(end=span.end - 1), "", added)

    def _require_no_flag(self, call: Node, callees: list[Declaration]) -> None:
        """An idle thread may run a function that changes nothing which is ever used."""
        effect = max(map(self._effects.of, callees))
        operands = [*operands_of(call), *filter(None, [receiver_of(call, callees[0])])]
        are_own = not any(region_of(each) for each in operands) and not (
            self._choices or self._may_resume()
        )
        if effect > (Effect.ON_OPERANDS if are_own else Effect.NONE):
            name = callees[0].name or "a lambda"
            raise UnsafeError(f"idle threads would have to run `{name}`, which cannot be told so")

    def declaration(self, statement: Node) -> None:
        variables = [each for each in declarations_in(statement) if each.kind is Entity.VARIABLE]
        if not variables or not variables[0].specifiers.isdisjoint(_NEVER_RUN):
            return
        if any(map(self._runs_code, variables)):
            pieces = (piece for each in variables for piece in (" ", *self._made_if(each)))
            self._text.replace(self._text.span(statement), list(pieces)[1:])
            return
        for each in variables:
            if made := next((e for e in (each.declarator, each.node) if e in self.meetings), None):
                self._prepare(made)
            elif each.initial:
                self.value(each.initial, "referent_if" if is_reference(each) else "only_if")

    def _runs_code(self, variable: Declaration) -> bool:
        if is_reference(variable) or self.meets(variable.declarator or variable.node):
            return False
        return self._effects.of_object(declared_type(variable)) > Effect.ON_OPERANDS

    def _made_if(self, variable: Declaration) -> list[Piece]:
        """An object that only the active threads construct and destroy."""
        initial, written = variable.initial, variable.statement.child("type")
        type_, span = declared_type(variable), self._text.span
        if not written or (isinstance(type_, Type) and (type_.is_array or type_.is_pointer)):
            raise UnsafeError(f"idle threads would have to construct `{variable.name}`")
        is_deduced = written.kind == "placeholder_type_specifier"
        value: list[Piece] = [span(initial)] if initial else ["()"]
        if not is_deduced and (not initial or initial.kind.endswith("_list")):
            value.insert(0, span(written))
        result: list[Piece] = [] if is_deduced else ["() -> ", span(written)]
        kind = "const auto &" if "const" in variable.specifiers else "auto &&"
        head = f" = xlate::made_if({self._flag}, [&]"
        return [kind, span(variable.node), head, *result, " { return ", *value, "; }).value;"]
