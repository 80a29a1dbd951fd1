"""Strategies for the properties. Text has one character for each byte, as in `Source.text`."""

import os
import re

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from properties.fragments import DECLARATIONS, DEVICE_STATEMENTS, HOST_STATEMENTS, PLAIN
from translating import ROOT

from translator.rules.script import kind_of

# The tests' own idea of a token, so that a fault in the lexer cannot hide itself.
TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | R"(\w*)\(.*?\)\1" | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)+'
    | (?<=\#include\ )<[^>\n]*> | (?<=\#define\ )\w+\( | \.?\d(?:[eEpP][-+]|[\w.'])* | \w+
    | \\\n | \n | [ \t]+ | <<< | >>> | \.\.\. | :: | -> | \#\# | && | \|\| | \+\+ | --
    | (?:<<|>>|[-+*/%&|^<>=!])=? | .""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_TROUBLE = [
    *"()[]{}<>,;:=*&#\"'\\$\n\r\t\xa0\xe9",
    *("<<<", ">>>", "/*", "*/", "//", "\\\n", "::", "##", "...", 'R"(', "${", "$("),
    *("\n#if 0\n", "\n#else\n", "\n#endif\n", "\n#define ", "template", "operator", "struct"),
    *("__global__", "__device__", "__shared__", "__align__", "extern", "return", "asm"),
]
_CORPUS = {
    path.relative_to(ROOT / "corpus").as_posix(): path.read_text("latin-1")
    for path in sorted((ROOT / "corpus").rglob("*"))
    if path.suffix in (".cu", ".cuh", ".cpp", ".h") or kind_of(path.name)
}


def examples(count):
    """The same examples in every run. XLATE_EXAMPLES multiplies their number."""
    return settings(
        max_examples=count * int(os.environ.get("XLATE_EXAMPLES", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def tokens_of(text):
    return [match[0] for match in TOKEN.finditer(text)]


def program_of(declarations, device_statements, host_statements):
    kernel = ["__global__ void kernel(float *out, int n) {", *device_statements, "}"]
    host = ["void run(float *data, int n) {", *host_statements, "}"]
    return "main.cu", "\n".join([*declarations, *kernel, *host, ""])


def _some(fragments):
    return st.lists(st.sampled_from(fragments), max_size=5, unique=True)


def _corpus(*, build_files):
    names = [name for name in _CORPUS if bool(kind_of(name)) == build_files]
    return st.sampled_from(names).map(lambda name: (name, _CORPUS[name]))


# Each of these gives a path and its text.
programs = st.builds(program_of, *map(_some, (DECLARATIONS, DEVICE_STATEMENTS, HOST_STATEMENTS)))
sources = programs | _corpus(build_files=False)
build_files = _corpus(build_files=True)
plain_sources = st.tuples(
    st.sampled_from(["plain.cpp", "plain.h"]),
    _some(PLAIN).map(lambda lines: "\n".join(lines).encode().decode("latin-1")),
)

lexer_soup = st.lists(
    st.sampled_from([*_TROUBLE, " ", "a", "R", "u8", "1", "/", ')"', "\\ \r\n"]), max_size=30
).map("".join)


def with_comments(text, styles):
    """A numbered comment before each token. `styles` take turns: "block", "line" or None."""
    parts, in_directive = [], False
    for index, token in enumerate(tokens_of(text)):
        style = styles[index % len(styles)]
        if style and not token.isspace():
            # In a directive, a line comment would take the rest with it.
            is_line = style == "line" and not in_directive
            words = f"note{index} cudaFree(p), <it's>;"
            parts.append(f" // {words}\n" if is_line else f" /* {words} */ ")
        parts.append(token)
        in_directive = token == "#" or (in_directive and token != "\n")
    return "".join(parts)


@st.composite
def commented(draw, files):
    path, text = draw(files)
    styles = draw(st.lists(st.sampled_from(["block", "line", None]), min_size=1, max_size=7))
    return path, with_comments(text, styles)


@st.composite
def damaged(draw, files):
    """Cut short, or with tokens dropped, repeated, replaced or added."""
    path, text = draw(files)
    tokens = tokens_of(text)
    # Seeded by Hypothesis, whose own draws are slower, and favour the start of the file.
    random = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 20))):
        start = random.randrange(len(tokens) + 1)
        repeated, own = tokens[start : start + 3] * 2, random.sample(tokens, bool(tokens))
        new = random.choice([[], repeated, own, [random.choice(_TROUBLE)]])
        tokens[start : start + random.randrange(4)] = new
    text = "".join(tokens)
    return path, text[: random.randrange(len(text) + 1)] if draw(st.booleans()) else text
