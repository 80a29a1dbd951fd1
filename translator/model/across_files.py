"""The questions that reach other files: uses, callers, definitions and templates' arguments."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from translator.frontend.directives import Macro
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model import (
    calls,
    deduction,
    functions,
    names,
    skimming,
    uses,
    written_types,
)
from translator.model.declarations import (
    Declaration,
    Entity,
    declaration_of,
    declarations_in,
    declared_by,
    function_around,
)
from translator.model.expressions import (
    arguments_of,
    bare,
    call_of,
    callee_name,
    last_name,
    object_of,
    qualifiers_of,
    template_arguments_of,
)
from translator.model.files import File
from translator.model.syntax import Fragment, Node
from translator.model.told import Means
from translator.model.types import Type
from translator.model.unknown import TOO_COSTLY, Answer, Unknown, options_of

# A value is followed back through this many copies at once.
_MOST_COPIES = 64
# A template that is named more often is judged by a sample, and the answer says so.
_MOST_PLACES = 128
# A parameter is followed through this many others.
_MOST_TEMPLATES = 16


class AcrossFiles:
    """Its answers rest on files out of sight, so they are kept for one unit only."""

    def __init__(self, file: File) -> None:
        self.file, self._scan, self._files = file, file.scan, file.files
        self._users: dict[Macro, list[tuple[File, int]]] = {}
        self._callers: dict[Declaration, list[Node]] = {}
        self._instances: dict[tuple[Declaration, frozenset[str]], list[Type | int | Unknown]] = {}

    @cached_property
    def program(self) -> list[str]:
        """The paths of all the files of every program that has this one."""
        return self._files.index.programs_with(self.file.path)

    def for_each_program(self, work: Callable[..., Answer], *arguments: Hashable) -> list[Answer]:
        """`work` is given the model of the program's unit, once for all the program's files."""
        if not self._files.sources.holds(self._scan):
            return [work(self, *arguments)]
        self._files.index.consulted.update(self.program)  # which the answers rest on
        roots = [self._files[each] for each in self._files.index.roots(self.file.path)]
        for root in (each for each in roots if (work, *arguments) not in each.memo):
            root.memo[work, *arguments] = work(type(self)(root), *arguments)
        return [each.memo[work, *arguments] for each in roots]

    def _visit(self, path: str) -> File:
        return self.file if path == self.file.path else self._files.visit(path)

    def files_with(self, word: str, among: Collection[str] | None = None) -> Iterator[File]:
        """Those that spell a word, of every program that has this file or of the given paths."""
        paths = self.program if among is None else among
        found = self._files.index.spelling.files_with([word], paths)
        own = [self.file.path] if self.file.path in paths else []  # a macro may bring the word
        return map(self._visit, sorted({*found, *own}))

    def _programs_with(self, words: frozenset[str]) -> set[str]:
        """The paths in those of the file's programs that spell one of the words."""
        index = self._files.index
        holders = index.spelling.files_with(words, self.program)
        programs = map(index.closure, index.roots(self.file.path))
        return set[str]().union(*(each for each in programs if not holders.isdisjoint(each)))

    def _places_in_program(
        self, word: str, among: Collection[str] | None = None
    ) -> Iterator[tuple[File, int]]:
        """Where the word stands outside directives, or a macro that leads to it."""
        seen, pending = {word}, [word]
        for each in pending:
            for file in self.files_with(each, among):
                for offset in file.scan.offsets(each):
                    macro = file.scan.macro_at(offset)
                    if macro and macro.name not in seen:
                        seen.add(macro.name)
                        pending.append(macro.name)
                    elif not file.scan.directive_at(offset):
                        yield file, offset

    def uses_of_macro(self, macro: Macro) -> list[tuple[File, int]]:
        """In every program that this file is part of, also through other macros."""
        if macro not in self._users:
            places = self._places_in_program(macro.name)
            # One use stands for the others in its function, until it is expanded.
            scopes = {(f, f.scan.scopes.function_at(at) or at): (f, at) for f, at in places}
            self._users[macro] = [each for each in scopes.values() if each[0].is_compiled(each[1])]
        return self._users[macro]

    def uses_of(self, declaration: Declaration) -> list[Node]:
        """The names that surely or possibly mean it, in every program that has this file."""
        if declaration.scope:
            return uses.local_uses(declaration)
        files = dict.fromkeys(file for file, _ in self._places_in_program(declaration.name))
        return self._meaning(
            declaration, (e for f in files for e in named_in(f, {declaration.name}))
        )

    def _meaning(self, declaration: Declaration, places: Iterable[Node]) -> list[Node]:
        same = self._same_as(declaration)
        meant = ((each, names.resolve(each)) for each in places if not declared_by(each))
        return [e for e, found in meant if isinstance(found, Unknown) or not same.isdisjoint(found)]

    def _same_as(self, declaration: Declaration) -> set[Declaration]:
        is_function = declaration.kind is Entity.FUNCTION
        found = functions.declarations_of(declaration) if is_function else [declaration]
        return {declaration} if isinstance(found, Unknown) else set(found)

    def callers(self, function: Declaration) -> list[Node]:
        """The calls and launches by name, or the operators, that may run it."""
        if function not in self._callers:
            same = self._same_as(function)
            named = self.uses_of(function) if function.name.isidentifier() else []
            outer = function.statement.parent
            if outer and outer.kind == "init_declarator":  # a lambda goes by its variable's name
                holders = filter(None, map(declared_by, outer.children[:1]))
                named = [each for holder in holders for each in self.uses_of(holder)]
            places = [*filter(None, map(call_of, named)), *self._operations(function.name)]
            found = ((each, calls.callees(each)) for each in places)
            self._callers[function] = [
                call
                for call, answer in found
                if not same.isdisjoint(answer.options if isinstance(answer, Unknown) else answer)
            ]
        return self._callers[function]

    def callers_elsewhere(self, function: Declaration) -> list[Node]:
        """Those of a unit's function in the units that share its header, or lie in its folder."""
        is_exported = function.specifiers.isdisjoint(("static", "inline", "__forceinline__"))
        if not is_exported or function.template or suffix_of(self.file.path) not in UNIT_SUFFIXES:
            return []
        headers = [each for each in self._same_as(function) if each.file is not self.file]
        found = [call for each in headers for call in type(self)(each.file).callers(each)]
        near = next(self._units_by_distance(function.name))
        for other in map(type(self), self.files_with(function.name, near)):
            for each in other.file.declarations(function.name) if other.file != self.file else ():
                if each.kind is Entity.FUNCTION and function in other.definitions_of(each):
                    found += other.callers(each)
        return list(dict.fromkeys(each for each in found if each.file is not self.file))

    def sources_of(self, value: Node) -> list[Node]:
        """What a value is a copy of, through variables that never change and through parameters.

        Where it cannot be followed, the name itself is among them.
        """
        found, pending = [], [bare(value)]
        for each in pending:
            earlier = self._copied_from(each) if len(pending) < _MOST_COPIES else []
            found += [] if earlier else [each]
            pending += (e for e in map(bare, earlier) if e not in pending)
        return found

    def _copied_from(self, value: Node) -> list[Node]:
        if callee_name(value) in ("forward", "move") and not object_of(value):
            return arguments_of(value)[:1]
        found = names.resolve(value) if value.kind == "identifier" else []
        if isinstance(found, Unknown) or len(found) != 1:
            return []
        (held,) = found
        changes = uses.changes_of(held)
        if isinstance(changes, Unknown) or any(each.kind != "call_expression" for each in changes):
            return []
        if changes and not _is_class(deduction.type_of(value)):
            return []
        function = function_around(held.node)
        if held.kind is not Entity.PARAMETER or not function or held not in function.parameters:
            return [held.initial] if held.initial else []
        number = function.parameters.index(held)
        defaults = filter(None, (e.parameters[number].initial for e in self._same_as(function)))
        default = list(defaults)[:1]
        given = [arguments_of(each)[number : number + 1] for each in self.callers(function)]
        return [each for arguments in given or [default] for each in arguments or default]

    def _operations(self, name: str) -> Iterator[Node]:
        """Every use in the program of an operator's symbol. That takes a parse of most of it."""
        symbol = name.removeprefix("operator")
        is_symbol = symbol != name and symbol[:1] in "+-*/%^&|<>=!~"
        for file in map(self._visit, self.program if is_symbol else ()):
            bodies = (each.body for each in skimming.outer_functions(file.scan))
            places = [each.start for each in bodies if file.scan.code.find(symbol, *each) >= 0]
            places += skimming.in_outer_initialisers(file.scan, symbol)
            for fragment in dict.fromkeys(map(file.fragment_at, places)):
                nodes = fragment.of_kinds(*calls.OPERATIONS)
                yield from (each for each in nodes if each.operator == symbol)

    def has_in_program(self, words: Iterable[str]) -> bool:
        """Whether any file of a program that this one is part of spells one of the words."""
        wanted = frozenset(words)
        is_here = not wanted.isdisjoint(self._scan.words)
        return is_here or bool(self._files.index.spelling.files_with(wanted, self.program))

    def are_calls_settled(self, name: str) -> bool:
        """Whether libclang has told, at each use of a name, if it means an overload of CUDA's."""
        return bool(self._files.oracle) and all(
            file.told.meanings.get(offset) not in (None, Means.EXACT_OVERLOAD)
            for file in self.files_with(name)
            for offset in file.scan.offsets(name)
        )

    def definitions_of(self, function: Declaration) -> list[Declaration]:
        """Its bodies: those in sight, or else in this program, or else in the nearest units."""
        found = [each for each in self._same_as(function) if each.is_definition]
        if found or not function.name:
            return sorted(found, key=lambda each: (each.file.path, each.node.site))
        signature = functions.signature_of(function)
        word = function.name.lstrip("~") if function.name[-1].isalnum() else "operator"
        for paths in chain([self.program], self._units_by_distance(word)):
            others = (
                d for file in self.files_with(word, paths) for d in file.declarations(function.name)
            )
            bodies = [
                each
                for each in others
                if each.kind is Entity.FUNCTION
                and each.is_definition
                and not functions.differ_as_templates(each, function)
            ]
            if found := [each for each in bodies if functions.signature_of(each) == signature]:
                break
        return found

    def _units_by_distance(self, word: str) -> Iterator[list[str]]:
        """Those with a word in the file's folder, then in the one above, and so on."""
        index, folder = self._files.index, self.file.path
        units = index.units & {*index.spelling.files_with([word]), self.file.path}
        while folder:
            folder = folder.rpartition("/")[0]
            yield [each for each in units if not folder or each.startswith(f"{folder}/")]

    def possible_types(self, answer: Type | Unknown, near: Iterable[str] = ()) -> list[Type]:
        """What a type is, or is seen to be under some `#if` or for some use of a template."""
        parameter = answer.parameter if isinstance(answer, Unknown) else None
        found = self.instances_of(parameter, near) if parameter else options_of(answer)
        return [each for each in found if isinstance(each, Type)]

    def instances_of(
        self, parameter: Declaration, near: Iterable[str] = ()
    ) -> list[Type | int | Unknown]:
        """The arguments that the program gives a template's parameter, one for each use.

        If only some types matter, `near` names them, and files that cannot have one are skipped.
        """
        key = parameter, frozenset(near)
        if key not in self._instances:
            self._instances[key] = self._find_instances(*key)
        return self._instances[key]

    def final_instances_of(
        self, parameter: Declaration, near: Iterable[str] = ()
    ) -> list[Type | int | Unknown]:
        """As `instances_of`, followed through the parameters of the templates that use it."""
        found: list[Type | int | Unknown] = []
        parameters = [parameter]
        for each in parameters:
            for given in self.instances_of(each, near):
                outer = given.parameter if isinstance(given, Unknown) else None
                if not outer or len(parameters) > _MOST_TEMPLATES:
                    found.append(given)
                elif outer not in parameters:
                    parameters.append(outer)
        return found

    def _find_instances(
        self, parameter: Declaration, near: frozenset[str]
    ) -> list[Type | int | Unknown]:
        template = parameter.scope
        inner = template.children[-1] if template else None
        owner = inner and (next(iter(declarations_in(inner)), None) or declaration_of(inner))
        if owner and (of_class := _class_parameter(owner, parameter)):
            return self.instances_of(of_class, near)
        if not owner or not owner.name.isidentifier():
            return [Unknown("the template's uses cannot be found")]
        places = list(
            self._places_in_program(owner.name, self._programs_with(near) if near else None)
        )
        files = {file for file, _ in places}
        wanted = {e for e in files if not near or not e.words.isdisjoint(e.leading_to(near))}
        places = [each for each in places if each[0] in wanted]
        found: list[Type | int | Unknown] = [TOO_COSTLY] if len(places) > _MOST_PLACES else []
        # Those from all over the program stand for the rest better than the first ones would.
        chosen = places[:: len(places) // _MOST_PLACES + 1]
        fragments = dict.fromkeys(file.fragment_at(offset) for file, offset in chosen)
        named = [each for fragment in fragments for each in fragment.named(owner.name)]
        declared = filter(None, map(declared_by, named))
        explicit = (e.node for e in declared if e.statement.kind == "template_instantiation")
        for use in (*self._meaning(owner, named), *explicit):
            call = call_of(use)
            made = None if owner.kind is Entity.FUNCTION else written_types.named_type(use)
            bindings = written_types.bindings_of(made) if isinstance(made, Type) else {}
            if call and owner.kind is Entity.FUNCTION:
                bindings = dict(calls.bindings_at(call, owner))
            elif owner.kind is Entity.FUNCTION:  # its address, or an explicit instantiation
                written = map(written_types.template_argument, template_arguments_of(use))
                bindings = dict(zip(owner.template_parameters, written, strict=False))
            found.append(
                bindings.get(parameter, Unknown("it is deduced in a way that is not followed"))
            )
        return found


def _class_parameter(member: Declaration, parameter: Declaration) -> Declaration | None:
    """For `template <class U> void Box<U>::f()`, the parameter of `Box` that `U` stands for."""
    scope = next(filter(None, qualifiers_of(member.node)[-1:]), None)
    record = names.class_of(member) if scope else None
    written = template_arguments_of(last_name(scope)) if scope else []
    pairs = zip(record.template_parameters if record else [], written, strict=False)
    return next((own for own, given in pairs if given.text == parameter.name), None)


def _is_class(type_: Type | Unknown) -> bool:
    """Each call of a method counts as a change, but leaves an object what it was made as."""
    return isinstance(type_, Unknown) or not (type_.is_arithmetic or type_.is_pointer)


def named_in(file: File, words: set[str], *, in_bodies: bool = True) -> list[Node]:
    places = file.places_of(words)
    fragments = dict.fromkeys(
        map(file.fragment_at, places) if in_bodies else file.outer_fragments(places)
    )
    found = (
        e for fragment in fragments for word in fragment.words & words for e in fragment.named(word)
    )
    # With `#if` branches that exclude each other, the code around them is read more than once.
    first: dict[int, Fragment] = {}
    once = [each for each in found if first.setdefault(each.site, each.fragment) is each.fragment]
    return sorted(once, key=lambda each: (each.site, each.start))
