import sys

import pytest
from click.testing import CliRunner

from tools.benchmark import inputs
from tools.benchmark.__main__ import main
from tools.benchmark.measuring import Cost, FailedError, measure, time_rechecks
from tools.benchmark.rows import faster

SOURCES = {"long.cpp": b"a\n" * 200, "long.cu": b"b\n" * 150, "short.cu": b"c\n" * 10}


def test_copies_differ():
    copies = inputs.repeated(SOURCES, 4)
    assert len(copies) == len(set(copies.values())) == 12


def test_cuda_files_are_chosen_first():
    assert inputs.nearest_in_length(SOURCES, 200) == ["long.cu", "short.cu", "long.cpp"]
    assert inputs.joined(SOURCES, 155) == b"b\n" * 150 + b"\n" + b"c\n" * 4


def test_memory_is_the_programs_own(tmp_path):
    small = measure(["true"], tmp_path)
    large = measure([sys.executable, "-c", "size = 80_000_000; b'x' * size"], tmp_path)
    assert small.memory < 30 < 75 < large.memory < 200


@pytest.mark.parametrize("program", ["exit(2)", "1 / 0", "print('a.cu [internal-error]')"])
def test_a_failed_run_gives_no_figure(tmp_path, program):
    with pytest.raises(FailedError):
        measure([sys.executable, "-c", program], tmp_path, statuses=(0, 1))


def test_a_row_says_whether_its_goal_is_met():
    ours, peer = Cost(2, 4, 100), Cost(30, 30, 20)
    assert str(faster("x", ours, peer, 20)).endswith("15.00 times as fast | 20 times | MISSED |")
    assert faster("x", ours, peer, 8).is_met


def test_rechecks_go_through_the_server(tmp_path):
    assert len(time_rechecks(tmp_path / "a.cu", "cudaFree(0);", 2)) == 2


def test_a_folder_without_sources_is_refused(tmp_path):
    result = CliRunner().invoke(main, [str(tmp_path)])
    assert result.exit_code == 2
    assert "no C, C++ or CUDA source" in result.output
