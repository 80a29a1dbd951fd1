"""Gives Triton's interpreter arithmetic on bfloat16 and float8, whose bits it holds as integers."""

import numpy as np
import torch
import triton.language as tl
from triton.runtime import interpreter
from triton.runtime.interpreter import TensorHandle

_TYPES = {
    tl.bfloat16: (torch.bfloat16, torch.uint16),
    tl.float8e4nv: (torch.float8_e4m3fn, torch.uint8),
    tl.float8e5: (torch.float8_e5m2, torch.uint8),
}


def _is_narrow(handle):
    return isinstance(handle, TensorHandle) and handle.dtype in _TYPES


def _widened(handle):
    if not _is_narrow(handle):
        return handle
    bits = torch.from_numpy(np.array(handle.data))
    return TensorHandle(bits.view(_TYPES[handle.dtype][0]).float().numpy(), tl.float32)


def _narrowed(data, dtype):
    narrow, bits = _TYPES[dtype]
    values = torch.from_numpy(np.array(data, np.float32))
    if dtype.is_fp8():  # GPUs saturate
        values = values.clamp(torch.finfo(narrow).min, torch.finfo(narrow).max)
    return TensorHandle(values.to(narrow).view(bits).numpy(), dtype)


def _in_float32(method, typed_like):
    def compute(builder, *args):
        result, like = method(builder, *map(_widened, args)), args[typed_like]
        if result.data.dtype == bool:  # it would keep its operands' type, and later be cast to it
            return TensorHandle(result.data, tl.int1)
        return _narrowed(result.data, like.dtype) if _is_narrow(like) else result

    return compute


def _converting(method):
    def convert(builder, source, dtype, *rest):
        if dtype.scalar in _TYPES:
            return _narrowed(_widened(source).data, dtype.scalar)
        if _is_narrow(source):
            return builder.cast_impl(_widened(source), dtype)
        return method(builder, source, dtype, *rest)

    return convert


def _reducing(apply):
    def reduce(operation, tiles):
        if isinstance(tiles, tl.tensor) and tiles.dtype in _TYPES:
            return apply(operation, tiles.to(tl.float32)).to(tiles.dtype)
        return apply(operation, tiles)

    return reduce


def _dot(builder, a, b, acc, *_):
    """In float64, for the reason that no_gpu.py gives."""
    product = np.matmul(*(_widened(each).data.astype(np.float64) for each in (a, b)))
    return TensorHandle((product + acc.data).astype(acc.data.dtype), acc.dtype)


def install():
    builder, reduction = interpreter.InterpreterBuilder, interpreter.ReduceScanOpInterface
    builder.create_dot = _dot
    for name, typed_like in {"binary_op": 0, "unary_op": 0, "create_fma": 2}.items():
        setattr(builder, name, _in_float32(getattr(builder, name), typed_like))
    for name in ("cast_impl", "create_fp_to_fp"):
        setattr(builder, name, _converting(getattr(builder, name)))
    reduction.apply = _reducing(reduction.apply)
