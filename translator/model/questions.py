"""The questions that rules ask about one file.

Offsets are the file's. A `Node` is expanded code, so one offset can give several: a macro's body
gives one for each use, even in the files that include this one. Those that need no more than a
node, such as `type_of`, are plain functions, which this class gathers in one place.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile

from translator.core.spans import Span
from translator.frontend.directives import Macro
from translator.frontend.launches import find_launches
from translator.frontend.lexer import token_after, words_in
from translator.frontend.scopes import Scope
from translator.model import (
    calls,
    deduction,
    facts,
    functions,
    names,
    skimming,
    types,
    uses,
    values,
    written_types,
)
from translator.model.across_files import AcrossFiles, named_in
from translator.model.declarations import (
    Declaration,
    Entity,
    declaration_of,
    declarations_in,
    declared_by,
    function_around,
)
from translator.model.expressions import (
    call_of,
    last_name,
    whole_name,
)
from translator.model.files import File
from translator.model.functions import Space
from translator.model.regions import Region
from translator.model.syntax import Fragment, Node
from translator.model.unknown import Unknown

_DECLARING = (
    "declaration",
    "parameter_declaration",
    "optional_parameter_declaration",
    "for_range_loop",
    "type_definition",
)
_IN_TYPES = (
    "type_identifier",
    "type_descriptor",
    "template_argument_list",
    "template_function",
    "type_qualifier",
)
_MADE_FROM_ONE = (*_IN_TYPES, "parenthesized_expression", "cast_expression")
_STATEMENTS = ("function_definition", "declaration", "field_declaration", "template_instantiation")


class Model(AcrossFiles):
    resolve = staticmethod(names.resolve)
    look_up = staticmethod(names.look_up)
    is_outside = staticmethod(names.is_outside)
    outside_name = staticmethod(names.outside_name)
    class_of = staticmethod(names.class_of)
    members_named = staticmethod(names.members_named)
    fields_of = staticmethod(names.fields_of)
    bases_of = staticmethod(names.bases_of)
    type_of_object = staticmethod(deduction.type_of_object)
    item_type = staticmethod(deduction.item_type)
    item_types = staticmethod(deduction.item_types)
    part_count = staticmethod(deduction.part_count)
    element_type = staticmethod(deduction.element_type)
    type_of = staticmethod(deduction.type_of)
    named_type = staticmethod(written_types.named_type)
    is_type = staticmethod(written_types.is_type)
    size_of = staticmethod(types.size_of)
    declared_type = staticmethod(deduction.declared_type)
    result_type = staticmethod(deduction.result_type)
    expected_type = staticmethod(deduction.expected_type)
    value_of = staticmethod(values.value_of)
    constant_of = staticmethod(values.constant_of)
    change_through = staticmethod(uses.change_through)
    changes_of = staticmethod(uses.changes_of)
    callees = staticmethod(calls.callees)
    operators_for = staticmethod(calls.operators_for)
    functions_named_by = staticmethod(calls.functions_named_by)
    declarations_in = staticmethod(declarations_in)
    declared_by = staticmethod(declared_by)
    is_reference = staticmethod(written_types.is_reference)
    function_around = staticmethod(function_around)
    declarations_of = staticmethod(functions.declarations_of)
    qualifiers_of = staticmethod(functions.qualifiers_of)
    is_kernel = staticmethod(functions.is_kernel)
    space_of = staticmethod(functions.space_of)

    def __init__(self, file: File) -> None:
        super().__init__(file)
        self._spaces: dict[object, Space | Unknown] = {}

    # From text to syntax, and back.

    def expand(self, offset: int) -> list[Fragment]:
        """The expanded code that holds an offset. A macro that nothing uses is read by itself."""
        macro = self._scan.macro_at(offset)
        if not macro:
            return [] if self._scan.directive_at(offset) else [self.file.fragment_at(offset)]
        found = dict.fromkeys(file.fragment_at(at) for file, at in self.uses_of_macro(macro))
        used = [each for each in found if each.expansion.positions(self.file, offset)]
        return used or ([self.file.fragment_at(offset)] if offset >= macro.body.start else [])

    def nodes_at(self, offset: int) -> list[Node]:
        """The smallest node at a token: a name, or the expression of an operator or a bracket."""
        return self._nodes_in(self.expand(offset), offset)

    def _nodes_in(self, fragments: Iterable[Fragment], offset: int) -> list[Node]:
        found = (
            fragment.at(position)
            for fragment in fragments
            for position in fragment.expansion.positions(self.file, offset)
            # A macro that is defined inside a function leaves a blank in that function's text.
            if fragment.text[position] == self._scan.code[offset] or fragment.text[position] != " "
        )
        return list(dict.fromkeys(filter(None, found)))

    def nodes_of(self, span: Span) -> list[Node]:
        """What a stretch of text is in each use. Where it is no whole node, its first token."""

        def whole(first: Node) -> Node:
            outer = takewhile(lambda e: e.fragment is first.fragment, (first, *first.ancestors()))
            alike = (e for e in outer if any(w[:2] == (self.file, span) for w in e.spellings))
            return next(alike, first)

        return list(map(whole, self.nodes_at(span.start)))

    def span_of(
        self, node: Node, *, at: int | None = None, last: Node | None = None
    ) -> Span | None:
        """The text of this file that stands for exactly this node, if there is any.

        With `at`, it is the text in the same macro's body as that offset, or like it in none.
        With `last`, it stands for all from the node to that later one.
        """
        macro = None if at is None else self._scan.macro_at(at)
        for file, span, _ in node.fragment.expansion.written(node.start, (last or node).end):
            if file is self.file and (at is None or self._scan.macro_at(span.start) == macro):
                return span
        return None

    def start_of(self, node: Node) -> int | None:
        """Where text can be put in this file so that it comes just before the node."""
        starts = node.fragment.expansion.starts(node.start)
        return next((at for origin, at in starts if origin.file is self.file and at >= 0), None)

    def specifiers_span(self, declaration: Declaration) -> Span | None:
        """All that stands before a statement's first declarator, attributes included."""
        fragment, (start, end) = declaration.node.fragment, declaration.head
        first = declaration.statement.child("declarator") or declaration.node
        start = end - len(fragment.text[start:end].lstrip())
        places = (at for origin, at in fragment.expansion.starts(start) if not origin.macro)
        begin, finish = next(places, None), self.start_of(first)
        return Span(begin, finish) if begin is not None and finish is not None else None

    def named(self, words: Iterable[str], *, in_bodies: bool = True) -> list[Node]:
        """Where the file's code has one of the words, be it through a macro of any file."""
        return named_in(self.file, set(words), in_bodies=in_bodies)

    def outside_uses(self, words: Iterable[str]) -> list[Node]:
        """As `named`, where the word is no member and means nothing of the project's own."""
        return list(filter(names.is_outside, self.named(words)))

    def calls_to(self, words: Iterable[str]) -> list[Node]:
        """The calls of functions that are not the project's own, such as CUDA's."""
        calls_ = (call_of(each) for each in self.named(words) if not _is_method(each))
        return [each for each in calls_ if each and calls.callees(each) == []]

    def occurrences(self, words: Iterable[str]) -> Iterator[tuple[int, str, list[Node]]]:
        """Where the file spells one of the words, in macros too, with the nodes that it gives."""
        for offset, word in self._scan.find(words):
            if self.file.regions.at(offset) <= Region.DEAD:
                yield offset, word, [each for each in self.nodes_at(offset) if word in each.words]

    def expressions_from(self, words: Iterable[str]) -> list[Node]:
        """The file's expressions whose types may come from one of the words, such as a type's name.

        It follows aliases, members, results and `auto`, and parses only where those are named.
        """
        words = set(words)
        told = (at for at, name in self.file.told.types.items() if name in words)
        pending = self.named(self.file.leading_to(words)) + [
            e for at in told for e in self.nodes_at(at)
        ]
        seen, found = set(pending), list[Node]()
        for node in pending:
            found += _with_outer_operands(whole_name(node)) if not declared_by(node) else []
            statement = node.around(*_DECLARING, "compound_statement")
            locals_ = (e for e in (declarations_in(statement) if statement else []) if e.scope)
            for each in locals_:
                if not (each.initial and each.initial.holds(node)) or "auto" in each.specifiers:
                    new = [use for use in uses.local_uses(each) if use not in seen]
                    seen.update(new)
                    pending += new
        return list(dict.fromkeys(found))

    def launch_places(self) -> list[int]:
        """Where the file's code launches a kernel, itself or through a macro."""
        own = (each.opening.start for each in find_launches(self._scan))
        through = self.file.places_of(self._launching_macros())
        return sorted({*through, *(each for each in own if not self._scan.directive_at(each))})

    def _launching_macros(self) -> set[str]:
        launches = ((scan, each) for scan in self.file.in_sight for each in find_launches(scan))
        return {macro.name for scan, e in launches if (macro := scan.macro_at(e.opening.start))}

    # Functions, and where code runs.

    def function_at(self, offset: int) -> Declaration | None:
        """The innermost function or lambda. For a macro's body, ask about `nodes_at`."""
        return _function_at(self.file, offset)

    def space_at(self, offset: int) -> Space | Unknown:
        """A macro's body runs wherever the macro is used."""
        macro = self._scan.macro_at(offset)
        if not macro:
            return self._space_in(self.file, offset)
        if self._may_hold_head(macro):
            spaces = list(map(self.space_around, self.nodes_at(offset)))
        else:
            spaces = [self._space_in(*each) for each in self.uses_of_macro(macro)]
        known = Space(0)
        for each in spaces:
            if isinstance(each, Unknown):
                return each
            known |= each
        return known or Unknown(f"nothing in the tree uses `{macro.name}`")

    def device_users_of(self, macro: Macro) -> set[Declaration]:
        """The functions of other files that use it, and that do not run on the host alone."""
        places = [each for each in self.uses_of_macro(macro) if each[0] is not self.file]
        if places and not self._may_hold_head(macro):
            places = [each for each in places if self._space_in(*each) != Space.HOST]
        nodes = self._nodes_in((file.fragment_at(at) for file, at in places), macro.body.start)
        on_device = (each for each in nodes if self.space_around(each) != Space.HOST)
        return set(filter(None, map(function_around, on_device)))

    def _may_hold_head(self, macro: Macro) -> bool:
        """Whether it, or a macro that uses it, has the specifier of a function or a lambda."""
        used = {(e, token_after(e.scan.code, at)[0]) for e, at in self.uses_of_macro(macro)}
        brought = (e.macros.brought_by(name) for e, name in {(self.file, macro.name), *used})
        return not all(map(facts.SPACES.isdisjoint, brought))

    def space_around(self, node: Node) -> Space | Unknown:
        function = function_around(node)
        if function:
            return functions.space_of(function)
        if node.file.scan.directive_at(node.site):
            return Unknown("nothing in the tree uses the macro")
        declared = (
            d for e in node.ancestors() if e.kind in _STATEMENTS for d in declarations_in(e)
        )
        for each in declared:
            if each.kind is Entity.FUNCTION:
                return functions.space_of(each)
            if each.enclosing_class and "static" not in each.specifiers:
                return Space.BOTH  # a member's default runs wherever an object is made
            if not each.specifiers.isdisjoint(facts.MEMORY_SPACES):
                return Space.DEVICE
        return Space.HOST

    def _space_in(self, file: File, offset: int) -> Space | Unknown:
        if file.scan.directive_at(offset) or not file.has_in_sight(*_GPU_WORDS):
            return Space.HOST
        scope = file.scan.scopes.function_at(offset)
        key = (file, scope.body if scope else offset)
        if key not in self._spaces and scope and (plain := _plain_space(file, scope)):
            self._spaces[key] = plain
        if key not in self._spaces:
            node = _node_around(file, offset)
            self._spaces[key] = self.space_around(node) if node else Space.HOST
        return self._spaces[key]

    def declared_with(self, words: Iterable[str], *, by_macros: bool = False) -> list[Declaration]:
        """What the file declares with a specifier, such as `__global__` or `__shared__`.

        `by_macros` adds what its macros declare, in whichever file they are used.
        """
        words, found = set(words), list[Declaration]()
        fragments = list(map(self.file.fragment_at, self.file.places_of(words)))
        for offset, _ in (
            self._scan.find(words | self.file.macros.bringing(words)) if by_macros else ()
        ):
            macro = self._scan.macro_at(offset)
            rest = macro and words_in(self._scan.at(macro.body)) - facts.SHAPING_WORDS
            if macro and rest and (macro.parameters or rest - self.file.macros.names):
                fragments += self.expand(offset)
        for fragment in dict.fromkeys(fragments):
            if not fragment.words.isdisjoint(words):
                found += (d for e in fragment.of_kinds(*_STATEMENTS) for d in declarations_in(e))
                found += filter(None, map(declaration_of, fragment.of_kinds("lambda_expression")))
        return [each for each in found if not each.specifiers.isdisjoint(words)]

    def launches(self) -> list[Node]:
        """The calls with `<<<...>>>` that the file's code makes, or that its macros help to."""
        macros = self._launching_macros()
        offsets = [each.opening.start for each in find_launches(self._scan)]
        offsets += (at for at, _ in self._scan.find(macros | self.file.macros.bringing(macros)))
        fragments = dict.fromkeys(each for at in sorted(offsets) for each in self.expand(at))
        marks = (e.at(at) for e in fragments for at in skimming.launch_marks(e.text))
        found = (each.parent for each in marks if each and each.kind == "kernel_call_syntax")
        return [each for each in dict.fromkeys(found) if each and each.kind == "call_expression"]

    def functions_declared_elsewhere(self) -> list[Declaration]:
        """The file's functions that share a name with a prototype or a template for the device."""
        files = (self._files.of(each) for each in self.file.in_sight)
        names_ = self._scan.words & set().union(*(each.device_prototype_words for each in files))
        found = (each for name in sorted(names_) for each in self.file.declarations(name))
        return [each for each in found if each.kind is Entity.FUNCTION]

    def prototypes_named(self) -> list[Declaration]:
        """The prototypes in sight of functions for the device, whose names the file has."""
        files = (self._files.of(each) for each in self.file.in_sight)
        names_ = self.file.words & set().union(*(each.device_prototype_words for each in files))
        found = (each for name in sorted(names_) for each in self.file.in_sight_named(name))
        return [each for each in found if each.kind is Entity.FUNCTION and not each.is_definition]

    def functions_not_ending_in_return(self) -> Iterator[Declaration]:
        """Of the outermost ones that may owe a result."""
        for scope in skimming.outer_functions(self._scan):
            if skimming.may_lack_result(self._scan, scope):
                yield from filter(None, [self.function_at(scope.body.start)])

    def bare_locals(self, space: Space) -> Iterator[Declaration]:
        """Automatic variables with no initialiser and no extent, which a branch is first to use."""
        for scope in skimming.outer_functions(self._scan):
            places = list(skimming.bare_declarators(self._scan, scope))
            for offset in places if places and self.space_at(places[0]) == space else ():
                for each in filter(None, map(declared_by, self.nodes_at(offset))):
                    is_automatic = (
                        each.specifiers.isdisjoint(_STORAGE) and not each.statement.raw.has_error
                    )
                    if each.kind is Entity.VARIABLE and not each.initial and is_automatic:
                        yield each

    def functions_using(self, words: Iterable[str]) -> list[Declaration]:
        """The file's outermost functions that have one of the words. It parses no body."""
        words = set(words)
        places = self.file.places_of(words)
        fragments = dict.fromkeys(self.file.fragment_at(each, lambda _: False) for each in places)
        defined = (d for each in fragments for d in each.of_kinds("function_definition"))
        found = filter(None, map(declaration_of, defined))
        return [each for each in found if not words_of(each).isdisjoint(words)]


