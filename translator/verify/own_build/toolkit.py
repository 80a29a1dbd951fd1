"""A folder that a build takes for the GPU's toolkit, and whose compilers record their calls."""

import json
import os
import shlex
import shutil
from collections.abc import Sequence, Set
from pathlib import Path

from translator.verify.executor.hip.driver import AMD_LIBRARY
from translator.verify.executor.hip.runtime import runtime_for
from translator.verify.own_build import stand_in
from translator.verify.own_build.calls import Call, take_calls
from translator.verify.processes import python_command, run_tool
from translator.verify.resources import ORDERLY_LINK, REMARKS_FLAG
from translator.verify.running import Device
from translator.verify.toolchains import Toolchain

_HOST_COMPILERS = ("cc", "c++", "gcc", "g++", "clang", "clang++")
_ROOT_VARIABLES = {"hip": ("ROCM_PATH", "HIP_PATH"), "sycl": ("CMPLR_ROOT",)}
# Set when xlate itself runs under Make, and meant for that build.
_OF_OUTER_BUILD = ("MAKEFLAGS", "MFLAGS", "GNUMAKEFLAGS")


class Toolkit:
    """Translated build files find the toolkit from the compiler's place, so all else is linked."""

    def __init__(
        self, toolchain: Toolchain, archs: Sequence[str], required: Set[str], folder: Path
    ) -> None:
        self._toolchain, self._archs = toolchain, archs
        self._root, self._journal = folder / "toolkit", folder / "calls"
        self._settings_file = folder / "stand-ins.json"
        self._real_root = toolchain.compiler.resolve().parent.parent
        self._bin = self._root / "bin"
        self._bin.mkdir(parents=True)
        self._journal.mkdir()
        for entry in self._real_root.iterdir():
            if entry.name != "bin":
                (self._root / entry.name).symlink_to(entry)
        self._settings = stand_in.Settings(
            self._real_compilers(),
            str(self._root),
            str(self._real_root),
            str(self._journal),
            list(archs),
            sorted(required),
            [REMARKS_FLAG],
            list(ORDERLY_LINK),
        )
        self._settings_file.write_text(json.dumps(self._settings._asdict()))
        self._write_stand_ins()

    def build_for_executor(self, devices: Sequence[Device]) -> None:
        """From now on, what the compilers make runs on these devices, which are the CPU."""
        runtime = runtime_for(self._toolchain)
        executor = stand_in.Executor(
            runtime.launcher((each.arch for each in devices), checks_links=True),
            AMD_LIBRARY.pattern,
            [str(runtime.library), f"-Wl,-rpath,{runtime.folder}"],
        )
        settings = self._settings._replace(executor=executor)
        self._settings_file.write_text(json.dumps(settings._asdict()))

    def _real_compilers(self) -> dict[str, str]:
        chosen = (os.environ.get(each, "") for each in ("CC", "CXX"))
        names = (*_HOST_COMPILERS, stand_in.REFUSED, *filter(None, chosen))
        found = {Path(name).name: path for name in names if (path := shutil.which(name))}
        compiler = self._toolchain.compiler
        found[compiler.name] = str(compiler)
        if self._toolchain.dialect == "hip":
            found["amdclang++"] = str(self._hip_clang())
        return found

    def _hip_clang(self) -> Path:
        """CMake refuses hipcc, and wants the clang behind it."""
        hipconfig = self._toolchain.compiler.with_name("hipconfig")
        said = run_tool([hipconfig, "--hipclangpath"]).stdout.strip() if hipconfig.exists() else ""
        return Path(said or self._real_root / "llvm/bin", "clang++")

    def _write_stand_ins(self) -> None:
        start = [*python_command(stand_in.__name__), str(self._settings_file)]
        for name in self._settings.compilers:
            command = shlex.join([*start, name])
            (self._bin / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (self._bin / name).chmod(0o755)

    @property
    def environment(self) -> dict[str, str]:
        toolchain = self._toolchain
        path = [str(self._bin), *os.get_exec_path(), str(toolchain.compiler.parent)]
        prefixes = [str(self._real_root), os.environ.get("CMAKE_PREFIX_PATH", "")]
        variables = {
            **toolchain.environment,
            **dict.fromkeys(_OF_OUTER_BUILD, ""),
            "PATH": os.pathsep.join(path),
            "CMAKE_PREFIX_PATH": os.pathsep.join(filter(None, prefixes)),
            "CTEST_OUTPUT_ON_FAILURE": "1",
        }
        for name in filter(os.environ.get, _ROOT_VARIABLES[toolchain.dialect]):
            variables[name] = str(self._root)
        for name in ("CC", "CXX"):
            if shutil.which(chosen := os.environ.get(name, "")):
                variables[name] = str(self._bin / Path(chosen).name)
        if toolchain.dialect == "hip":
            variables["HIPCXX"] = str(self._bin / "amdclang++")
        return variables

    @property
    def cmake_settings(self) -> dict[str, str]:
        if self._toolchain.dialect == "sycl":
            return {"CMAKE_CXX_COMPILER": str(self._bin / self._toolchain.compiler.name)}
        return dict.fromkeys(("CMAKE_HIP_ARCHITECTURES", "GPU_TARGETS"), ";".join(self._archs))

    def take_calls(self) -> list[Call]:
        return take_calls(self._journal)
