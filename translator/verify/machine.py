"""What this machine offers for one dialect, and where a plan's programs will run."""

from dataclasses import dataclass
from functools import cached_property

from translator.errors import XlateError
from translator.verify.devices import Gpu, find_gpus, suitable_gpu
from translator.verify.executor.toolchain import find_clang
from translator.verify.plan import Plan
from translator.verify.running import Device
from translator.verify.toolchains import TITLES, Toolchain, find_toolchain, missing_toolchain

_USUAL_WAVE = {"hip": 64, "cuda": 32}


@dataclass
class Machine:
    """Each question is asked once, and only if it matters."""

    dialect: str

    @cached_property
    def toolchain(self) -> Toolchain | None:
        return find_toolchain(self.dialect)

    @cached_property
    def gpus(self) -> list[Gpu]:
        return find_gpus(self.dialect, self.toolchain)

    @cached_property
    def other_vendor(self) -> "Machine":
        return Machine("cuda" if self.dialect == "hip" else "hip")

    def devices_for(self, plan: Plan) -> list[Device]:
        """One for each width asked for. Raises if the plan cannot even be begun here."""
        running = plan.running
        needs_compiler = not running or running.device == "gpu"
        if needs_compiler and not self.toolchain:
            raise XlateError(missing_toolchain(self.dialect))
        if not running:
            return []
        may_use_gpu = running.device != "cpu" and plan.gpu_compile and plan.link and self.toolchain
        devices = []
        for wave in running.waves or (None,):
            gpu = suitable_gpu(self.gpus, wave, plan.options.archs) if may_use_gpu else None
            if not gpu and running.device == "gpu":
                found = ", ".join(each.title for each in self.gpus) or "none"
                raise XlateError(f"no GPU fits this {TITLES[self.dialect]} run (found: {found})")
            devices.append(Device(gpu.wave, gpu) if gpu else self.cpu(wave))
        return devices

    def cpu(self, wave: int | None = None) -> Device:
        find_clang()
        return Device(wave or _USUAL_WAVE[self.dialect])
