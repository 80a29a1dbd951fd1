"""`python -m tools.benchmark [FOLDER]`."""

import sys
import tempfile
from pathlib import Path

import click

from tools.benchmark import inputs
from tools.benchmark.measuring import FailedError, find_peer
from tools.benchmark.rows import HEADING, Benchmark
from translator.collector import collect_rarely
from translator.core.errors import XlateError
from translator.project.workers import available_cores
from translator.verify.setup.installing import UnavailableError

_CORPUS = Path(__file__).parent.parent.parent / "corpus"
_FILES_OF_A_TREE = 700


@click.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--runs", default=3, type=click.IntRange(1), help="Runs of each tool on the tree.")
def main(folder: Path | None, runs: int) -> None:
    """Time xlate beside hipify-perl on the sources in FOLDER: by default the corpus, repeated.

    The exit status is 1 if a goal is missed.
    """
    try:
        sources = inputs.sources_in(folder or _CORPUS)
        if not sources:
            raise XlateError(f"there is no C, C++ or CUDA source in {folder}")
        if not folder:
            sources = inputs.repeated(sources, _FILES_OF_A_TREE // len(sources))
        size = sum(map(len, sources.values())) / 1e6
        click.echo(f"{len(sources)} files, {size:.1f} MB, {available_cores()} cores\n\n{HEADING}")
        is_missed = False
        with tempfile.TemporaryDirectory() as scratch:
            for row in Benchmark(sources, Path(scratch), find_peer(), runs).rows():
                click.echo(row)
                is_missed |= row.is_met is False
    except (XlateError, FailedError, UnavailableError) as error:
        click.echo(f"error: {error}", err=True)
        sys.exit(2)
    sys.exit(is_missed)


if __name__ == "__main__":
    collect_rarely()  # as in the language server, whose work is timed in this process
    main()