_STORAGE = facts.MEMORY_SPACES | {"static", "extern", "thread_local"}
_GPU_WORDS = facts.SPACES | facts.MEMORY_SPACES | {"threadIdx", "blockIdx"}


def words_of(function: Declaration, *, in_body: bool = False) -> set[str]:
    """Those of a function, and what its macros may bring, without a parse of its body."""
    statement = function.statement
    body = statement.raw.child_by_field_name("body")
    span = statement.fragment.bodies.get(body.start_byte) if body else None
    if not span:
        return function.body.words if in_body and function.body else statement.words
    inside = function.file.macros.with_brought(words_in(function.file.scan.at(span)))
    return inside if in_body else inside | statement.words


def _with_outer_operands(node: Node) -> Iterator[Node]:
    """An expression, and those that are made from it alone: `a`, `a[i]`, `*a[i]`, `(T)*a[i]`."""
    inner: Node | None = node
    while inner:
        if inner.kind not in _IN_TYPES:
            yield inner
        outer = inner.parent
        is_subject = outer and inner in (outer.child("argument"), outer.child("function"))
        inner = outer if outer and (is_subject or outer.kind in _MADE_FROM_ONE) else None


def _is_method(name: Node) -> bool:
    return last_name(name).kind == "field_identifier"


def _plain_space(file: File, function: Scope) -> Space | None:
    """Where a function runs, if the words of its head leave no doubt. That spares a parse."""
    name, words = function.name.rpartition("::")[2], skimming.plain_head(file.scan, function)
    if not words or not file.macros.names.isdisjoint(words):
        return None
    if marks := words & facts.SPACES:
        return None if "__host__" in marks else Space.DEVICE
    declared = (
        file.files.of(each).device_head_words for each in file.in_sight if name in each.words
    )
    return None if any(name in each for each in declared) else Space.HOST


def _node_around(file: File, offset: int) -> Node | None:
    """A node that is as good as the one at the offset for finding the function."""

    def has_inner_function(body: Span) -> bool:
        scope = file.scan.scopes.function_at(offset)
        return scope is not None and scope.body != body

    fragment = file.fragment_at(offset, has_inner_function)
    if (position := fragment.body_holding(offset)) is not None:
        return fragment.at(position)
    return next(map(fragment.at, fragment.expansion.positions(file, offset)), fragment.outer)


def _function_at(file: File, offset: int) -> Declaration | None:
    node = None if file.scan.directive_at(offset) else _node_around(file, offset)
    return function_around(node) if node else None
