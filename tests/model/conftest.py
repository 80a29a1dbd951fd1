from textwrap import dedent

import pytest
from translating import engine_for

from translator.core.options import Options
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.model.questions import Model


@pytest.fixture
def model_of():
    """The model of main.cu, or of another file. `@` marks places, whose offsets come with it."""

    def build(text, path="main.cu", **others):
        texts = {name.replace("_", "."): dedent(each) for name, each in others.items()}
        *parts, _ = dedent(text).split("@")
        offsets = [sum(map(len, parts[: count + 1])) for count in range(len(parts))]
        texts[path] = dedent(text).replace("@", "")
        sources = {name: Source(name, each.encode()) for name, each in texts.items()}
        engine = engine_for(Options())
        summaries = [engine.summarise(Scan(each)) for each in sources.values()]
        files = engine.context(summaries, sources.__getitem__).model_files
        return Model(files[path]), *offsets

    return build
