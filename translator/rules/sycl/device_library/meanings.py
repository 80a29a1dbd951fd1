"""Keeps the tables from names such as `float3` and `warpSize` where they are not CUDA's."""

import re

from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.lexer import token_after, token_before
from translator.model.regions import Region
from translator.rules.hip import warp_size
from translator.rules.sycl.device_code import is_device_code
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit
from translator.tables.vocabulary import is_branded

_ONLY_CUDA = re.compile(r"__|atomic[A-Z]|dim3|(?:thread|block|grid)(?:Idx|Dim)")
_TYPE = re.compile(r"(?:make_|__(?:nv_)?)?(?:[a-z]+[1-4](?:_\d\da)?|half2?|bfloat162?)")
_IN_C_LIBRARIES = frozenset({"sincos", "sincosf", "exp10", "exp10f"})


def builtin_names(unit: Unit) -> list[str]:
    """The file's words that the device library has."""
    vocabulary = unit.context.vocabulary
    words = unit.scan.words & vocabulary.identifiers
    return sorted(word for word in words if vocabulary.tables.names[word].library == "device")


def apply(unit: Unit, programs: Programs) -> None:
    for name in builtin_names(unit):
        is_ordinary = not _ONLY_CUDA.match(name) and not is_branded(name)
        if unit.context.vocabulary.tables.names[name].to == name:
            continue
        if is_ordinary and not _is_declared_by_cuda(name, programs):
            unit.claimed.update(unit.scan.offsets(name))
        elif name in _IN_C_LIBRARIES and not programs.all_are_cuda:
            offsets = unit.scan.offsets(name)
            unit.claimed.update(each for each in offsets if not is_device_code(unit, each))
        elif _TYPE.fullmatch(name):
            _drop_struct_keywords(unit, name)
        _keep_dead_declarations(unit, name)
    _keep_own_warp_sizes(unit)


def _is_declared_by_cuda(name: str, programs: Programs) -> bool:
    return programs.any_uses_toolkit if _TYPE.fullmatch(name) else programs.any_is_cuda


def _drop_struct_keywords(unit: Unit, name: str) -> None:
    """The new name is an alias, which cannot follow `struct`."""
    scan = unit.scan
    if all(token_before(scan.code, offset)[0] != "struct" for offset in scan.offsets(name)):
        return
    for offset, _ in unit.uses([name]):
        keyword, start = token_before(scan.code, offset)
        following, position = token_after(scan.code, offset + len(name))
        if keyword != "struct" or following in ("{", ":"):
            continue
        if following == ";":
            unit.claim(offset)
            unit.replace(start, position + 1, "")
        else:
            unit.replace(start, offset, "")


def _keep_dead_declarations(unit: Unit, name: str) -> None:
    """A stand-in for old GPUs is never compiled, but a qualified name would make it nonsense."""
    if any(unit.regions.at(offset) is Region.DEAD for offset in unit.scan.offsets(name)):
        for each in find_declarations(unit.scan, name):
            if each.kind is not Declares.FORWARD and unit.regions.at(each.offset) is Region.DEAD:
                unit.claim(each.offset)


def _keep_own_warp_sizes(unit: Unit) -> None:
    scan = unit.scan
    has_own_member = warp_size.project_has_member(unit)
    templates = warp_size.templates_with_parameter(scan)
    for offset in scan.offsets("warpSize"):
        is_parameter = any(start <= offset < end for start, end in templates)
        if not scan.is_member(offset) and (
            is_parameter
            or not warp_size.may_be_builtin(unit, offset, has_own_member=has_own_member)
        ):
            unit.claim(offset)
