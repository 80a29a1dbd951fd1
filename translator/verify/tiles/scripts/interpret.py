"""Runs a program under Triton's interpreter, and records its launches and where it failed.

Usage: interpret.py RECORD PROGRAM [ARGUMENT...]. It imports nothing of xlate's.
"""

import dataclasses
import json
import runpy
import sys
import traceback
from pathlib import Path

import narrow_floats
import no_gpu
import torch
import triton.language as tl
from triton.language import core  # noqa: F401, `_patch_lang` looks among the globals
from triton.runtime import interpreter


def describe(value):
    """As compile_kernels.py reads it. Numbers are reduced to what Triton specialises on."""
    if isinstance(value, torch.Tensor):
        return {"tensor": str(value.dtype).removeprefix("torch.")}
    if isinstance(value, tuple):
        return {"tuple": list(map(describe, value)), "fields": getattr(value, "_fields", None)}
    if isinstance(value, tl.dtype):
        return {"dtype": value.name}
    if isinstance(value, interpreter.InterpretedFunction) and not value.fn.__closure__:
        return {"file": value.fn.__code__.co_filename, "line": value.fn.__code__.co_firstlineno}
    is_plain = value is None or isinstance(value, int | float | str)
    return {"value": value} if is_plain else {"unknown": repr(value)}


def record_launches(write):
    run = interpreter.InterpretedFunction.run

    def recording(kernel, *args, grid, warmup, **keywords):
        named = dict(zip(kernel.arg_names, args, strict=False))
        named |= {name: keywords[name] for name in keywords.keys() & kernel.arg_names}
        code = kernel.fn.__code__
        arguments = {name: describe(value) for name, value in named.items()}
        run(
            kernel, *args, grid=grid, warmup=warmup, **keywords
        )  # tuning passes over one that fails
        write({"file": code.co_filename, "line": code.co_firstlineno, "arguments": arguments})

    interpreter.InterpretedFunction.run = recording


def adjust_interpreter():
    """Brings it closer to the compiler, and spares it from patching Triton at every call."""
    interpreter._patch_lang(adjust_interpreter)
    interpreter._patch_lang = lambda _: interpreter._LangPatchScope()
    builder = interpreter.interpreter_builder  # its checks take long, and it ignores their results
    builder.options = dataclasses.replace(builder.options, sanitize_overflow=False)
    convert = interpreter._implicit_cvt
    interpreter._implicit_cvt = lambda value: (
        tl.full((), value, tl.float32) if isinstance(value, float) else convert(value)
    )

    def device_assert(condition, message="", mask=None):
        holds = tl.to_tensor(condition).handle.data.astype(bool)
        if not (holds if mask is None else holds | ~mask.handle.data).all():
            raise AssertionError(message)

    tl.device_assert = device_assert
    rewrite = interpreter.FunctionRewriter._compile_and_exec

    def with_closure(rewriter, tree):
        function = rewrite(rewriter, tree)
        cells = zip(rewriter.fn.__code__.co_freevars, rewriter.fn.__closure__ or (), strict=True)
        if outer := {name: cell.cell_contents for name, cell in cells}:
            namespace = function.__globals__ | outer
            return type(function)(function.__code__, namespace, argdefs=function.__defaults__)
        return function

    interpreter.FunctionRewriter._compile_and_exec = with_closure
    narrow_floats.install()


def frames_of(error):
    """The innermost last, through the errors that caused it."""
    while error:
        yield from ((x.filename, x.lineno) for x in traceback.extract_tb(error.__traceback__))
        error = error.__cause__


def main():
    record, *sys.argv = sys.argv[1:]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    with Path(record).open("w") as log:

        def write(entry):
            print(json.dumps(entry), file=log, flush=True)

        record_launches(write)
        adjust_interpreter()
        try:
            with no_gpu.cuda_on_cpu():
                runpy.run_path(sys.argv[0], run_name="__main__")
        except Exception as error:
            write({"frames": list(frames_of(error))})
            raise


if __name__ == "__main__":
    main()
