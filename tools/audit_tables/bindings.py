"""Reads the Cython declarations in AMD's rocm-bindings wheels, which follow the newest ROCm."""

import re
from collections.abc import Iterable
from pathlib import Path

from tools.audit_tables.declarations import ANY, Declarations, Kind, Parameter, Signature, Type

_NUMBERS = {
    "bool": (1, "_Bool bint"),
    "char": (1, ""),
    "signed char": (1, "int8_t"),
    "unsigned char": (1, "uint8_t"),
    "short": (2, "int16_t"),
    "unsigned short": (2, "uint16_t"),
    "int": (4, "int32_t"),
    "unsigned int": (4, "uint32_t"),
    "long": (8, "int64_t"),
    "unsigned long": (8, "uint64_t size_t uintptr_t"),
    "long long": (8, ""),
    "unsigned long long": (8, ""),
    "float": (4, ""),
    "double": (8, ""),
}
_BUILT_IN = {"void": Type(Kind.VOID, "void")} | {
    spelling: Type(Kind.NUMBER, name, size=size)
    for name, (size, others) in _NUMBERS.items()
    for spelling in (name, *others.split())
}
_TAG = re.compile(r"^ +c(?:type)?def (enum|struct|union) ?(\w*).*\n((?: {8}.*\n)*)", re.MULTILINE)
_TYPEDEF = re.compile(r"^ +ctypedef (?!enum |struct |union )(.+)$", re.MULTILINE)
_CONSTANT = re.compile(r"^ +cdef [\w *]*?(\w+)$", re.MULTILINE)
_FUNCTION = re.compile(r"^cdef ([\w *]+?)(\w+)\((.*)\) (?:no)?except", re.MULTILINE)
_HEADER = re.compile(r'^cdef extern from "(.+)"', re.MULTILINE)
_DECLARATOR = re.compile(r"(.*?)(\w+)((?:\[\w*\])*)")


def read_bindings(label: str, files: Iterable[Path]) -> Declarations:
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    text = re.sub(r" *#.*", "", text)
    found = Declarations(label, headers=set(_HEADER.findall(text)))
    for tag, name, body in _TAG.findall(text):
        found.types[name] = Type(Kind.ENUM if tag == "enum" else Kind.RECORD, name)
        if tag == "enum":
            found.names.update(re.findall(r"^ +(\w+)", body, re.MULTILINE))
    typedefs = _Typedefs(found, _TYPEDEF.findall(text))
    for result, name, arguments in _FUNCTION.findall(text):
        listed = re.sub(r"\(\*\s*(\w*)\) *\([^()]*\)", r"(*\1)", arguments).split(",")
        parameters = tuple(typedefs.declarator(each) for each in listed if each.strip())
        found.functions[name] = [Signature(typedefs.type(result), parameters, len(parameters))]
    found.names.update(found.types, found.functions, _CONSTANT.findall(text))
    return found


class _Typedefs:
    """Resolves typedefs in any order, since the files import each other."""

    def __init__(self, found: Declarations, declarators: list[str]) -> None:
        self.types = found.types
        self.pending = {_declared_name(each): each for each in declarators}
        for name in list(self.pending):
            self.lookup(name)

    def lookup(self, name: str) -> Type:
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if name in self.pending:
            self.types[name] = self.declarator(self.pending.pop(name)).type.named(name)
        return self.types.get(name, ANY)

    def declarator(self, text: str) -> Parameter:
        parts = _DECLARATOR.fullmatch(text.strip())
        if "(*" in text and text.rstrip().endswith("]"):  # a pointer to an array
            return Parameter("", ANY)
        if "(" in text or not parts:
            return Parameter(_declared_name(text), Type(Kind.CALLBACK, "function", 1))
        return Parameter(parts[2], self.type(parts[1] + "*" * parts[3].count("[")))

    def type(self, text: str) -> Type:
        words = re.sub(r"\[\w*\]", "*", text).partition("*")[0].split()
        named = self.lookup(" ".join(word for word in words if word not in ("const", "volatile")))
        depth = text.count("*") + text.count("[")
        if depth and not named.depth:
            named = named._replace(const="const" in words)
        return named.pointer(depth)


def _declared_name(text: str) -> str:
    found = re.search(r"\(\*\s*(\w*)\)", text) or re.search(r"(\w+)(?:\[\w*\])*\s*$", text)
    return found[1] if found else ""
