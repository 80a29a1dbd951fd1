"""The fuzzer's targets, which need no atheris, and the inputs that it has found faults with."""

import pytest
from translating import translate

from tools.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_has_seeds_and_takes_them(name):
    seeds = list(TARGETS[name].seeds())
    assert len(seeds) >= 10
    for seed in seeds:
        TARGETS[name].run(seed)


@pytest.mark.parametrize(
    ("target", "path", "source", "code"),
    [
        ("sycl", "a.cu", "__align__ __shared__;", "unread-declaration"),
    ],
)
def test_an_input_that_once_failed_is_reported(target, path, source, code):
    assert (1, code) in translate(source, path, target=target).alarms
