"""Functions and operators on half and bfloat16 and their pairs, as CUDA's Math API describes them."""

import math
import operator
from dataclasses import replace

from documented_reals import UNARY, cast, divide, rounded, saturated
from number_cases import Case, call, documents
from number_formats import (
    BFLOAT,
    BOOL,
    BY_STEM,
    DOUBLE,
    FLOAT,
    HALF,
    INT,
    NAN,
    PAIRS,
    UINT,
    USHORT,
    is_negative,
)  # fmt: skip

HALVES = (HALF, BFLOAT)
_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "le", "ge", "lt", "gt")}
_SIGNS = {"==": "eq", "!=": "neu", "<=": "le", ">=": "ge", "<": "lt", ">": "gt"}
_ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "/": "div"}


def by_element(case, result=None, combine=tuple):
    """The same case for pairs. Each row meets itself and another row in the upper half."""
    rows = case.inputs()
    others = [rows[(index * 7 + 3) % len(rows)] for index in range(len(rows))]
    both = zip([*rows, *rows], [*others, *rows], strict=True)

    def documented(*pairs):
        elements = [case.documented(*each) for each in zip(*pairs, strict=True)]
        return None if None in elements else combine(elements)

    return replace(
        case,
        operands=tuple(PAIRS[each] for each in case.operands),
        result=result or PAIRS[case.result],
        documented=documented,
        only=tuple(tuple(zip(low, high, strict=True)) for low, high in both),
    )


def for_both(name, is_pair, count, documented, **options):
    """`documented` takes the type first."""
    for kind in HALVES:
        case = call(name, [kind] * count, kind, documented(kind), **options)
        yield by_element(case) if is_pair else case


def relation(name):
    holds, is_unordered = _RELATIONS[name[:2]], name.endswith("u")
    return lambda a, b: is_unordered if math.isnan(a) or math.isnan(b) else holds(a, b)


@documents(r"__h(b?)((?:eq|ne|le|ge|lt|gt)u?)(2?)(_mask)?")
def _comparisons(name, is_for_both, stem, is_pair, is_mask):
    for kind in HALVES:
        case = call(name, [kind] * 2, BOOL, relation(stem))
        if is_for_both:
            yield by_element(case, BOOL, all)
        elif is_mask:
            yield by_element(case, UINT, lambda held: held[0] * 0xFFFF | held[1] * 0xFFFF0000)
        else:
            yield by_element(case, PAIRS[kind]) if is_pair else case


def _near_ties(kind):
    """Products that are ties, which the addend breaks."""
    first, second = (1 + 2.0 ** -(kind.fraction_bits + more >> 1) for more in (1, 2))
    addends = (0.0, kind.tiniest, -kind.tiniest)
    rows = [(first, each, c) for each in (second, 3 * second / 2, -second) for c in addends]
    return (*rows, (kind.highest, 1.5, -kind.highest))


@documents(r"__h(add|sub|mul|div|fma)(2?)(?:_(rn|sat|relu))?|__h2(div)")
def _arithmetic(name, operation, is_pair, form, pair_operation):
    operation, is_pair = operation or pair_operation, is_pair or pair_operation
    finish = {"sat": saturated, "relu": lambda a: 0.0 if a < 0 else a}.get(form, float)
    for kind in HALVES:
        exact = rounded(kind, operation)
        case = call(
            name,
            [kind] * (3 if operation == "fma" else 2),
            kind,
            lambda *values, exact=exact: finish(exact(*values)),
            signed_zeros=form not in ("sat", "relu"),
            more=_near_ties(kind) if operation == "fma" else (),
        )
        yield by_element(case) if is_pair else case


@documents(r"__h(max|min)(2?)(_nan)?")
def _extremes(name, stem, is_pair, keeps_nan):
    def extreme(a, b):
        numbers = [each for each in (a, b) if not math.isnan(each)]
        if len(numbers) < (2 if keeps_nan else 1):
            return NAN
        return {"max": max, "min": min}[stem](numbers, key=lambda e: (e, not is_negative(e)))

    yield from for_both(name, is_pair, 2, lambda _: extreme)


@documents(r"__h(abs|neg)(2?)")
def _signs(name, stem, is_pair):
    yield from for_both(name, is_pair, 1, lambda _: getattr(operator, stem))


