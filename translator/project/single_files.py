"""Translates files that are named one by one, with the headers that they include in sight."""

import posixpath
from collections.abc import Callable, Iterator, Mapping

from translator.core.options import Options
from translator.engine import Engine, Translation
from translator.frontend.scan import Scan
from translator.frontend.source import NotTextError, Source
from translator.support import is_support_header


def translate_files(
    contents: Mapping[str, bytes], read_header: Callable[[str], bytes], options: Options
) -> Iterator[Translation]:
    """Paths are absolute, with `/`. The contents must be text."""
    engine = Engine(options)
    sources = {path: Source(path, data) for path, data in contents.items()}
    summaries = [engine.summarise(Scan(source)) for source in sources.values()]
    for summary in summaries:  # which grows meanwhile
        for include in summary.includes:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(summary.path), include.path))
            if include.angled or path in sources or is_support_header(path):
                continue
            try:
                source = Source(path, read_header(path))
                summaries.append(engine.summarise(Scan(source)))
            except (OSError, NotTextError):
                continue  # it may be on an include path, which is not known
            sources[path] = source
    context = engine.context(summaries, sources.__getitem__)
    for path, data in contents.items():
        yield engine.translate(Scan(sources[path]), context, data)
