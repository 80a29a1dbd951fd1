import codecs
import pickle

import pytest

from translator.core.errors import XlateError
from translator.core.options import Options
from translator.tables import Entry, load_tables


@pytest.fixture
def load(bundled, tmp_path):
    def load_files(*contents, **options):
        paths = [tmp_path / f"mine{number or ''}.yaml" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_tables(Options(mappings=tuple(paths), **options))

    return load_files


def test_every_section_becomes_entries(load):
    tables = load(
        """
        version: 1
        library: mine
        headers:
          a.h: {to: b/a.h, define: [A_V2]}
          gone.h: ""
        namespaces: {old: new}
        names:
          f: {to: g, since: "6.2", until: 7, calls: {2: "h({1}, T{{0}})"}, call: "g({0...})"}
          old::f: {to: "new::g", include: [new.h], legacy: true, unconfirmed: true}
        same: [kept, on]
        groups:
          - {warning: Slower., since: 5.1, names: {p: q, r: {to: s, since: 5.2}}, same: [t]}
        unsupported:
          - {advice: Loop., feature: Magic, names: [spell], headers: [magic/]}
        patterns:
          - {match: 'old[A-Z]\\w*', advice: Ask.}
        """
    )
    calls = ((2, "h({1}, T{{0}})"), (-1, "g({0...})"))
    magic = Entry("mine", advice="Loop.", feature="Magic")
    assert dict(tables.names) == {
        "cudaMalloc": Entry("runtime", "hipMalloc"),
        "old::": Entry("mine", "new"),
        "f": Entry("mine", "g", since=(6, 2, 0), until=(7, 0, 0), calls=calls),
        "old::f": Entry("mine", "new::g", include=("new.h",), legacy=True, unconfirmed=True),
        "kept": Entry("mine", "kept"),
        "on": Entry("mine", "on"),
        "p": Entry("mine", "q", since=(5, 1, 0), warning="Slower."),
        "r": Entry("mine", "s", since=(5, 2, 0), warning="Slower."),
        "t": Entry("mine", "t", since=(5, 1, 0), warning="Slower."),
        "spell": magic,
    }
    assert dict(tables.headers) == {
        "a.h": Entry("mine", "b/a.h", define=("A_V2",)),
        "gone.h": Entry("mine", ""),
        "magic/": magic,
    }
    assert tables.patterns == ((r"old[A-Z]\w*", Entry("mine", advice="Ask.")),)
    assert pickle.loads(pickle.dumps(tables)) == tables


def test_an_unquoted_version_keeps_its_zero(load):
    assert load("version: 1\nnames: {f: {to: g, since: 6.10}}").names["f"].since == (6, 10, 0)


def test_an_anchor_shares_an_entry(load):
    names = load("version: 1\nnames: {a: &entry {to: c}, b: *entry}").names
    assert names["a"].to == names["b"].to == "c"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_files_from_windows_editors(load, mark, encoding):
    text = "version: 1\r\nnames:\r\n  f:\r\n    advice: café\r\n"
    assert load(mark + text.encode(encoding)).names["f"].advice == "café"
    with pytest.raises(XlateError, match=r"mine\.yaml:5: unknown key"):
        load(mark + (text + "    too: g\r\n").encode(encoding))


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        ("nmes:\n  a: b", 2, "unknown key 'nmes'; did you mean 'names'?"),
        ("names:\n  a:\n    to: b\n    snce: 6", 5, "did you mean 'since'?"),
        ("when: {colour: red}", 2, "the keys here are warp"),
        ("when: {warp: wide}", 2, "'warp' must be logical or native"),
        ("names:\n  a: b\n  a: c", 4, "duplicate key 'a' (first on line 3)"),
        ("names: {a: b}\nsame: [a]", 3, "'a' is also listed at"),
        ("names:\n  a:", 3, "'a' must be text or a mapping"),
        ("names:\n  ok: b\n  a-b: c", 4, "'a-b' is not an identifier"),
        ("headers:\n  <a.h>: b.h", 3, "without quotes or angle brackets"),
        ("names: [a]", 2, "'names' must be a mapping"),
        ("same:\n  - a\n  - {b: c}", 4, "each item of 'same' must be text"),
        ("names:\n  a: {to: b, legacy: maybe}", 3, "must be true or false"),
        ("names:\n  a: {to: b, since: six}", 3, "'six' is not a version"),
        ("names:\n  a: {to: b, call: ''}", 3, "must not be empty"),
        ("names:\n  a:\n    calls:\n      two: b()", 5, "'two' is not an argument count"),
        ("names:\n  a:\n    calls:\n      2: 'b({2})'", 5, "2 arguments has no {2}"),
        ("names:\n  a:\n    call: 'b({1..})'", 4, "{1..} is neither {N} nor {N...}"),
        ("groups:\n  - call: 'b({1.})'\n    same: [a]", 3, "bad placeholder"),
        ("unsupported:\n  - names: [a]", 3, "'advice' is missing"),
        ("unsupported:\n  - names: [a]\n    advise: No.", 4, "did you mean 'advice'?"),
        ("patterns:\n  - match: 'a('", 3, "bad regular expression"),
        ("patterns:\n  - match: '(?i)a'", 3, "bad regular expression"),
        ("patterns:\n  - match: '(a)\\1'", 3, "may not name a group"),
        ("patterns:\n  - match: 'a*'", 3, "matches the empty name"),
        ("names:\n  a: b\n\tc: d", 4, "not valid YAML"),
        ("names:\n  a: \x01", 3, "a control character"),
        ("names:\n  a: {{b}}", 3, "quote text that has braces"),
        ("names: !!python/name:len ''", 2, "tags"),
        ("names: &a {b: *a}", 2, "not defined before this"),
        ("a: &a [x]\nb: &b [*a, *a]", 3, "may not hold an alias"),
        ("same: " + "[" * 50 + "]" * 50, 2, "nested too deeply"),
        ("---\nversion: 1", 2, "one YAML document"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(load, tmp_path, body, line, message):
    with pytest.raises(XlateError) as raised:
        load(f"version: 1\n{body}\n")
    assert str(raised.value).startswith(f"{tmp_path / 'mine.yaml'}:{line}: ")
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ":1: a mapping file starts with `version: 1`"),
        ("names: {a: b}", ":1: 'version' is missing"),
        ("\nversion: 2\nfuture: 1", ":2: unknown format version '2'"),
        (b"version: 1\n\0\0\0\0", ": this is not text"),
    ],
)
def test_a_file_that_is_no_table(load, content, message):
    with pytest.raises(XlateError, match=message):
        load(content)


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_an_unreadable_file(bundled, name):
    with pytest.raises(XlateError, match="cannot read this mapping file"):
        load_tables(Options(mappings=(bundled / name,)))


