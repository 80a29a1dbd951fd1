"""Takes one tree through the steps: translate, compile, link, run and compare."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Code, Severity, file_finding
from translator.frontend.compile_commands.flags import Command, find_database, read_database
from translator.project.tree import Tree
from translator.verify import workspace as workspaces
from translator.verify.machine import Machine
from translator.verify.own_build.systems import BuildFile, find_build_file, paths_outside
from translator.verify.own_build.trial import OwnBuildTrial
from translator.verify.plan import Plan
from translator.verify.recording import Audience, NothingToVerifyError
from translator.verify.trial import Trial
from translator.verify.verdict import Outcome, Step, Verdict

NOT_VERIFIED = Code("not-verified", Severity.WARNING, "A program's input could not be used.")


def verify(
    sources: Sequence[Path],
    plan: Plan,
    machine: Machine | None = None,
    audience: Audience | None = None,
) -> Verdict:
    """Writes only to a temporary folder. The programs that it runs write where they like."""
    machine, audience = machine or Machine(plan.options.target), audience or Audience()
    if plan.options.target == "triton":
        from translator.verify.tiles import verify_tiles

        return verify_tiles(sources, plan, audience)
    folders = [value for _, value in plan.flags if isinstance(value, Path) and value.is_dir()]
    tree = workspaces.read_sources(sources, plan.selection, folders, plan.shared_folders)
    if not tree.sources:
        raise NothingToVerifyError(f"there is no C, C++, CUDA or HIP source in {tree.root}")
    devices = machine.devices_for(plan)
    options = plan.options
    if machine.dialect == "hip" and not plan.rocm_is_chosen and machine.toolchain:
        options = options._replace(rocm=machine.toolchain.version)
    build_file = _build_file(plan, sources, tree, audience)
    database = {} if build_file else _database(plan, sources[0], tree)
    with tempfile.TemporaryDirectory(prefix="xlate-") as name:
        scratch = Path(name).resolve()
        # Some levels down, since a build may write to `../bin`.
        folder = scratch / ("room/for/the/build" if build_file else "") / "tree"
        if not plan.as_is:
            has_scripts = build_file is not None
            workspace = workspaces.translated(tree, options, folder, plan.jobs, scripts=has_scripts)
        elif build_file:
            workspace = workspaces.copied(tree, machine.dialect, folder)
        else:
            workspace = workspaces.as_it_is(tree, machine.dialect)
        files = list(workspace.translations.values())
        verdict = Verdict(tree.root, options, files, list(workspace.findings))
        audience.show(verdict.announced, tree.root)
        is_whole = all(each.severity is not Severity.ERROR for each in verdict.announced)
        if not plan.as_is or not is_whole:
            verdict.record(Step.TRANSLATED, Outcome.PASSED if is_whole else Outcome.FAILED)
        setting = workspace, plan, machine, devices, scratch, verdict, audience
        if build_file and plan.own_build:
            OwnBuildTrial(*setting, build_file, plan.own_build).go()
        else:
            Trial(*setting, database).go()
    return verdict


def unusable(folder: Path, plan: Plan, error: XlateError) -> Verdict:
    """The verdict on one of many programs, for an error that would end a run with only that one."""
    found = [file_finding(NOT_VERIFIED, ".", str(error))]
    return Verdict(
        folder.resolve(), plan.options, [], [], found, {Step.COMPILED: Outcome.UNCHECKED}
    )


def _build_file(
    plan: Plan, sources: Sequence[Path], tree: Tree, audience: Audience
) -> BuildFile | None:
    """None if the units are to be compiled one by one."""
    wishes = plan.own_build
    if not wishes or (len(sources) > 1 and not wishes.is_required):
        return None
    file = find_build_file(tree, sources[0], wishes.system)
    if wishes.is_required and not file:
        names = {"cmake": "CMakeLists.txt", "make": "Makefile", None: "CMakeLists.txt or Makefile"}
        raise XlateError(f"{sources[0]} is no folder with a {names[wishes.system]}")
    if file and not wishes.is_required and (outside := next(paths_outside(tree, file), None)):
        audience.tell(
            f"{file.name} is not used, since the project needs {outside}. To build with it, pass "
            f"--build {file.system.tool}, and name what it needs with --shared or as further SRC."
        )
        return None
    return file


def _database(plan: Plan, first: Path, tree: Tree) -> dict[Path, Command]:
    path = plan.database or (find_database(first) if first.is_dir() else None)
    commands = read_database(path) if path else {}
    if any(tree.root / name in commands for name in tree.sources):
        return commands
    if plan.database:
        raise XlateError(f"{plan.database} lists none of the sources in {tree.root}")
    # One that was copied along with the tree speaks of another folder.
    return {}
