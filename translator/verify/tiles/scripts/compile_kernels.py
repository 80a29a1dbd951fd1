"""Compiles kernels for AMD's GPUs without one, and writes a line of JSON for each result.

Usage: compile_kernels.py JOBS RESULTS ARCH... It imports nothing of xlate's.
"""

import ast
import importlib
import json
import re
import sys
from collections import namedtuple
from pathlib import Path
from types import ModuleType, SimpleNamespace

import no_gpu
import torch
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget


def argument_from(description):
    match description:
        case {"tensor": dtype}:
            return torch.empty(16, dtype=getattr(torch, dtype))
        case {"tuple": items, "fields": fields}:
            values = list(map(argument_from, items))
            return namedtuple("Array", fields)(*values) if fields else tuple(values)
        case {"dtype": name}:
            return tl.dtype(name)
        case {"file": file, "line": line}:
            return load_kernel(Path(file), line)
        case {"value": value}:
            return value
    raise ValueError(f"the argument {description['unknown']} cannot be given to the compiler")


def _names(node, context):
    return {x.id for x in ast.walk(node) if isinstance(x, ast.Name) and isinstance(x.ctx, context)}


def _bound_by(statement):
    nodes = (
        [statement]
        if isinstance(statement, ast.FunctionDef | ast.ClassDef)
        else ast.walk(statement)
    )
    names = set()
    for node in nodes:
        if isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def load_kernel(path, line):
    """Runs only those statements of the file that the kernel needs, and so not the program."""
    tree = ast.parse(path.read_bytes())
    functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
    kernel = next(x for x in functions if x.decorator_list and x.decorator_list[0].lineno == line)
    kernel.decorator_list = kernel.decorator_list[-1:]
    others = [each for each in tree.body if kernel not in ast.walk(each)]
    others = [
        each for each in others if "__main__" not in ast.unparse(getattr(each, "test", ast.Pass()))
    ]
    needed, kept = {"*"}, [kernel]
    for statement in kept:  # it grows
        own = {x.arg for x in ast.walk(statement) if isinstance(x, ast.arg)} | _names(
            statement, ast.Store
        )
        if isinstance(statement, ast.FunctionDef):
            needed |= (_names(statement, ast.Load) - own) | _names(statement.args, ast.Load)
        else:
            needed |= _names(statement, ast.Load)
        kept += [each for each in others if each not in kept and _bound_by(each) & needed]
    module = ModuleType(path.stem)
    module.__file__, module.__package__ = str(path), _package_of(path)
    body = sorted(kept, key=lambda each: each.lineno)
    exec(compile(ast.Module(body, []), path, "exec"), vars(module))
    return getattr(module, kernel.name)


def _package_of(path):
    top = next(each for each in path.parents if not (each / "__init__.py").exists())
    sys.path[:0] = [str(path.parent), str(top)]
    importlib.invalidate_caches()
    has_relative_import = re.search(rb"^from \.", path.read_bytes(), re.MULTILINE)
    if has_relative_import and top == path.parent:
        sys.path.append(str(top := top.parent))
    return ".".join(path.parent.relative_to(top).parts) if has_relative_import else ""


def compile_for(arch, device, kernel, arguments):
    target = GPUTarget("hip", arch, 64 if arch.startswith("gfx9") else 32)
    driver = SimpleNamespace(
        get_current_target=lambda: target,
        get_current_device=lambda: device,
        get_current_stream=lambda _: 0,
    )
    triton.runtime.driver.set_active(driver)
    given = {name: argument_from(each) for name, each in arguments.items()}
    compiled = kernel.warmup(grid=(1,), sanitize_overflow=False, **given)
    return {"matrix": sorted(set(re.findall(r"\bv_(mfma|wmma)_", compiled.asm["amdgcn"])))}


def failure(error, kernel):
    result = {}
    if kernel and getattr(error, "node", None) and getattr(error, "src", None) == kernel.src:
        result["line"] = kernel.def_file_line_number + getattr(error.node, "lineno", 1) - 1
    while error.__cause__:
        error = error.__cause__
    message = getattr(error, "error_message", str(error)) or type(error).__name__
    return result | {"error": " ".join(message.split())}


def outcomes(job, archs):
    """A job gives several sets of arguments to try. The first that compiles everywhere counts."""
    kernel, first_failure = None, None
    for arguments in job["attempts"]:
        try:
            kernel = kernel or load_kernel(Path(job["file"]), job["line"])
            results = {}
            for device, arch in enumerate(archs):
                results[arch] = compile_for(arch, device, kernel, arguments)
            return {"archs": results}
        except Exception as error:
            first_failure = first_failure or failure(error, kernel)
    return first_failure


def main():
    jobs, results, *archs = sys.argv[1:]
    with Path(results).open("w") as log, no_gpu.cuda_on_cpu():
        for job in json.loads(Path(jobs).read_text()):
            print(json.dumps(outcomes(job, archs)), file=log, flush=True)


if __name__ == "__main__":
    main()
