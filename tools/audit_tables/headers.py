"""Reads an installation's headers with libclang."""

import re
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from clang import cindex
from clang.cindex import CursorKind, TypeKind

from tools.audit_tables.declarations import ANY, Declarations, Kind, Parameter, Signature, Type
from translator.core.errors import XlateError
from translator.core.options import Version, parse_version

CUDA_FLAGS = (
    "-xcuda",
    "-nocudainc",
    "-D__CUDACC__",
    "-D__CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__",
)
HIP_FLAGS = ("-xhip", "-nogpuinc", "-D__HIP_PLATFORM_AMD__", "-DHIP_ENABLE_WARP_SYNC_BUILTINS")
_COMMON_FLAGS = ("-std=c++17", "--cuda-host-only", "-nogpulib", "-ferror-limit=0", "-w")
_TESTED = re.compile(r"\b(?:defined\s*\(?|ifn?def)\s*(_*HIP_(?:NO|API)_\w+)")
_HIP_WRAPPER = "__clang_hip_runtime_wrapper.h"  # HIP's maths functions come with the compiler
# A macro for one name, which CUDA may wrap to choose the default stream.
_ALIAS = re.compile(r"\w+ (?:([A-Za-z_]\w*)|__CUDA(?:RT)?_API_PT(?:DS|SZ) \( (\w+) \))")
_LIBRARY_CALL = re.compile(r"(?<!## )\b((?:hip|roc|miopen|nccl)\w+(?: :: \w+)*) \(")
_KEEP_GOING = 0x200  # CXTranslationUnit_KeepGoing, which the bindings do not name
_RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_DECL)
_TYPEDEFS = (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL)
_FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE)
_TAGS = {
    CursorKind.STRUCT_DECL: "struct",
    CursorKind.UNION_DECL: "union",
    CursorKind.ENUM_DECL: "enum",
}
_SPACES = {CursorKind.CUDAHOST_ATTR: "__host__", CursorKind.CUDADEVICE_ATTR: "__device__"}
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY)


def read_headers(
    folders: Sequence[Path], headers: Iterable[str], flags: Sequence[str]
) -> Declarations:
    """Parses those of `headers` that the folders have, as one unit.

    Errors are passed over: no compiler accepts all of a vendor's headers together, and a
    declaration that is lost shows up as a disagreement.
    """
    resources = _resource_folder()
    found = [each for each in headers if any((folder / each).exists() for folder in folders)]
    declarations = Declarations(str(folders[0]), _hip_version(folders), headers=set(found))
    arguments = [*flags, *_COMMON_FLAGS, f"-resource-dir={resources}"]
    arguments += [f"-I{folder}" for folder in folders]
    if "-xhip" in flags:
        arguments += ["-isystem", f"{resources}/include/cuda_wrappers", "-include", _HIP_WRAPPER]
    source = "".join(f"#include <{each}>\n" for each in found if not each.endswith("/"))
    options = cindex.TranslationUnit
    unit = cindex.Index.create().parse(
        "audit.cpp",
        arguments,
        [("audit.cpp", source)],
        options.PARSE_SKIP_FUNCTION_BODIES | options.PARSE_DETAILED_PROCESSING_RECORD | _KEEP_GOING,
    )
    roots = (*map(str, folders), f"{resources}/include/__clang_hip")
    _Reader(declarations, roots).read(unit.cursor, "")
    # A switch that programs define exists if a header tests it.
    for path in {each.include.name for each in unit.get_includes()}:
        if path.startswith(roots):
            declarations.names.update(_TESTED.findall(Path(path).read_text(errors="replace")))
    return declarations


def _hip_version(folders: Sequence[Path]) -> Version | None:
    for folder in folders:
        if (header := folder / "hip/hip_version.h").is_file():
            numbers = re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR) (\d+)", header.read_text())
            return parse_version(".".join(numbers))
    return None


