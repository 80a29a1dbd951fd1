"""The build files that xlate does not translate: Autoconf, Bazel, Meson, SCons and Windows'."""

import re

from translator.rules.common.building.codes import CHECK_BY_HAND
from translator.rules.script import Script

_BUILDS_CUDA = re.compile(
    r"""^(?![ \t]*(?:#|dnl|rem\b|::|echo\b)).*?(\bnvcc\b|\.cu\b|\bcuda_library\b|["']cuda["'])""",
    re.MULTILINE | re.IGNORECASE,
)


def apply(script: Script) -> None:
    if sign := _BUILDS_CUDA.search(script.text):
        message = "This file builds CUDA, and its kind is not translated. Port it by hand."
        script.report(CHECK_BY_HAND, sign.start(1), message)
