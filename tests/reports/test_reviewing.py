"""Walks the HTML report as a reviewer does: stops, filters, search, Back, and copying."""

import pytest
from playwright.sync_api import expect
from reports.projects import PROJECT, report_of

PHONE = {"width": 360, "height": 640}
RENAMES = "cudaError_t e;\n" * 60
SHUFFLE = "__device__ int f(int x) { return __shfl_down_sync(0xffffffff, x, 1); }\n"
# Its stops are at line 61, lines 122 and 123, and line 184.
LONG = f"{RENAMES}Npp8u p;\n{RENAMES}{SHUFFLE * 2}{RENAMES}Npp32f q;\n{RENAMES}"
OPEN_LONG = "view=file&path=long.cu"


@pytest.fixture(scope="module")
def report():
    return report_of(PROJECT | {"long.cu": LONG, "pair.cu": "cudaError_t a;\ncudaStream_t b;\n"})


def expect_at(page, stop, *lines):
    expect(page.locator("#stop")).to_have_text(stop)
    expect(page.locator(".linked .number.old")).to_have_text([str(line) for line in lines])
    expect(page.locator(".linked").first).to_be_in_viewport()
    assert f"&line={lines[0]}&" in page.evaluate("location.hash") + "&"


def row(page, line):
    return page.locator(".diff tr", has=page.get_by_role("link", name=str(line), exact=True))


def scroll_to(page, line):
    row(page, line).evaluate("(row) => row.scrollIntoView({block: 'center'})")


def top_of(page, line):
    return pytest.approx(row(page, line).bounding_box()["y"], abs=2)


def test_stops_are_marked_counted_and_in_the_address(open_report, report):
    page = open_report(report, OPEN_LONG)
    expect(page.locator("#stop")).to_have_text("3 stops")
    page.keyboard.press("n")
    expect_at(page, "Stop 1 of 3", 61)
    page.keyboard.press("n")
    expect_at(page, "Stop 2 of 3", 122, 123)
    page.reload()
    expect_at(page, "Stop 2 of 3", 122, 123)
    page.keyboard.press("p")
    page.keyboard.press("p")
    expect_at(page, "Stop 3 of 3", 184)


def test_stepping_starts_from_what_is_on_screen(open_report, report):
    page = open_report(report, "view=files")
    for _ in range(2):
        page.get_by_role("link", name="long.cu").click()
        expect(page.locator("#stop")).to_have_text("3 stops")
        page.keyboard.press("n")
        expect_at(page, "Stop 1 of 3", 61)
        scroll_to(page, 150)
        page.keyboard.press("n")
        expect_at(page, "Stop 3 of 3", 184)
        scroll_to(page, 90)
        page.keyboard.press("p")
        expect_at(page, "Stop 1 of 3", 61)
        page.go_back()


def test_an_occurrence_opens_at_its_line_every_time(open_report, report):
    page = open_report(report, "view=findings&q=Npp32f")
    for _ in range(2):
        page.locator(".place").click()
        expect_at(page, "Stop 3 of 3", 184)
        page.evaluate("scrollTo(0, 0)")
        page.go_back()


def test_folding_and_back_keep_the_place(open_report, report):
    page = open_report(report, OPEN_LONG)
    scroll_to(page, 122)
    page.keyboard.press("f")
    expect(row(page, 122)).to_be_in_viewport()
    top = top_of(page, 122)
    page.keyboard.press("f")
    assert row(page, 122).bounding_box()["y"] == top
    page.keyboard.press("]")
    expect(page.get_by_role("heading", level=2)).not_to_have_text("long.cu")
    page.go_back()
    assert row(page, 122).bounding_box()["y"] == top
    row(page, 125).get_by_role("link").click()
    expect_at(page, "3 stops", 125)
    assert row(page, 122).bounding_box()["y"] == top


def test_back_keeps_open_causes_through_other_filters(open_report):
    source = "Npp8u a; Npp32f b;\nnvvmProgram d;\nnvjpegImage_t i;\nint n = cuFuncGetParamInfo();"
    page = open_report(report_of({"a.cu": source}), "view=findings")
    page.locator("summary", has_text="Npp8u").click()
    page.locator(".names a", has_text="Npp32f").click()
    expect(page.locator("summary")).to_have_count(1)
    page.go_back()
    expect(page.locator("summary")).to_have_count(4)
    expect(page.locator(".names a", has_text="Npp32f")).to_be_focused()


