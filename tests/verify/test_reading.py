"""Reading what compilers and programs print."""

import re

import pytest

from translator.verify.comparison import first_difference
from translator.verify.diagnostics import compiler_errors
from translator.verify.plan import Comparison

CLANG = """\
In file included from main.cu:2:
In file included from ./own.h:7:
/rocm/hip.h:40:3: warning: unused [-Wunused]
main.cu:30:1: note: in instantiation of function template specialization 'g<int>' requested here
/rocm/hip.h:50:3: error: static assertion failed
   50 |   static_assert(false, "error: no");
main.cu:9:5: note: in instantiation of function template specialization 'f<int>' requested here
main.cu:3:5: note: candidate function not viable
1 error generated when compiling for gfx942.
"""
GCC = """\
In file included from own.h:7,
                 from main.cu:2:
/rocm/hip.h: In instantiation of 'void f(T) [with T = int]':
main.cu:9:5:   required from here
/rocm/hip.h:50:3: error: static assertion failed
"""
NVCC = """\
/rocm/hip.h(50): error: static assertion failed
          detected during:
            instantiation of "void f(T) [with T=int]" at line 9 of main.cu

1 error detected in the compilation of "main.cu".
"""
INCLUDES = [("own.h", 7), ("main.cu", 2)]


@pytest.mark.parametrize(("log", "includes"), [(CLANG, INCLUDES), (GCC, INCLUDES), (NVCC, [])])
def test_an_error_in_a_header_leads_back_to_its_cause(log, includes):
    (error,) = compiler_errors(log)
    assert error.message == "static assertion failed"
    places = [(place.path.removeprefix("./"), place.line) for place in error.places]
    assert places == [("/rocm/hip.h", 50), ("main.cu", 9), *includes]


def test_errors_without_a_place_are_kept():
    log = (
        "ptxas error   : Entry function 'k' uses too much shared data\n"
        "clang++: error: linker command failed with exit code 1\n"
    )
    assert compiler_errors(log) == [("Entry function 'k' uses too much shared data", [])]


@pytest.mark.parametrize(
    ("original", "translated", "agree"),
    [
        ("x = 1.000001, y=2e-3", "x = 1.000002, y=0.002", True),
        ("x =  0.000000", "x = -0.000000", True),
        ("nan inf", "-nan inf", True),
        ("a\ntime 3 ms\nb", "a\nb\ntime 9 s", True),
        ("x = 1.0", "x = 1.001", False),
        ("x = 1.0", "y = 1.0", False),
        ("x = 1.0", "x = nan", False),
        ("inf", "-inf", False),
        ("checksum 123456789", "checksum 123456788", False),
        ("hash 0x1e10", "hash 0x10e9", False),
        ("a\nb", "a", False),
        ("", "a", False),
    ],
)
def test_outputs_are_compared_with_a_tolerance(original, translated, agree):
    how = Comparison(ignore=(re.compile("time"),))
    assert (first_difference(original, translated, how) is None) == agree
