"""Causes, folders and the order of work."""

import pytest
from reports.projects import PROJECT, error, report_of, report_with

from translator.reports.folders import group_by_folder
from translator.reports.overview import Overview


def test_counts():
    overview = Overview(report_of(PROJECT), "hip")
    assert overview.states == {"error": 2, "warning": 1, "clean": 1}
    assert overview.untouched == ["app/plain.h"]
    assert overview.total.rewrites == 2
    assert sum(library.changes for library in overview.libraries) == overview.total.changes
    assert [library.name for library in overview.libraries][:3] == ["npp", "nvvm", "runtime"]


def test_the_rewrites_on_a_line_count_once():
    source = "__device__ int f() { return warpSize * warpSize +\n warpSize; }"
    assert Overview(report_of({"a.cu": source}), "hip").total.rewrites == 2


def test_a_cause_is_one_remedy_whatever_the_names_and_numbers():
    messages = [
        "`a` at line 3. Use X.",
        "`b` at line 41. Use X.",
        "`b` at line 41. Use X.",
        "`a`: Y.",
    ]
    causes = Overview(report_with([error(message=each) for each in messages]), "hip").causes
    assert [(len(c.findings), c.name, c.other_names) for c in causes] == [
        (3, "a", ["b"]),
        (1, "a", []),
    ]


@pytest.mark.parametrize(
    ("messages", "headline"),
    [
        (["`a` is gone.", "`a` is gone."], "`a` is gone."),
        (["`a` is gone.", "`b` is gone.", "`c` is gone."], "`a` (and 2 more names) is gone."),
        (["This builds `a`.", "This builds `b`."], "For example: This builds `a`."),
    ],
)
def test_a_headline_gives_no_name_its_groups_count(messages, headline):
    (cause,) = Overview(report_with([error(message=each) for each in messages]), "hip").causes
    assert cause.headline == headline


def test_a_quoted_remedy_is_not_taken_for_the_name_at_fault():
    report = report_with([error(message="Build it with `hipcc --genco`.", source="load(x);")])
    assert Overview(report, "hip").causes[0].name == ""


def test_first_steps_clear_the_most_files():
    obstacles = {"a": "WX", "b": "WY", "c": "WZ", "d": "X", "e": "X", "f": "Y"}
    findings = [error(path, cause) for path, causes in obstacles.items() for cause in causes]
    steps = Overview(report_with(findings), "hip").first_steps(9)
    order = [(cause.example["message"], cleared) for cause, cleared in steps]
    assert order == [("X", 2), ("W", 1), ("Y", 2), ("Z", 1)]


def test_first_steps_port_the_code_before_its_libraries_leave_the_build():
    build = "a:\n\tnvcc a.cu -lnppc\n"
    report = report_of({"a.cu": "Npp8u p;", "Makefile": build, "b/Makefile": build})
    steps = Overview(report, "hip").first_steps(9)
    assert [(cause.example["library"], cleared) for cause, cleared in steps] == [
        ("npp", 1),
        ("build", 2),
    ]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ("a.cu b.cu", {("", True): 2}),
        ("a/1 a/x/2 b/1 c", {("a/", True): 2, ("b/", True): 1, ("", False): 1}),
        (
            "s/a/1 s/b/1 s/2 t/1",
            {("s/a/", True): 1, ("s/b/", True): 1, ("s/", False): 1, ("t/", True): 1},
        ),
        ("x/y/z/1 x/y/z/2", {("x/y/z/", True): 2}),
        ("", {}),
    ],
)
def test_folders_are_split_until_they_tell_parts_apart(paths, expected):
    groups = group_by_folder(paths.split())
    assert {(group.name, group.whole): len(group.paths) for group in groups} == expected
