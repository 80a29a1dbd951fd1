"""Seeded histories of a port, with signals and runs at once. No byte that a user wrote is lost.

XLATE_EXAMPLES multiplies their number.
"""

import itertools
import os
import random
import signal
import sys
import traceback
from pathlib import Path

import pytest
from translating import write_files

from translator.commands.main import main

SEEDS = range(4 * int(os.environ.get("XLATE_EXAMPLES", "1")))
STEPS = 30
SIGNALS = [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT]
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def start(line, number=None, at=0, errors=None):
    """A run in a process of its own, which gets a signal just before its chosen change to a file."""
    if child := os.fork():
        return child
    status, changes = 70, itertools.count(1)

    def stop(event, arguments):
        is_change = event in ("os.rename", "os.remove", "os.chmod", "os.rmdir")
        if number and is_change and "cache" not in str(arguments[0]) and next(changes) == at:
            os.kill(os.getpid(), number)

    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for each in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(each, signal.SIG_DFL)
        sys.stdout = sys.stderr = open(errors or os.devnull, "w")  # noqa: PTH123, SIM115
        sys.addaudithook(stop)
        main([*line.split(), "-j1"])
    except SystemExit as end:
        status = end.code
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(status)


def wait(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def files_in(folder):
    paths = (p for p in sorted(Path(folder).rglob("*")) if p.is_file() and ".xlate-" not in str(p))
    return [path for path in paths if path.parent.name != "xlate"]


class Port:
    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), itertools.count()
        self.command = f"convert src --to {('hip', 'sycl')[seed % 2]} -o out"
        self.written = []
        for _ in range(3):
            self.add_source()

    def new_name(self, suffix):
        folder = Path("src", self.random.choice(["", "sub"]))
        folder.mkdir(parents=True, exist_ok=True)
        return folder / f"f{next(self.numbers)}{suffix}"

    def insert(self, path, line):
        lines = path.read_text().splitlines(keepends=True)
        lines.insert(self.random.randint(0, len(lines)), line)
        path.write_text("".join(lines))

    def add_source(self):
        lines = (f"int value_{next(self.numbers)};\n" for _ in range(12))
        self.new_name(self.random.choice([".cu", ".h"])).write_text("".join(lines))

    def change_source(self):
        self.insert(self.random.choice(files_in("src")), f"int new_{next(self.numbers)};\n")

    def rename_source(self):
        path = self.random.choice(files_in("src"))
        path.rename(self.new_name(path.suffix))

    def remove_source(self):
        if len(paths := files_in("src")) > 1:
            self.random.choice(paths).unlink()

    def edit_output(self):
        if paths := files_in("out"):
            self.written.append(f"int mine_{next(self.numbers)};\n")
            self.insert(self.random.choice(paths), self.written[-1])

    def resolve_conflicts(self):
        for path in files_in("out"):
            lines = path.read_text().splitlines(keepends=True)
            path.write_text("".join(line for line in lines if line[0] not in "<=>"))

    def convert(self):
        assert wait(start(self.command)) in (0, 1)

    def convert_twice_at_once(self):
        assert {wait(each) for each in [start(self.command), start(self.command)]} <= {0, 1}

    def convert_and_stop(self):
        number = self.random.choice(SIGNALS)
        assert wait(start(self.command, number, self.random.randint(1, 7))) in (0, 1, 130, -number)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_edit_to_the_output_is_lost(run, seed):
    """In the end, the output also has every line of the source, and no error."""
    port = Port(seed)
    run(port.command)
    actions = {
        port.edit_output: 5,
        port.change_source: 4,
        port.convert_and_stop: 4,
        port.rename_source: 2,
        port.convert: 2,
        port.convert_twice_at_once: 1,
        port.resolve_conflicts: 1,
        port.add_source: 1,
        port.remove_source: 1,
    }
    for action in port.random.choices(list(actions), list(actions.values()), k=STEPS):
        action()
        text = "".join(path.read_text() for path in files_in("out"))
        assert [line for line in port.written if line not in text] == [], action.__name__
    # A conflict holds back one further update, which may conflict in its turn.
    for _ in range(3):
        port.convert()
        port.resolve_conflicts()
    assert run(port.command).exit_code == 0
    for path in files_in("src"):
        (output,) = Path("out", *path.parts[1:-1]).glob(f"{path.stem}.*")
        assert set(path.read_text().splitlines()) <= set(output.read_text().splitlines())
    text = "".join(path.read_text() for path in files_in("out"))
    assert [line for line in port.written if line not in text] == []
    assert not list(Path("out").rglob("*.tmp"))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_no_file_that_counts_as_edited(run, number):
    for at in range(1, 10):
        write_files(Path("src"), {f"{name}.cu": f"int v{at};\n" for name in "abc"})
        assert wait(start("convert src --to hip -o out", number, at)) in (0, -number)
        write_files(Path("src"), {f"{name}.cu": f"int w{at};\n" for name in "abc"})
        assert "0 errors, 0 warnings, 0 notes" in run("convert src --to hip -o out").stderr
        assert [path.read_text()[-8:] for path in files_in("out")] == [f"int w{at};\n"] * 3


@pytest.mark.parametrize("seed", SEEDS)
def test_no_original_is_lost_in_place(run, seed):
    chance = random.Random(seed)
    commands = [f"convert {folder} --to hip --in-place" for folder in ("src", "src/sub")]
    commands.append("check --fix src/sub/b.cu")
    paths = [Path("src", name) for name in ("a.cu", "sub/b.cu", "sub/c.cu")]
    paths[-1].parent.mkdir(parents=True)
    versions = []
    for number in range(5):
        for path in chance.sample(paths, 2 if number else 3):
            # The user builds on the last version, so only a translated one must have a backup.
            last = path.read_text() if path.exists() else ""
            versions = [each for each in versions if each != last]
            versions.append(f"{last}cudaError_t {path.stem}{number};\n")
            path.write_text(versions[-1])
        stops = [(chance.choice([None, *SIGNALS]), chance.randint(1, 14)) for _ in range(2)]
        for child in [start(chance.choice(commands), *stop) for stop in stops]:
            assert wait(child) not in (2, 70)
        assert set(versions) <= {path.read_text() for path in files_in("src")}
    assert run(commands[0]).exit_code == 0
    assert set(versions) <= {path.read_text() for path in files_in("src")}
    assert not any("cuda" in path.read_text() for path in paths)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("convert src --to hip --in-place", "check --fix src/sub/b.cu"),
        ("convert src/sub --to hip --in-place", "convert src --to hip --in-place"),
        ("convert src --to hip -o out", "convert src --to hip -o out"),
    ],
)
def test_a_second_run_waits(run, first, second):
    write_files(Path("src"), {"a.cu": "cudaError_t a;\n", "sub/b.cu": "cudaError_t b;\n"})
    one = start(first, signal.SIGSTOP, 2)
    os.waitpid(one, os.WUNTRACED)
    try:
        reader, writer = os.pipe()
        other = start(second, errors=writer)
        os.close(writer)
        with os.fdopen(reader) as errors:
            said = errors.readline()
            os.kill(one, signal.SIGCONT)
            errors.read()
    finally:
        os.kill(one, signal.SIGCONT)
    assert (wait(one), wait(other), said.startswith("Waiting")) == (0, 0, True)
