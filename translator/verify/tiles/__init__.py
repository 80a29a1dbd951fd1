"""Verifies a translation to Triton: runs it under the interpreter, and compiles its kernels.

Both happen in processes of their own, from `scripts/`, so xlate never imports Triton or PyTorch.
"""

import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Severity
from translator.emitters.folder import write_folder
from translator.project.conversion import convert_tree
from translator.verify.plan import Plan
from translator.verify.processes import run_tool
from translator.verify.recording import Audience, NothingToVerifyError
from translator.verify.tiles.sources import programs_in, read_project, read_sources
from translator.verify.tiles.trial import Trial
from translator.verify.verdict import Outcome, Step, Verdict

DEFAULT_ARCHS = ("gfx942", "gfx1201")
_HAS_PACKAGES = (
    "from importlib.util import find_spec as f; assert all(map(f, ['triton', 'torch', 'numpy']))"
)


def find_python() -> str:
    python = os.environ.get("XLATE_TRITON_PYTHON") or sys.executable
    if run_tool([python, "-P", "-c", _HAS_PACKAGES]).status:
        raise XlateError(
            f"{python} lacks Triton, PyTorch or NumPy. Install cuda-xlate[triton], or name a "
            "Python that has them in XLATE_TRITON_PYTHON. No GPU is needed."
        )
    return python


def verify_tiles(sources: Sequence[Path], plan: Plan, audience: Audience) -> Verdict:
    tree = read_sources(sources, plan.selection)
    project = read_project(tree)
    if not project.facts.kernels:
        raise NothingToVerifyError(f"there is no cuTile kernel in {tree.root}")
    programs = list(programs_in(project))
    if plan.running and not programs:
        raise NothingToVerifyError(f"no Python file in {tree.root} is a program to run")
    python = find_python()
    conversion = convert_tree(tree, plan.options, jobs=plan.jobs)
    verdict = Verdict(tree.root, plan.options, list(conversion.files.values()), conversion.findings)
    audience.show(verdict.announced, tree.root)
    is_whole = all(each.severity is not Severity.ERROR for each in verdict.announced)
    verdict.record(Step.TRANSLATED, Outcome.PASSED if is_whole else Outcome.FAILED)
    with tempfile.TemporaryDirectory(prefix="xlate-") as name:
        trial = Trial(python, Path(name).resolve(), project, verdict, audience)
        write_folder(conversion, trial.folder)
        if plan.running:
            for program in programs:
                trial.run(program, plan.running)
        if plan.gpu_compile:
            trial.compile(plan.options.archs or DEFAULT_ARCHS)
    return verdict
