"""Says a rule's example in other ways. Each must be translated as it was, or reported.

`translating.translate` puts every example of CUDA through this, so a rule's tests need no more.
A respelling keeps each line at its number. What it declares goes in a header of its own.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from unittest import mock

from translator.core.findings import Severity
from translator.core.spans import Span
from translator.frontend.declarations import find_outer_declarations
from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.model import facts
from translator.model.outline import Items
from translator.rules import unit
from translator.rules.rule import rules_of

MAIN, HEADER, PRELUDE = "main.cu", "example.h", "spellings.h"
LONGEST = 4000  # more is generated, to test a size
_POSITIONS = {"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"}


class Spelling(NamedTuple):
    text: str
    prelude: str = ""
    path: str = MAIN


def _scan(text):
    return Scan(Source(MAIN, text.encode()))


def _swapped(scan, places):
    text = scan.text
    for (offset, old), new in sorted(places.items(), reverse=True):
        text = text[:offset] + new + text[offset + len(old) :]
    return text


def _in_code(scan, words):
    """Where the words stand outside directives, unless the example has macros of those names."""
    found = scan.find(set(words) - {each.name for each in scan.macros})
    return [each for each in found if not scan.directive_at(each[0])]


def _vendors_words(scan, vocabulary):
    return scan.words & {*vocabulary.identifiers, *facts.facts().collectives, *_POSITIONS}


def _redeclared(scan, vocabulary):
    """An overload of the vendor's function, say, which is none under another name or scope."""
    return {e for e in _vendors_words(scan, vocabulary) if find_outer_declarations(scan, e)}


def behind_macros(scan, vocabulary):
    words = _vendors_words(scan, vocabulary) - facts.QUALIFIERS
    if _redeclared(scan, vocabulary):
        return Spelling(scan.text)
    places = [e for e in _in_code(scan, words) if not scan.code.endswith("std::", 0, e[0])]
    names = {word: f"Spelled{n}" for n, word in enumerate(sorted({word for _, word in places}))}
    prelude = "".join(f"#define {new} {word}\n" for word, new in names.items())
    return Spelling(_swapped(scan, {each: names[each[1]] for each in places}), prelude)


def behind_qualifier_macros(scan, _):
    places = _in_code(scan, facts.SPACES | facts.MEMORY_SPACES)
    names = {word: word.strip("_").upper() for _, word in places}
    prelude = "".join(
        f"#define INNER_{new} {word}\n#define OUTER_{new} INNER_{new}\n"
        for word, new in names.items()
    )
    return Spelling(_swapped(scan, {each: f"OUTER_{names[each[1]]}" for each in places}), prelude)


def behind_aliases(scan, _):
    declared = set(re.findall(r"(?:struct|class|using|typedef[^;]*)\s(\w+)\s*[;{=]", scan.code))
    is_tagged = set(re.findall(r"(?:struct|enum|long|::)\s*(\w+)", scan.code))
    in_parts = {
        "long",
        "short",
        "char",
        "int",
        "signed",
        "unsigned",
    }  # of names such as `long double`
    types = {"float", "double", *facts.facts().types} - declared - is_tagged - in_parts
    places = _in_code(scan, types)
    prelude = "".join(f"using my_{word} = {word};\n" for word in {word for _, word in places})
    return Spelling(_swapped(scan, {each: f"my_{each[1]}" for each in places}), prelude)


def _items(scan):
    return list(Items(scan, Span(0, len(scan.code))))


def in_templates(scan, _):
    """Functions that are named once become templates, and their `float` a parameter."""
    places = {}
    for function in scan.scopes.outer_functions():
        start = next((e.start for e in _items(scan) if e.end == function.body.end), None)
        head = scan.code[start or 0 : function.body.start]
        is_plain = not re.search(r"template|extern|operator|::|#|\{|\bmain\b", head)
        if start is not None and is_plain and len(scan.offsets(function.name)) == 1:
            places[start, ""] = "template <class Real = float> "
            inside = (e for e in _in_code(scan, ["float"]) if start <= e[0] < function.body.end)
            places |= dict.fromkeys(inside, "Real")
    return Spelling(_swapped(scan, places))


