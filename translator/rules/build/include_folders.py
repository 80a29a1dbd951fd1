"""Include folders outside the tree, whose CUDA headers the output would still include."""

import posixpath
import re

from translator.frontend.source import NotTextError
from translator.rules.build.defaults import Defaults
from translator.rules.common.includes import OUTSIDE_TREE
from translator.rules.context import Context
from translator.rules.script import Script, kind_of
from translator.tables.vocabulary import is_branded

_HERE = re.compile(
    r"\$[({](?:CMAKE_CURRENT_(?:SOURCE|LIST)_DIR|(?:CMAKE|PROJECT)_SOURCE_DIR|CURDIR|PWD)[)}]"
)
_FLAG = re.compile(r"""(?:-I|-isystem|--include-path[= ])\s*["']?([^\s"']+)""")


def apply(script: Script) -> None:
    if ".." not in script.text:
        return
    defaults, is_cmake = Defaults({}), kind_of(script.path) == "build.cmake"
    seen = set[str]()
    for line in (defaults.read_cmake if is_cmake else defaults.read_makefile)(script.text):
        text = _HERE.sub(".", line.text)
        is_list = is_cmake and text.split()[0].endswith("include_directories")
        for written in re.split(r"[\s;]", text) if is_list else _FLAG.findall(text):
            folder = posixpath.normpath(posixpath.join(posixpath.dirname(script.path), written))
            if folder.partition("/")[0] != ".." or folder in seen:
                continue
            seen.add(folder)
            if header := _included_cuda_header(script.context, folder):
                message = (
                    f"The include folder {written} is outside the tree, and its {header} holds "
                    "CUDA, which is not translated. Convert a folder that holds both."
                )
                script.report(OUTSIDE_TREE, line.offset, message)


def _included_cuda_header(context: Context, folder: str) -> str | None:
    index = context.index
    unresolved = {
        each.path
        for path, summary in index.summaries.items()
        for each in summary.includes
        if not index.resolve(path, each.path, angled=each.angled)
    }
    for name in sorted(each for each in unresolved if not context.vocabulary.header(each)):
        try:
            words = context.files.scan(posixpath.join(folder, name)).words
        except (OSError, NotTextError):
            continue
        names = words & context.vocabulary.identifiers
        if not words.isdisjoint(("__global__", "__device__")) or any(map(is_branded, names)):
            return name
    return None
