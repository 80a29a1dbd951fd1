"""Builds a workspace with its own build files, and runs its programs or its tests."""

import re
import shlex
import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Code, Severity, file_finding
from translator.project.workers import available_cores
from translator.verify.own_build.failures import BuildFailures
from translator.verify.own_build.outcomes import Calls
from translator.verify.own_build.systems import BuildFile, BuildSystem, require_tool
from translator.verify.own_build.toolkit import Toolkit
from translator.verify.plan import OwnBuild, Running
from translator.verify.processes import Finished
from translator.verify.programs import Program
from translator.verify.recording import LEFT_OUT, NothingToVerifyError, RecordedTrial
from translator.verify.running import Device, judge, run_on
from translator.verify.toolchains import Toolchain, missing_toolchain
from translator.verify.units import Language, find_units
from translator.verify.verdict import Outcome, Step

NOTHING_BUILT = Code(
    "nothing-built", Severity.WARNING, "The project's build compiled none of its GPU code."
)
NOTHING_TESTED = Code(
    "nothing-tested", Severity.WARNING, "The test command started nothing that was built."
)

_NUMBER_OF_TEST = re.compile(r"^\d+: ", re.MULTILINE)  # CTest puts it before each line


@dataclass
class OwnBuildTrial(RecordedTrial):
    """The workspace must be disposable, since the build writes there."""

    file: BuildFile
    wishes: OwnBuild

    @cached_property
    def _toolchain(self) -> Toolchain:
        if not self.machine.toolchain:
            raise XlateError(missing_toolchain(self.machine.dialect))
        return self.machine.toolchain

    @cached_property
    def _archs(self) -> tuple[str, ...]:
        return self.machine.archs_for(self.plan, self.devices)

    @cached_property
    def _executors(self) -> list[Device]:
        return [device for device in self.devices if device.is_executor]

    @cached_property
    def _toolkit(self) -> Toolkit:
        """A build that names its own GPUs gains those that are asked for or run on."""
        asked = set(self.plan.options.archs).intersection(self._archs)
        running = {each.gpu.arch if each.gpu else each.arch for each in self.devices} - {""}
        return Toolkit(self._toolchain, self._archs, asked | running, self.scratch)

    @cached_property
    def _system(self) -> BuildSystem:
        source = self.workspace.file(self.file.name).parent
        jobs = self.plan.jobs or available_cores()
        environment = self._toolkit.environment
        return self.file.system(source, self.scratch, self.wishes.options, environment, jobs)

    @cached_property
    def _failures(self) -> BuildFailures:
        return BuildFailures(self.workspace, self.file.name)

    def go(self) -> None:
        require_tool(self.file.system)
        self.audience.tell(
            f"Building with {self.file.name} for {', '.join(self._archs) or 'SYCL devices'} and "
            f"{self._toolchain.title} ({self._toolchain.compiler})."
        )
        # Objects that came along with the tree must not pass for up to date.
        for name in self.workspace.scans:
            self.workspace.file(name).touch()
        configured = self._system.configure(self._toolkit.cmake_settings)
        if configured and configured.status:
            self._record(Step.COMPILED, self._failures.of_log(configured.log))
            return
        targets, commands = self._targets_and_commands()
        targets = targets or self._system.usual_targets()
        if self._executors and self._executors == self.devices:
            self._toolkit.build_for_executor(self._executors)
        self._toolkit.take_calls()
        built = self._system.build(targets)
        calls = self._take_calls()
        if calls.archs and set(calls.archs) != set(self._archs):
            self.audience.tell(f"It names its own GPUs, so it built for {', '.join(calls.archs)}.")
        is_built = self._judge_build(built, calls)
        self._record_kernels(calls.kernels())
        if is_built and self._check_coverage(calls) and (running := self.plan.running):
            self._run(running, calls, targets, commands)

    def _take_calls(self) -> Calls:
        return Calls(self._toolkit.take_calls(), self.workspace, self.scratch)

    def _targets_and_commands(self) -> tuple[list[str], list[str]]:
        """What is built, and what is run in place of the programs."""
        running, named = self.plan.running, self.wishes.targets
        if not running:
            return list(named), []
        if self.wishes.test_command:
            return list(named), [self.wishes.test_command]
        commands = {target: self._system.command_of(target) for target in named}
        usual = None if named or running.arguments else self._system.test_command()
        targets = [target for target, command in commands.items() if not command]
        return targets, list(filter(None, [*commands.values(), usual]))

    def _judge_build(self, built: Finished, calls: Calls) -> bool:
        errors = []
        if built.status:
            installed = self._toolchain.include_folders
            errors = list(calls.errors(self._failures, self.file.name, installed))
            others = self._failures.of_log(built.log, is_explained=bool(errors))
            errors += ((Step.COMPILED, finding) for finding in others)
        self._record(Step.COMPILED, [each for step, each in errors if step is Step.COMPILED])
        of_links = [each for step, each in errors if step is Step.LINKED]
        if of_links or (calls.linked and not built.status):
            self._record(Step.LINKED, of_links)
        return not built.status

    def _check_coverage(self, calls: Calls) -> bool:
        """A build that has its GPU code switched off succeeds, and says nothing of the port."""
        units = find_units(self.workspace, (), {})
        for_gpu = {unit.name for unit in units if unit.language is Language.GPU}
        unbuilt = sorted(for_gpu.difference(calls.units))
        if unbuilt and len(unbuilt) == len(for_gpu) and not calls.has_gpu_code:
            message = (
                f"This build compiled no GPU code, such as {unbuilt[0]}. Switch it on with "
                "--build-option, name a --target, or pass --build none to compile every unit."
            )
            return self._record(
                Step.COMPILED, [file_finding(NOTHING_BUILT, self.file.name, message)]
            )
        if not self.wishes.targets:
            message = f"This is not compiled, since {self.file.name} does not build it by default."
            self._record(None, [file_finding(LEFT_OUT, name, message) for name in unbuilt])
        return True

    def _run(
        self, running: Running, calls: Calls, targets: Sequence[str], commands: Sequence[str]
    ) -> None:
        programs = calls.programs(self.file.name)
        programs = {p: programs[p] for p in programs if p.name in targets} or programs
        if not programs and not commands:
            if self.verdict.outcome is Outcome.PASSED:
                raise NothingToVerifyError(
                    f"{self.file.name} builds no program to run; name a --target, or a --test"
                )
            return
        real = [device for device in self.devices if not device.is_executor]
        for device in real:
            self._run_all(device, running, calls, programs, commands)
        if not real or (self._executors and self._rebuild_for_executor(calls, targets)):
            for device in self._executors:
                self._run_all(device, running, calls, programs, commands)

    def _rebuild_for_executor(self, calls: Calls, targets: Sequence[str]) -> bool:
        for path in calls.outputs_for_gpu():
            path.unlink(missing_ok=True)
        self._toolkit.build_for_executor(self._executors)
        return self._judge_build(self._system.build(targets), self._take_calls())

    def _run_all(
        self,
        device: Device,
        running: Running,
        calls: Calls,
        programs: Mapping[Path, Program],
        commands: Sequence[str],
    ) -> None:
        """The commands. If there are none, or a target such as `all` runs nothing, the programs."""
        has_tested = [self._run_command(each, device, running, calls) for each in commands]
        if any(has_tested):
            return
        if self.wishes.test_command or not programs:
            message = f"`{commands[0]}` started nothing that was built, so nothing was tested."
            self._record(Step.RAN, [file_finding(NOTHING_TESTED, self.file.name, message)])
            return
        for executable, program in programs.items():
            self._run_program(executable, program, device, running)

    def _run_program(
        self, executable: Path, program: Program, device: Device, running: Running
    ) -> None:
        self.audience.tell(f"Running {executable.name} on {device.title}.")
        folder = self._system.source if running.in_own_folder else Path.cwd()
        run = run_on(device, program, executable, folder, running, self.audience.echo)
        self.verdict.runs.append(run)
        self._record(Step.RAN, list(judge(self.workspace, program, run, running)))

    def _run_command(self, command: str, device: Device, running: Running, calls: Calls) -> bool:
        """False if it passed without trying anything that was built."""
        command = " ".join([command, *map(shlex.quote, running.arguments)])
        self.audience.tell(f"Running `{command}` on {device.title}.")
        traces = self.scratch / "started"
        shutil.rmtree(traces, ignore_errors=True)
        traces.mkdir()
        variables = {**self._system.environment, **_tracing_into(traces)}
        shell = replace(running, arguments=("-c", command))
        program = Program(self.file.name, tuple(calls.units))
        run = run_on(
            device,
            program,
            Path("/bin/sh"),
            self._system.folder,
            shell,
            self.audience.echo,
            variables,
        )
        output = _NUMBER_OF_TEST.sub("", run.finished.log)
        finished = run.finished._replace(stdout="", stderr=output)
        later = self._take_calls()  # a target such as `check` may compile its tests first
        installed = self._toolchain.include_folders
        errors = list(later.errors(self._failures, self.file.name, installed))
        if finished.status and errors:
            for step, finding in errors:
                self._record(step, [finding])
            return True
        findings = list(judge(self.workspace, program, run._replace(finished=finished), running))
        if not findings and not _has_started(traces, [*calls.linked, *later.linked]):
            return False
        self.verdict.runs.append(run._replace(program=command))
        self._record(Step.RAN, findings)
        return True


def _tracing_into(folder: Path) -> dict[str, str]:
    """glibc's loader then lists, for each process, the program and the libraries that it starts."""
    return {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(folder / "process")}


def _has_started(traces: Path, linked: Collection[Path]) -> bool:
    pattern = re.compile(rb"(?:transferring control|calling init): (.+)")
    started = {
        Path(name.decode(errors="replace")).name.partition(".so")[0]
        for trace in traces.iterdir()
        for name in pattern.findall(trace.read_bytes())
    }
    return any(path.name.partition(".so")[0] in started for path in linked)