def in_a_namespace(scan, vocabulary):
    items = [] if _redeclared(scan, vocabulary) else _items(scan)
    if not items or re.search(r"\bmain\b|(?<![\w>])::|\bnamespace\s+\w+\s*\{", scan.code):
        return Spelling(scan.text)
    start, end = items[0].start, len(scan.statements.rstrip())
    if any(each.name.start > start for each in scan.includes) or scan.is_conditional(start):
        return Spelling(scan.text)
    ends = (
        {} if scan.is_conditional(end - 1) else {(start, ""): "namespace a::b { ", (end, ""): " }"}
    )
    return Spelling(_swapped(scan, ends))


def in_a_header(scan, _):
    return Spelling(scan.text, path=HEADER)


def beside_namesakes(scan, vocabulary):
    functions = {each.name for each in scan.scopes.outer_functions() if each.name.isidentifier()}
    members = _vendors_words(scan, vocabulary) - facts.SHAPING_WORDS
    members = {each for each in members if not each.startswith(("__", "cu", "CU"))}
    fields = "".join(f"int {each}; " for each in sorted(members))
    others = "".join(f"inline void {each}() {{}}\n" for each in sorted(functions))
    return Spelling(scan.text, f"namespace other {{\nstruct Other {{ {fields}}};\n{others}}}\n")


RESPELLINGS: list[Callable] = [
    behind_macros,
    behind_qualifier_macros,
    behind_aliases,
    in_templates,
    in_a_namespace,
    in_a_header,
    beside_namesakes,
]


def _stems(code):
    """Its words, without the line numbers that make new names unique."""
    return {word.rstrip("_0123456789") or "0" for word in words_in(code)}


def _translated(engine, spelling):
    """The words that the files gain, and the lines of the example that have an alarm."""
    includes = f'#include "{PRELUDE}"\n' * bool(spelling.prelude)
    files = {MAIN: f'#include "{HEADER}"\n', spelling.path: includes + spelling.text}
    files |= {PRELUDE: spelling.prelude} if includes else {}
    sources = {path: Source(path, text.encode()) for path, text in files.items()}
    summaries = [engine.summarise(Scan(each)) for each in sources.values()]
    context = engine.context(summaries, sources.__getitem__)
    gained, alarms = set(), set()
    for path, text in files.items():
        result = engine.translate(context.files.scan(path), context, text.encode())
        new = "\n".join(each.text for each in result.changes())
        gained |= _stems(re.sub("#include.*", "", new)) | result.support_headers
        for each in (each for each in result.findings if each.severity is not Severity.NOTE):
            assert each.code != "internal-error", each.message
            alarms.add(each.line - bool(includes) if path == spelling.path else PRELUDE)
    return gained, alarms


def misses(engine, text):
    """Each respelling that is neither translated as the example is nor reported, with why."""
    scan = _scan(text)
    gained, alarms = _translated(engine, Spelling(text))
    gained -= _stems(scan.code)
    # A name is prefixed where a header takes it, and a namespace cures that as well.
    gained = {each for each in gained if not each.startswith("project_")}
    for respell in RESPELLINGS if gained or alarms else ():
        spelling = respell(scan, engine.vocabulary)
        if spelling == Spelling(text):
            continue
        new, reported = _translated(engine, spelling)
        # Where less is known, a rule may write a more general form than it did for the example.
        others = new - gained - _stems(spelling.text)
        lost = {each for each in gained - new if not each.startswith("xlate/")}
        missed = [*(() if others else lost), *(alarms - reported)]
        if missed and not reported - alarms:
            yield f"{respell.__name__} misses {missed} in:\n{spelling.prelude}{spelling.text}"


def _held_to_its_codes(rule):
    def run(draft):
        earlier = {(each.line, each.code) for each in draft.findings}
        rule.run(draft)
        new = {each.code for each in draft.findings if (each.line, each.code) not in earlier}
        undeclared = new - {each.name for each in rule.codes}
        assert not undeclared, f"{rule.run.__name__} does not declare {undeclared}"

    return rule._replace(run=run)


def with_rules_reversed(engine, path, data):
    """Within a phase, the order of the rules must not matter. Each reports only what it declares."""
    rules = sorted(rules_of(engine.options.target), key=lambda each: -each.phase)[::-1]
    rules = list(map(_held_to_its_codes, rules))
    with mock.patch.object(unit, "rules_of", lambda _: rules):
        return engine.translate_alone(path, data)
