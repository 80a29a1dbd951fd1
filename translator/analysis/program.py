"""The analyses of one unit, which share what they have worked out.

Most files need only the first two, so the others are loaded when they are asked for.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from translator.analysis.calls import Calls
from translator.analysis.collectives import Collectives
from translator.model.questions import Model

if TYPE_CHECKING:
    from translator.analysis.effects import Effects
    from translator.analysis.memory import Memory
    from translator.analysis.skips import Skips
    from translator.analysis.uniformity import Uniformity


class Analysis:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.calls = Calls(model)
        self.collectives = Collectives(self.calls)

    @cached_property
    def memory(self) -> Memory:
        from translator.analysis.memory import Memory

        return Memory(self.calls)

    @cached_property
    def uniformity(self) -> Uniformity:
        from translator.analysis.uniformity import Uniformity

        return Uniformity(self.calls, self.memory, self.collectives)

    @cached_property
    def effects(self) -> Effects:
        from translator.analysis.effects import Effects

        return Effects(self.calls, self.collectives, self.uniformity)

    @cached_property
    def skips(self) -> Skips:
        from translator.analysis.skips import Skips

        return Skips(self.calls, self.collectives, self.uniformity)