def _resource_folder() -> str:
    """The libclang wheel has no built-in headers, so they come from an installed clang."""
    compiler = next(filter(shutil.which, ["clang++-19", "clang++", "amdclang++"]), None)
    if not compiler:
        raise XlateError("libclang needs the built-in headers of a clang; put clang++ on PATH")
    command = [compiler, "-print-resource-dir"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _kind_of(node: Any) -> Any:
    try:
        return node.kind
    except ValueError:  # one that the bindings do not know
        return None


class _Reader:
    def __init__(self, declarations: Declarations, roots: tuple[str, ...]) -> None:
        self.found = declarations
        self.roots = roots

    def read(self, scope: Any, prefix: str) -> None:
        for cursor in scope.get_children():
            kind = _kind_of(cursor)
            if kind in (None, CursorKind.MACRO_INSTANTIATION, CursorKind.INCLUSION_DIRECTIVE):
                continue
            file = cursor.location.file
            if file and file.name.startswith(self.roots):
                self.declare(cursor, kind, prefix)

    def declare(self, cursor: Any, kind: Any, prefix: str) -> None:
        name = prefix + cursor.spelling
        if kind in (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL):
            # Variable templates are unexposed too, and have a name.
            self.found.names.add(name)
            self.read(cursor, prefix)
        elif kind == CursorKind.NAMESPACE:
            self.found.names.add(name)
            is_inline = not cursor.spelling or _is_inline_namespace(cursor)
            self.read(cursor, prefix if is_inline else f"{name}::")
        else:
            self.found.names.add(name)
        if kind == CursorKind.ENUM_DECL and not cursor.is_scoped_enum():
            self.found.names.update(prefix + each.spelling for each in cursor.get_children())
        if prefix:
            return
        if kind == CursorKind.MACRO_DEFINITION:
            body = " ".join(token.spelling for token in cursor.get_tokens())
            if alias := _ALIAS.fullmatch(body):
                self.found.aliases[name] = alias[1] or alias[2]
            called = {each.replace(" ", "") for each in _LIBRARY_CALL.findall(body, len(name))}
            self.found.macro_calls[name] = called - {name}
        elif kind in _FUNCTIONS:
            overloads = self.found.functions.setdefault(name, [])
            if (signature := _signature(cursor)) not in overloads:
                overloads.append(signature)
        elif kind in (*_TYPEDEFS, *_RECORDS, CursorKind.ENUM_DECL):
            self.found.types[name] = _type(cursor.type)
            if kind in _TAGS and name.isidentifier() and _has_tag(cursor):
                self.found.tags[name] = _TAGS[kind]


def _has_tag(cursor: Any) -> bool:
    """libclang gives a typedef's name to the unnamed structure that it declares."""
    return bool(cursor.location.offset != cursor.extent.start.offset)


def _is_inline_namespace(cursor: Any) -> bool:
    return bool(cindex.conf.lib.clang_Cursor_isInlineNamespace(cursor))


def _signature(cursor: Any) -> Signature:
    nodes = [each for each in cursor.get_children() if _kind_of(each) == CursorKind.PARM_DECL]
    parameters = tuple(
        Parameter(each.spelling, _type(each.type), each.type.spelling) for each in nodes
    )
    required = next((i for i, each in enumerate(nodes) if _has_default(each)), len(nodes))
    space = " ".join(_SPACES.get(_kind_of(each), "") for each in cursor.get_children()).split()
    is_template = (
        cursor.kind == CursorKind.FUNCTION_TEMPLATE or "<" in cursor.displayname.split("(")[0]
    )
    result = _type(cursor.result_type)
    return Signature(result, parameters, required, " ".join(sorted(set(space))), is_template)


def _has_default(parameter: Any) -> bool:
    # The size of an array is an expression too.
    kinds = [_kind_of(each) for each in parameter.get_children()]
    has_expression = any(kind and kind.is_expression() for kind in kinds)
    return has_expression and _kind_of(parameter.type) not in _ARRAYS


def _type(node: Any) -> Type:
    kind = _kind_of(node)
    if kind == TypeKind.POINTER or kind in _ARRAYS:
        inner = node.get_pointee() if kind == TypeKind.POINTER else node.element_type
        pointee = _type(inner)
        is_const = inner.get_canonical().is_const_qualified()
        return (pointee if pointee.depth else pointee._replace(const=is_const)).pointer()
    if kind in (TypeKind.LVALUEREFERENCE, TypeKind.RVALUEREFERENCE):
        return _type(node.get_pointee())
    if kind == TypeKind.ELABORATED:
        return _type(node.get_named_type())
    if kind == TypeKind.TYPEDEF:
        declaration = node.get_declaration()
        return _type(declaration.underlying_typedef_type).named(declaration.spelling)
    canonical = node.get_canonical()
    kind = _kind_of(canonical)
    if kind in (TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO):
        return Type(Kind.CALLBACK, "function")
    if kind == TypeKind.VOID:
        return Type(Kind.VOID, "void")
    name = canonical.spelling.removeprefix("const ").removeprefix("volatile ")
    if kind in (TypeKind.RECORD, TypeKind.ENUM):
        return Type(Kind.ENUM if kind == TypeKind.ENUM else Kind.RECORD, name)
    if kind and TypeKind.BOOL.value <= kind.value <= TypeKind.LONGDOUBLE.value:
        return Type(Kind.NUMBER, name, size=canonical.get_size())
    return Type(Kind.GENERIC, "T") if "type-parameter" in name else ANY
