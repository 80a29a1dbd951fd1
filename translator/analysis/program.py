"""The analyses of one unit, which share what they have worked out."""

from translator.analysis.calls import Calls
from translator.analysis.collectives import Collectives
from translator.analysis.effects import Effects
from translator.analysis.memory import Memory
from translator.analysis.skips import Skips
from translator.analysis.uniformity import Uniformity
from translator.model.questions import Model


class Analysis:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.calls = Calls(model)
        self.memory = Memory(self.calls)
        self.collectives = Collectives(self.calls)
        self.uniformity = Uniformity(self.calls, self.memory, self.collectives)
        self.effects = Effects(self.calls, self.collectives, self.uniformity)
        self.skips = Skips(self.calls, self.collectives, self.uniformity)
