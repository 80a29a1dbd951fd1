"""The reference versions of AMD's libraries, called by a translated program."""

from pathlib import Path

from translator.core.options import Options
from translator.verify.plan import Plan, Running
from translator.verify.verification import verify


def test_each_library_gives_what_its_definition_says(hipcc):
    plan = Plan(Options("hip", archs=("gfx942",)), jobs=1, running=Running("cpu"))
    verdict = verify([Path(__file__).with_name("libraries")], plan)
    assert [run.finished.stdout for run in verdict.runs] == ["PASS\n"], verdict.found
