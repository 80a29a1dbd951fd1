"""Which switch keeps a place out of the default build."""

from translator.frontend.conditions import UNDEFINED, Undefined, condition_of, evaluate
from translator.frontend.directives import Directive
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.build.configuration import Setting, configuration_for
from translator.rules.build.defaults import GPU_SWITCH, SWITCH
from translator.rules.unit import Unit

_PROBE = regex(r'__has_include\s*\(\s*[<"]([^>"]+)[>"]\s*\)')
_GENERATED = regex(r"(?i)conf|option|defin|setting|feature|build|version|export|generated")
# What compilers, build systems and other projects' headers define.
_FOREIGN = regex(
    r"_\w*|\w*[a-z]\w*|NDEBUG|UNIX|LINUX|(?:TORCH|PY|THRUST|CUB|NV|MPI|BOOST)_\w+"
    r"|\w+_(?:H|HPP|INCLUDED|VERSION|MAJOR|MINOR|EXPORTS|LIB)_*"
)
_RUNTIME_HEADERS = ("cuda.h", "cuda_runtime.h", "cuda_runtime_api.h")


class Switches:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._context = unit, unit.context
        self._given = dict(unit.options.macros)
        self._builds = configuration_for(unit.context, unit.path)
        self._states: dict[tuple[str, int], tuple[bool | None, str]] = {}

    def why_off(self, offset: int) -> str:
        """Empty if the place is compiled by default, or may be."""
        is_compiled, why = self._state(self._unit.scan, offset)
        return why if is_compiled is False else self._why_file_is_off(self._unit.path, set())

    def _why_file_is_off(self, path: str, seen: set[str]) -> str:
        index, reasons = self._context.index, list[str]()
        if suffix_of(path) in UNIT_SUFFIXES and not index.includers(path):
            build = self._builds.file_that_leaves_out(path)
            return f"{build} does not build {path}" if build else ""
        seen.add(path)
        for includer in index.includers(path):
            scan = self._context.files.scan(includer)
            for each in scan.includes:
                if (
                    includer not in seen
                    and index.resolve(includer, each.path, angled=each.angled) == path
                ):
                    is_compiled, why = self._state(scan, each.name.start)
                    reasons.append(
                        why if is_compiled is False else self._why_file_is_off(includer, seen)
                    )
        return reasons[0] if reasons and all(reasons) else ""

    def _state(self, scan: Scan, offset: int) -> tuple[bool | None, str]:
        """Whether the `#if` lines around an offset let it through, and the switch that decides."""
        state: bool | None = True
        deciding = ""
        for chain in scan.chains:
            if not chain.start < offset < chain.end or chain is scan.include_guard:
                continue
            for branch in (each for each in chain.branches if each.body.start <= offset):
                holds, why = self._holds(scan, branch.directive)
                if holds is None:
                    state = None
                elif holds != (offset < branch.body.end):
                    return False, why
                deciding = why or deciding
        return state, deciding

    def _holds(self, scan: Scan, test: Directive) -> tuple[bool | None, str]:
        key = scan.source.path, test.start
        if key not in self._states:
            self._states[key] = None, ""  # for a test that depends on itself
            self._states[key] = self._evaluate(scan, test)
        return self._states[key]

    def _evaluate(self, scan: Scan, test: Directive) -> tuple[bool | None, str]:
        condition, reasons = condition_of(scan.code, test), list[str]()
        if "__has_include" in condition:
            condition = scan.text[test.body.start : test.body.end]
            for probe in _PROBE.finditer(condition):
                entry = self._context.vocabulary.header(probe[1])
                if entry and entry.to is None:
                    condition = condition.replace(probe[0], "0")
                    reasons.append(f"`__has_include` will not find {probe[1]}")
        names = sorted(filter(str.isidentifier, words_in(condition) - {"defined"}))
        macros = {name: self._macro(name, scan, test.start) for name in names}
        value = evaluate(condition, lambda name: macros.get(name, Setting(None)).value)
        reasons += (each.origin for each in macros.values() if each.value is not None)
        return (None if value is None else bool(value)), next(filter(None, reasons), "")

    def _macro(self, name: str, scan: Scan, offset: int) -> Setting:
        """Its value at a place. The origin is a clause that says why."""
        start = self._before_sources(name)
        if name not in self._given and self._is_for_all_gpu_code(name):
            return Setting(None)
        found: list[tuple[bool | None, Setting]] = []
        included = self._context.index.closure(scan.source.path)
        for other in self._unit.scans_with(name):
            path = other.source.path
            if any(e.kind == "undef" and other.at(e.body) == name for e in other.directives):
                return Setting(None)
            for macro in other.defines(name):
                at = macro.directive.start
                if other is scan and at > offset:
                    continue
                is_compiled, why = self._state(other, at)
                value = evaluate(other.at(macro.body) or "1", lambda _: None)
                if is_compiled and (other is scan or path in included):
                    found.append((True, Setting(value, why or _clause(name, value, path))))
                else:
                    found.append((is_compiled and None, Setting(UNDEFINED, why)))
        if any(state is None for state, _ in found):
            return Setting(None)
        if made := [setting for state, setting in found if state]:
            return made[0] if len({each.value for each in made}) == 1 else Setting(None)
        return start or (found[0][1] if found else self._if_nothing_sets(name))

    def _before_sources(self, name: str) -> Setting | None:
        if name in self._given:
            text = self._given[name]
            value = UNDEFINED if text is None else evaluate(text, lambda _: None)
            return Setting(value, _clause(name, value, "xlate's options"))
        found = self._builds.macro(name)
        return found and Setting(found.value, _clause(name, found.value, found.origin))

    def _if_nothing_sets(self, name: str) -> Setting:
        """A generated header may still do so, or one of the system's, or a build that is unseen."""
        unit, scans = self._unit, list(self._unit.scans_with(name))
        if unit.options.compile_commands or self._lacks_generated_header():
            return Setting(None)
        if any(scan.defines(name) for scan in scans):  # as in `#ifndef`, which gives its default
            return Setting(UNDEFINED)
        is_only_tested = all(
            (line := scan.directive_at(each)) and line.kind != "define"
            for scan in scans
            for each in scan.offsets(name)
        )
        is_foreign = _FOREIGN.fullmatch(name) or name in self._context.vocabulary.identifiers
        is_projects = self._builds.exists and is_only_tested and not is_foreign
        if SWITCH.fullmatch(name) or is_projects:
            return Setting(UNDEFINED, f"nothing defines `{name}`")
        return Setting(None)

    def _lacks_generated_header(self) -> bool:
        """One behind an `#if`, as vendored code has for `HAVE_CONFIG_H`, does not count."""
        view = self._unit.view
        missing = set(filter(_GENERATED.search, view.missing_includes))
        scans = map(self._context.files.scan, view.files if missing else ())
        return any(
            each.path in missing and not scan.is_conditional(each.name.start)
            for scan in scans
            for each in scan.includes
        )

    def _is_for_all_gpu_code(self, name: str) -> bool:
        return bool(GPU_SWITCH.fullmatch(name)) or any(
            name in words_in(scan.at(chain.branches[0].directive.body))
            for scan in self._unit.scans_with(name)
            for include in scan.includes
            if include.path in _RUNTIME_HEADERS
            for chain in scan.chains
            if chain.start < include.name.start < chain.end
        )


def _clause(name: str, value: int | Undefined | None, origin: str) -> str:
    return f"`{name}` is {'off' if isinstance(value, Undefined) or not value else 'on'} in {origin}"
