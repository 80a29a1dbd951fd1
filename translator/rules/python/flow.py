"""Follows values through a file's variables, containers, parameters and functions."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

Placed = ast.expr | ast.stmt | ast.keyword | ast.alias
Function = ast.FunctionDef | ast.AsyncFunctionDef

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Module)
_COPIES = ("list", "tuple", "sorted")


class _Binding(NamedTuple):
    target: ast.expr
    value: ast.expr
    statement: ast.stmt
    adds: bool = False  # `+=` and its like, whose value is a BinOp on the target


class Flow:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self.parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._calls = [node for node in nodes if isinstance(node, ast.Call)]
        self._functions = [node for node in nodes if isinstance(node, Function)]
        self._bindings: dict[str, list[_Binding]] = defaultdict(list)
        self._known: dict[ast.expr, list[ast.expr]] = {}
        bindings = (binding for node in nodes for binding in self._bound_by(node))
        for binding in sorted(bindings, key=lambda each: _position(each.statement)):
            self._bindings[_name_of(binding.target)].append(binding)

    def defines(self, name: str) -> bool:
        return any(function.name == name for function in self._functions)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(each for each in (node, *self.around(node)) if isinstance(each, ast.stmt))

    def values(self, node: ast.expr) -> list[ast.expr]:
        """The expressions that may give `node` its value. What cannot be followed stays itself."""
        if node not in self._known:
            self._known[node] = []  # a cycle adds no value
            values: list[ast.expr] = []
            try:
                for each in self._step(node):
                    values += [node] if each is node else self.values(each)
            finally:
                self._known[node] = list(dict.fromkeys(values)) or [node]
        return self._known[node]

    def parts(self, node: ast.expr) -> list[ast.expr]:
        """The lists, tuples and other things that may be added up into the sequence `node`."""
        parts: list[ast.expr] = []
        seen: set[ast.expr] = set()
        pending = self.values(node)[::-1]
        while pending:
            if (value := pending.pop()) in seen:
                continue
            seen.add(value)
            match value:
                case ast.BinOp(op=ast.Add()):
                    pending += reversed([*self.values(value.left), *self.values(value.right)])
                case ast.Call(func=ast.Name(id=name), args=[inner]) if name in _COPIES:
                    pending += self.values(inner)
                case ast.Call(func=ast.Attribute(attr="copy", value=inner)):
                    pending += self.values(inner)
                case _:
                    parts.append(value)
                    starred = (e.value for e in elements(value) if isinstance(e, ast.Starred))
                    pending += (each for inner in starred for each in self.values(inner))
        return parts

    def entries(self, container: ast.expr, key: object = None) -> list[ast.expr]:
        """What `container[key]` may be. A key of None stands for any."""
        pairs: list[tuple[object, ast.expr]] = []
        for part in self.parts(container):
            if isinstance(part, ast.Dict):
                pairs += zip(map(_constant, part.keys), part.values, strict=True)
            elif isinstance(part, ast.Call) and _name_of(part.func) == "dict":
                pairs += ((keyword.arg, keyword.value) for keyword in part.keywords)
            elif not isinstance(key, str):
                pairs += ((None, element) for element in elements(part))
        for binding in self._bindings.get(_name_of(container) + "[]", ()):
            if isinstance(binding.target, ast.Subscript):
                pairs.append((_constant(binding.target.slice), _own_value(binding)))
        return [value for name, value in pairs if None in (key, name) or name == key]

    def _step(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.IfExp():
                return [node.body, node.orelse]
            case ast.BoolOp():
                return node.values
            case ast.NamedExpr():
                return [node.value]
            case ast.Name():
                return self._variable(node)
            case ast.Attribute():
                in_class = (b for b in self._bindings.get(node.attr, ()) if self._is_in_class(b))
                return [_own_value(b) for b in (*self._bindings.get(_name_of(node), ()), *in_class)]
            case ast.Subscript() if not isinstance(node.slice, ast.Slice):
                return self.entries(node.value, _constant(node.slice))
            case ast.Call(func=ast.Attribute(attr="get", value=owner), args=[key, *default]):
                return (found := self.entries(owner, _constant(key))) and found + default
            case ast.Call():
                return self._results(node)
        return []

    def _variable(self, node: ast.Name) -> list[ast.expr]:
        scopes = [each for each in self.around(node) if isinstance(each, _SCOPES)]
        bindings = self._bindings.get(node.id, [])
        for scope in scopes:
            if isinstance(scope, ast.ClassDef) and scope is not scopes[0]:
                continue
            own = [each for each in bindings if self._scope_of(each.statement) is scope]
            given = self._arguments(scope, node) if isinstance(scope, Function) else []
            if scope is not scopes[0] and (own or given):
                # An inner function may run at any time, but what is added to is not yet complete.
                incomplete = [b for b, after in pairwise(own) if after.adds]
                return [b.value for b in own if b not in incomplete] + given
            values, is_settled = self._reaching(own, node)
            if values or given:
                return values if is_settled else values + given
        return []

    def _reaching(self, bindings: list[_Binding], use: ast.Name) -> tuple[list[ast.expr], bool]:
        """The values that may arrive at `use`, and whether one of them always does."""
        statement, enclosing = self.statement_of(use), set(self.around(use))
        values = []
        for binding in reversed(bindings):
            is_loop = isinstance(self.parents[binding.target], ast.comprehension)
            if is_loop and binding.statement is not statement:
                continue
            if is_loop or _position(binding.statement) < _position(statement):
                values.append(binding.value)
                # Additions count as made, or each `if` around one would double the values.
                if binding.adds or not enclosing.isdisjoint(self.block_of(binding.statement)):
                    return values, True
        return values, False

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        fields = (value for _, value in ast.iter_fields(self.parents[statement]))
        return next(each for each in fields if isinstance(each, list) and statement in each)

    def _scope_of(self, node: ast.AST) -> ast.AST:
        while not isinstance(node := self.parents[node], _SCOPES):
            pass
        return node

    def _is_in_class(self, binding: _Binding) -> bool:
        return isinstance(self._scope_of(binding.statement), ast.ClassDef)

    def _arguments(self, function: Function, use: ast.Name) -> list[ast.expr]:
        """What the file's own calls pass for a parameter."""
        signature = function.args
        names = [each.arg for each in (*signature.posonlyargs, *signature.args)]
        defaults: dict[str, ast.expr | None] = dict(
            zip(reversed(names), reversed(signature.defaults), strict=False)
        )
        defaults |= zip((k.arg for k in signature.kwonlyargs), signature.kw_defaults, strict=True)
        if use.id not in (*names, *defaults):
            return []
        owner = self.parents[function]
        is_constructor = isinstance(owner, ast.ClassDef) and function.name == "__init__"
        called = getattr(owner, "name", "") if is_constructor else function.name
        names = names[1:] if names[:1] in (["self"], ["cls"]) else names
        values = []
        for call in self._calls:
            if _name_of(call.func).removeprefix(".") == called:
                passed: dict[str | None, ast.expr] = dict(zip(names, call.args, strict=False))
                passed |= {keyword.arg: keyword.value for keyword in call.keywords}
                values.append(passed.get(use.id) or defaults.get(use.id) or use)
        return values or [each for each in (defaults.get(use.id), use) if each]

    def _results(self, call: ast.Call) -> list[ast.expr]:
        name = _name_of(call.func)
        return [
            node.value
            for function in self._functions
            if name == "." * isinstance(self.parents[function], ast.ClassDef) + function.name
            for node in ast.walk(function)
            if isinstance(node, ast.Return) and node.value and self._scope_of(node) is function
        ]

    def _bound_by(self, node: ast.AST) -> Iterator[_Binding]:
        match node:
            case ast.Assign():
                for target in node.targets:
                    yield from self._assigned(target, node.value)
            case ast.AnnAssign(value=ast.expr() as value) | ast.NamedExpr(value=value):
                yield from self._assigned(node.target, value)
            case ast.withitem(optional_vars=ast.expr() as target):
                yield from self._assigned(target, node.context_expr)
            case ast.For() | ast.comprehension():
                yield from self._iterated(node.target, node.iter)
            case ast.AugAssign():
                yield self._added(node.target, node.op, node.value)
            case ast.Call(func=ast.Attribute(attr="extend", value=target), args=[value]):
                yield self._added(target, ast.Add(), value)
            case ast.Call(
                func=ast.Attribute(attr="append" | "insert", value=target), args=[*_, value]
            ):
                yield self._added(target, ast.Add(), ast.copy_location(ast.List([value]), value))

    def _assigned(self, target: ast.expr, value: ast.expr) -> Iterator[_Binding]:
        if not isinstance(target, ast.Tuple | ast.List):
            yield _Binding(target, value, self.statement_of(target))
            return
        is_paired = len(elements(value)) == len(target.elts)
        for index, inner in enumerate(target.elts):
            yield from self._assigned(inner, elements(value)[index] if is_paired else inner)

    def _iterated(self, target: ast.expr, sequence: ast.expr) -> Iterator[_Binding]:
        match sequence, target:
            case ast.Call(func=ast.Attribute(attr="items", value=owner)), ast.Tuple(
                elts=[key, item]
            ):
                yield from self._assigned(key, key)
                target, sequence = item, owner
            case ast.Call(func=ast.Attribute(attr="values", value=owner)), _:
                sequence = owner
        any_item = ast.Subscript(sequence, ast.Constant(None))
        yield from self._assigned(target, ast.copy_location(any_item, sequence))

    def _added(self, target: ast.expr, operator: ast.operator, value: ast.expr) -> _Binding:
        total = ast.copy_location(ast.BinOp(target, operator, value), value)
        return _Binding(target, total, self.statement_of(target), adds=True)


def elements(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.ListComp | ast.GeneratorExp):
        return [node.elt]
    return node.elts if isinstance(node, ast.List | ast.Tuple) else []


def _own_value(binding: _Binding) -> ast.expr:
    value = binding.value
    return value.right if binding.adds and isinstance(value, ast.BinOp) else value


def _name_of(node: ast.expr) -> str:
    """An attribute goes by its own name, whatever it is an attribute of."""
    if isinstance(node, ast.Subscript):
        return _name_of(node.value) + "[]"
    if isinstance(node, ast.Attribute):
        return f".{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def _constant(node: ast.expr | None) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _position(statement: ast.stmt) -> tuple[int, int]:
    return statement.lineno, statement.col_offset