def test_next_file_follows_the_findings_list(open_report, report):
    page = open_report(report, "view=findings&severity=error")
    expect(page.locator(".cause h3")).to_have_text(
        ["image/blur.cpp", "image/edge.cpp", "long.cu", "image/edge.cpp"]
    )
    page.locator(".place").first.click()
    expect(page.locator("#all-files")).to_have_text("1 of 4 in Findings")
    steps = [("image/edge.cpp", "1"), ("long.cu", "61"), ("image/edge.cpp", "2")]
    for position, (path, line) in enumerate(steps, 2):
        page.keyboard.press("]")
        expect(page.locator("#all-files")).to_have_text(f"{position} of 4 in Findings")
        expect(page.get_by_role("heading", level=2)).to_have_text(path)
        expect(page.locator(".linked .number.old")).to_have_text(line)
    page.locator("#all-files").click()
    expect(page.get_by_role("combobox", name="Severity")).to_have_value("error")


def test_each_filter_is_shown_and_can_be_removed(open_report, report):
    page = open_report(report)
    chips = page.locator("#findings .active-filters .chip")
    page.get_by_role("link", name="nppi.h (and 1 more name) has no").click()
    expect(page.locator("summary")).to_contain_text("nppi.h (and 1 more name) has no")
    page.get_by_role("searchbox").fill("nvvm")
    expect(chips).to_contain_text(["Search: nvvm", "Cause: nppi.h"])
    expect(page.get_by_text("No finding matches.")).to_be_visible()
    chips.last.click()
    expect(chips).to_have_text(["Search: nvvm"])
    expect(page.locator(".place")).to_have_text(["2#include <nvvm.h>"])


def test_a_names_chip_leaves_that_name_alone(open_report):
    source = "Npp8u a;\nNpp8u b;\nNpp32f c; // not Npp8u\n"
    page = open_report(report_of({"Npp8u.cu": source}), "view=findings")
    page.get_by_role("link", name="Npp8u 2").click()
    expect(page.locator("#findings .active-filters .chip")).to_have_text(["Name: Npp8u"])
    expect(page.locator(".place mark")).to_have_text(["Npp8u", "Npp8u"])


@pytest.mark.parametrize("view", ["findings", "files"])
def test_search_lists_files_by_their_code_and_unchanged_ones_by_path(open_report, report, view):
    page = open_report(report, f"view={view}&q=plain")
    expect(page.locator(".files tbody tr")).to_contain_text(["Unchangedapp/plain.h"])
    for query in ("cublasHandle_t", "hipblasHandle_t"):
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".files th a")).to_have_text(["math/dot.cpp", f"2{query} handle;"])
    page.locator(".hit").click()
    expect(page.locator(".linked .code.new")).to_have_text("hipblasHandle_t handle;")


def test_a_phone_keeps_the_controls_in_sight(open_report, report):
    page = open_report(report, OPEN_LONG, viewport=PHONE)
    scroll_to(page, 150)
    for control in ("#next-stop", "#fold", "#next-file"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    page.locator("#next-stop").click()
    expect_at(page, "Stop 3 of 3", 184)


def test_dark_mode_is_remembered(open_report, report):
    page = open_report(report, color_scheme="light")
    page.get_by_role("button", name="Dark").click()
    page.reload()
    expect(page.get_by_role("button", name="Dark", pressed=True)).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 19, 24)")


@pytest.mark.parametrize(("side", "prefix"), [("old", "cuda"), ("new", "hip")])
def test_a_selection_takes_one_side(open_report, report, side, prefix):
    page = open_report(report, "view=file&path=pair.cu")
    first, last = (row(page, line).locator(f".code.{side}").bounding_box() for line in (1, 2))
    page.mouse.move(first["x"] + 2, first["y"] + 8)
    page.mouse.down()
    page.mouse.move(last["x"] + 300, last["y"] + 8, steps=3)
    page.mouse.up()
    expected = f"{prefix}Error_t a;\n{prefix}Stream_t b;"
    assert page.evaluate("getSelection().toString()").split() == expected.split()
    page.evaluate("addEventListener('copy', (e) => (copied = e.clipboardData.getData('text')))")
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("copied") == expected