def test_missing_bundled_tables(bundled):
    (bundled / "runtime.yaml").unlink()
    with pytest.raises(XlateError, match="reinstall"):
        load_tables(Options())


def test_later_files_override_earlier_ones(load):
    tables = load(
        "version: 1\nnames: {cudaMalloc: first, a: b}\npatterns: [{match: x}]",
        "version: 1\nnames: {cudaMalloc: second}\npatterns: [{match: y}]",
    )
    assert (tables.names["cudaMalloc"].to, tables.names["a"].to) == ("second", "b")
    assert [pattern for pattern, _ in tables.patterns] == ["y", "x"]
    assert load().names["cudaMalloc"].to == "hipMalloc"


def test_a_name_in_two_bundled_files(load, bundled):
    (bundled / "second.yaml").write_text("version: 1\nsame: [cudaMalloc]")
    with pytest.raises(XlateError, match=r"second\.yaml:2: .* also listed at .*runtime\.yaml:3"):
        load()


def test_a_bundled_file_overrides_in_its_warp_mode(load, bundled):
    text = "version: 1\noverrides: true\nwhen: {warp: native}\nnames: {cudaMalloc: wide}"
    (bundled / "a.yaml").write_text(text)
    assert load(warp="native").names["cudaMalloc"].to == "wide"
    assert load(warp="logical").names["cudaMalloc"].to == "hipMalloc"