@documents(
    r"h(2?)(ceil|floor|rint|trunc|sqrt|rsqrt|rcp|sin|cos|tanh|exp(?:2|10)?|log(?:2|10)?)(?:_approx)?"
)
def _functions(name, is_pair, stem):
    function = UNARY.get(stem) or (lambda a: divide(1.0, a))
    ulps = 0 if stem in ("ceil", "floor", "rint", "trunc") else 1
    yield from for_both(name, is_pair, 1, lambda _: function, ulps=ulps)


@documents(r"__his(nan|inf)(2?)")
def _classes(name, stem, is_pair):
    for kind in HALVES:
        if stem == "inf":
            yield call(name, [kind], INT, lambda a: math.copysign(math.isinf(a), a))
        else:
            case = call(name, [kind], BOOL, math.isnan)
            yield by_element(case, PAIRS[kind]) if is_pair else case


@documents("__hcmadd")
def _complex_multiply_add(name):
    rows = (((1.0, 2.0), (3.0, -4.0), (0.5, 8.0)),)
    for kind in HALVES:
        yield call(name, [PAIRS[kind]] * 3, PAIRS[kind], lambda *_: (11.5, 10.0), only=rows)


@documents(r"__(low|high)(s?)2(half|bfloat16|float)(2?)")
def _elements(name, end, takes_two, stem, gives_pair):
    index = int(end == "high")
    for kind in HALVES if stem == "float" else [BY_STEM[stem]]:
        pair = PAIRS[kind]
        if gives_pair:
            count = 1 + bool(takes_two)
            yield call(name, [pair] * count, pair, lambda *p: (p[0][index], p[-1][index]))
        else:
            yield call(name, [pair], BY_STEM[stem], operator.itemgetter(index))


@documents("__lowhigh2highlow")
def _swap(name):
    yield from (call(name, [PAIRS[kind]], PAIRS[kind], lambda a: a[::-1]) for kind in HALVES)


@documents(r"(?:make_|__(halves|floats|half|bfloat16|float)2)(half|bfloat16)2(?:_rn)?")
def _pairs_of(name, source, target):
    kind = FLOAT if source in ("float", "floats") else BY_STEM[target]
    count = 2 if source in (None, "halves", "floats") else 1
    yield call(name, [kind] * count, PAIRS[BY_STEM[target]], lambda *e: (e[0], e[-1]))


@documents(r"__(half|bfloat16|float)22(half|bfloat16|float)2(?:_rn)?")
def _pair_conversions(name, source, target):
    yield call(name, [PAIRS[BY_STEM[source]]], PAIRS[BY_STEM[target]], lambda a: a)


@documents("__internal_bfloat162float")
def _from_bits(name):
    yield call(name, [USHORT], FLOAT, BFLOAT.decode)


@documents(r"CUDART_(\w+)_(FP|BF)16")
def _constants(name, what, letters):
    kind = HALF if letters == "FP" else BFLOAT
    values = {"INF": math.inf, "NAN": NAN, "NEG_ZERO": -0.0, "ZERO": 0.0, "ONE": 1.0}
    values |= {"MAX_NORMAL": kind.highest, "MIN_DENORM": kind.tiniest}
    yield Case(name, (), kind, lambda: values[what])


def operators():
    for kind in HALVES:
        two, add = (kind, kind), rounded(kind, "add")
        for sign, name in _SIGNS.items():
            yield (case := Case(f"a {sign} b", two, BOOL, relation(name)))
            yield by_element(case, BOOL, all)
        cases = [
            Case(f"a {sign}{assigns} b", two, kind, rounded(kind, name))
            for sign, name in _ARITHMETIC.items()
            for assigns in ("", "=")
        ]
        cases += [Case("-a", (kind,), kind, operator.neg), Case("+a", (kind,), kind, float)]
        cases += [
            Case(expression, (kind,), kind, lambda a, add=add, step=step: add(a, step))
            for expression, step in (("++a", 1.0), ("(a--, a)", -1.0))
        ]
        yield from (*cases, *map(by_element, cases))
        yield Case("bool(a)", (kind,), BOOL, bool)
        for stem in ("char", "uchar", "short", "ushort", "int", "uint", "ll", "ull"):
            yield cast(kind, BY_STEM[stem])
        for source in (FLOAT, DOUBLE, *map(BY_STEM.get, ("short", "int", "uint", "ll", "ull"))):
            yield (case := cast(source, kind))
            yield replace(case, expression=f"[&] {{ {kind.spelling} h; h = a; return h; }}()")
        yield cast(kind, FLOAT)
