"""Runs the translated programs and compiles their kernels. Findings are at the original lines."""

import ast
import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from translator.core.findings import Code, Finding, Severity
from translator.frontend.source import Source
from translator.rules.triton.flow import decorator_paths
from translator.rules.triton.names import File, Function, Names
from translator.rules.triton.project import Project
from translator.verify.building import COMPILE_ERROR
from translator.verify.plan import Running
from translator.verify.processes import describe_status, run_program, run_tool
from translator.verify.recording import Audience
from translator.verify.running import RUN_FAILED, TIMED_OUT
from translator.verify.tiles.arguments import Arguments, distinct, guesses
from translator.verify.verdict import Run, Step, Verdict, outcome_of

NOT_LAUNCHED = Code("not-launched", Severity.WARNING, "A kernel's arguments are not known.")

INTERPRETER = "Triton's interpreter"
# A tile is too small to share among threads, which would only wait for each other.
_INTERPRETING = {"TRITON_INTERPRET": "1", "PYTHONUNBUFFERED": "1", "OPENBLAS_NUM_THREADS": "1"}
_SCRIPTS = Path(__file__).parent / "scripts"


class Trial:
    def __init__(
        self, python: str, scratch: Path, project: Project, verdict: Verdict, audience: Audience
    ) -> None:
        self._python, self._scratch, self._project = python, scratch, project
        self._verdict, self._audience = verdict, audience
        self.folder = scratch / "tree" / verdict.root.name  # it may be a package's name
        self._translations = {each.path: each for each in verdict.files}
        self._launches: dict[tuple[str, int], list[Arguments]] = defaultdict(list)

    def _environment(self, **variables: str) -> dict[str, str]:
        paths = filter(None, [str(self.folder), os.environ.get("PYTHONPATH")])
        return {"PYTHONPATH": os.pathsep.join(paths), **variables}

    def _record(self, step: Step, findings: Sequence[Finding]) -> None:
        self._verdict.found += findings
        self._verdict.record(step, outcome_of(findings))
        self._audience.show(findings, self._verdict.root)

    def _finding(self, code: Code, path: str, line: int, message: str) -> Finding:
        """`line` is the translation's."""
        if path in self._translations:
            line, _ = self._translations[path].original_position(line)
        source = Source(path, (self._verdict.root / path).read_bytes())
        quoted = source.line_text(source.offset_at(line, 1))
        return Finding(path, line, 1, code.name, code.severity, message, code.category, quoted)

    def run(self, program: str, running: Running) -> None:
        log = self._scratch / "record"
        log.write_text("")
        finished = run_program(
            [
                self._python,
                _SCRIPTS / "interpret.py",
                log,
                self.folder / program,
                *running.arguments,
            ],
            folder=(self.folder / program).parent if running.in_own_folder else Path.cwd(),
            environment=self._environment(**_INTERPRETING),
            time_limit=running.time_limit,
            stdin=running.stdin,
            echo=self._audience.echo,
        )
        self._verdict.runs.append(Run(program, False, INTERPRETER, 0, finished))
        entries, place = _entries(log), (program, 1)
        for entry in entries:
            if "arguments" in entry:
                self._launches[entry["file"], entry["line"]].append(entry["arguments"])
            for file, line in entry.get("frames", ()):
                if (
                    name := Path(os.path.relpath(file, self.folder)).as_posix()
                ) in self._project.texts:
                    place = name, line
        lines = finished.log.splitlines()
        bad = next((line for line in lines if any(p.search(line) for p in running.fail_on)), None)
        faults = []
        if finished.timed_out:
            advice = "Give it a smaller input, or a longer --timeout."
            faults.append((TIMED_OUT, f"did not end within {running.time_limit:g} s", advice))
        elif finished.status:
            last = f"Its last line was `{lines[-1][:200]}`." if lines else ""
            faults.append((RUN_FAILED, describe_status(finished.status), last))
        elif bad:
            faults.append((RUN_FAILED, f"printed `{bad[:200]}`", ""))
        elif not entries:
            faults.append((NOT_LAUNCHED, "launched no kernel", "So it has checked none."))
        self._record(
            Step.RAN,
            [
                self._finding(code, *place, f"The program {what} on {INTERPRETER}. {more}".rstrip())
                for code, what, more in faults
            ],
        )

    def compile(self, archs: Sequence[str]) -> None:
        jobs = list(self._jobs())
        requests, log = self._scratch / "jobs", self._scratch / "results"
        requests.write_text(json.dumps(jobs))
        log.write_text("")
        command = [
            self._python,
            str(_SCRIPTS / "compile_kernels.py"),
            str(requests),
            str(log),
            *archs,
        ]
        finished = run_tool(command, self.folder, self._environment(TRITON_INTERPRET="0"))
        results = _entries(log)
        crash = {
            "error": f"the compiler {describe_status(finished.status)}: {finished.stderr[-300:]}"
        }
        findings, summaries = [], []
        for job, result in zip(jobs, results + [crash] * len(jobs), strict=False):
            line = result.get("line", job["def_line"])
            if "error" not in result:
                uses = (
                    f"{x} ({'/'.join(r['matrix']).upper()})".removesuffix(" ()")
                    for x, r in result["archs"].items()
                )
                summaries.append(f"Compiled {job['name']} for {' and '.join(uses)}.")
            elif job["is_guess"]:
                message = (
                    f"`{job['name']}` does not compile with the arguments that xlate guessed "
                    f"({result['error'][:300]}). With --run, it gets those of its launches."
                )
                findings.append(self._finding(NOT_LAUNCHED, job["path"], line, message))
            else:
                message = f"Triton refuses `{job['name']}`: {result['error'][:600]}"
                findings.append(self._finding(COMPILE_ERROR, job["path"], line, message))
        for summary in dict.fromkeys(summaries):
            self._audience.tell(summary)
        self._record(Step.COMPILED, sorted(set(findings)))

    def _jobs(self) -> Iterator[dict[str, Any]]:
        facts = self._project.facts
        kernels = (each for each in facts.kernels if isinstance(each, ast.FunctionDef))
        for kernel in sorted(kernels, key=lambda each: (facts.functions[each].path, each.lineno)):
            path = facts.functions[kernel].path
            for new in self._translations_of(path, kernel):
                file, line = str(self.folder / path), new.decorator_list[0].lineno
                job = {
                    "file": file,
                    "line": line,
                    "path": path,
                    "name": new.name,
                    "def_line": new.lineno,
                }
                for launch in (launches := distinct(self._launches[file, line])):
                    yield job | {"attempts": [launch], "is_guess": False}
                if not launches:
                    yield job | {"attempts": guesses(facts, kernel), "is_guess": True}

    def _translations_of(self, path: str, kernel: ast.FunctionDef) -> Iterator[ast.FunctionDef]:
        """Nothing, for one that a comment has kept from being translated."""
        translation = self._translations.get(path)
        names = Names(lambda _: None, frozenset(), "")
        file = File(path, Source(path, translation.data).text if translation else "")
        for node in ast.walk(file.tree):
            if translation and isinstance(node, ast.FunctionDef) and node.name == kernel.name:
                is_jit = "triton.jit" in decorator_paths(names, Function(file, node)).values()
                if (
                    is_jit
                    and translation.original_position(node.lineno, node.col_offset + 2)[0]
                    == kernel.lineno
                ):
                    yield node


def _entries(log: Path) -> list[dict[str, Any]]:
    """A process that was ended may have left half a line."""
    return [json.loads(line) for line in log.read_text().split("\n")[:-1]]
