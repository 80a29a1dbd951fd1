"""Lets a program that asks PyTorch or CuPy for a GPU run on the CPU."""

import contextlib
import re
import sys
import time
from types import ModuleType, SimpleNamespace

import numpy as np
import torch
import torch.nn.attention

_GPU = re.compile(r"cuda(?::\d+)?")
# A GPU adds a kernel's products in much the same order as its library's, and programs check them
# that tightly. Here the orders differ, so both are added in float64.
_PRODUCTS = (torch.matmul, torch.mm, torch.bmm, torch.Tensor.matmul, torch.Tensor.__matmul__)
# On a GPU these add their gradients up in float32, and on a CPU in the tensor's own type.
_SUMS_IN_FLOAT32 = (torch.layer_norm, torch.nn.functional.layer_norm)
_FLOATS = (torch.float16, torch.bfloat16, torch.float32)
_PROPERTIES = SimpleNamespace(
    name="Triton's interpreter", major=9, minor=4, multi_processor_count=4, total_memory=2**33
)


class _Stream(contextlib.nullcontext):
    """Streams and events: all work is done by the time that it has been asked for."""

    ptr = cuda_stream = 0

    def __init__(self, *_, **__):
        super().__init__(self)
        self.record()

    def record(self, *_):
        self._time = time.perf_counter()

    def elapsed_time(self, end):
        return 1000 * (end._time - self._time)

    def synchronize(self, *_):
        pass

    wait = wait_stream = wait_event = use = synchronize


def _on_cpu(value):
    is_gpu = isinstance(value, str | torch.device) and _GPU.fullmatch(str(value))
    return "cpu" if is_gpu else value


def _as_float32(value):
    return value.float() if isinstance(value, torch.Tensor) else value


class _TensorsOnCpu(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        if function is torch.Tensor.cuda:
            return args[0].clone()
        if function == torch.Tensor.is_cuda.__get__:
            return True
        if function in _PRODUCTS and not kwargs and args[0].dtype == args[1].dtype in _FLOATS:
            return function(args[0].double(), args[1].double()).to(args[0].dtype)
        if function in _SUMS_IN_FLOAT32 and args[0].dtype in _FLOATS:
            kwargs = {name: _as_float32(value) for name, value in (kwargs or {}).items()}
            return function(*map(_as_float32, args), **kwargs).to(args[0].dtype)
        kwargs = {name: _on_cpu(value) for name, value in (kwargs or {}).items()}
        kwargs.pop("pin_memory", None)
        return function(*map(_on_cpu, args), **kwargs)


class _Array(np.ndarray):
    def get(self):
        return np.array(self)


class _LikeNumPy:
    """CuPy's interface is NumPy's, with arrays that have `get`."""

    def __init__(self, inner):
        self._inner = inner

    def __getattr__(self, name):
        return self._wrapped(getattr(self._inner, name))

    def __call__(self, *args, **kwargs):
        return self._wrapped(self._inner(*args, **kwargs))

    @classmethod
    def _wrapped(cls, value):
        if isinstance(value, np.ndarray):
            return value.view(_Array)
        is_function = callable(value) and not isinstance(value, type)
        return (
            cls(value)
            if is_function or isinstance(value, ModuleType | np.random.Generator)
            else value
        )


def _cupy():
    module = ModuleType("cupy")
    module.__getattr__ = _LikeNumPy(np).__getattr__
    module.asnumpy = np.array
    _Stream.null = _Stream()
    runtime = SimpleNamespace(deviceSynchronize=_Stream)
    module.cuda = SimpleNamespace(
        get_current_stream=_Stream, Stream=_Stream, Device=_Stream, runtime=runtime
    )
    return module


@contextlib.contextmanager
def cuda_on_cpu():
    """The changes last for the process."""
    answers = {
        "is_available": True,
        "device_count": 1,
        "current_device": 0,
        "get_device_name": _PROPERTIES.name,
        "get_device_properties": _PROPERTIES,
        "get_device_capability": (_PROPERTIES.major, _PROPERTIES.minor),
        **dict.fromkeys(("synchronize", "set_device", "empty_cache", "manual_seed_all")),
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *_, answer=answer, **__: answer)
    for name in ("Stream", "Event", "current_stream", "default_stream", "stream"):
        setattr(torch.cuda, name, _Stream)
    torch.nn.attention.sdpa_kernel = _Stream  # the CPU has none of the GPU's back ends
    sys.modules["cupy"] = _cupy()
    with _TensorsOnCpu():
        yield
