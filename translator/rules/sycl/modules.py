"""A module of the driver API becomes a shared library, which must offer its kernels by name."""

from posixpath import commonpath

from translator.frontend.patterns import regex
from translator.frontend.source import suffix_of
from translator.model.declarations import Declaration
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_LOADERS = ("cuModuleLoad", "cuModuleLoadData", "cuModuleLoadDataEx", "cuModuleLoadFatBinary")
_C_LINKAGE = regex(r'extern\s*"C"')


def _may_be_module(unit: Unit, path: str) -> bool:
    scan = unit.context.files.scan(path)
    if "__global__" not in scan.words or not _C_LINKAGE.search(scan.text) or "<<<" in scan.code:
        return False
    return any(suffix_of(each) == ".cu" for each in unit.context.index.roots(path))


@rule(words=["__global__"])
def export_kernels(unit: Unit) -> None:
    if "extern" not in unit.scan.words or not _may_be_module(unit, unit.path):
        return
    if not unit.context.index.spelling.files_with(["cuModuleGetFunction"]):
        return
    for kernel in unit.model.declared_with(["__global__"]):
        span = unit.model.span_of(kernel.body) if kernel.body else None
        if span and _has_c_linkage(kernel):
            unit.add_lines(span.end, [f"XLATE_EXPORT_KERNEL({kernel.name})"])
            unit.include("xlate/exported_kernels.hpp", for_offset=span.start)


def _has_c_linkage(kernel: Declaration) -> bool:
    return not kernel.template and kernel.statement.around("linkage_specification") is not None


@rule(words=_LOADERS, codes=[UNSUPPORTED_FEATURE])
def report_foreign_modules(unit: Unit) -> None:
    spelling = unit.context.index.spelling
    paths = spelling.files_with(["__global__"]) & spelling.files_with(["extern"])
    nearest = sorted(paths, key=lambda each: (-len(commonpath([each, unit.path])), each))
    if not any(_may_be_module(unit, each) for each in nearest):
        for offset, _ in unit.uses(_LOADERS):
            message = (
                'SYCL cannot load PTX or a cubin, and the tree has no `.cu` file of `extern "C"` '
                "kernels to build a module from. Convert that file with this one."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
