"""python -m tools.fuzz TARGET"""

import multiprocessing
import sys
import tempfile
import traceback
from pathlib import Path

import click

from tools.fuzz.targets import ROOT, TARGETS

_LONGEST_INPUT = 1024
_HANG_SECONDS = 20


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def _fuzz(name: str, seconds: int, folder: Path) -> None:
    """Ends the process, as libFuzzer does."""
    import atheris

    target = TARGETS[name]

    def run(data: bytes) -> None:
        try:
            target.run(data)
        except Exception as error:
            # Go on, and keep the shortest input for each line that fails.
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = folder / f"fault-{Path(place.filename).stem}-{place.lineno}"
            if not fault.exists() or len(data) < fault.stat().st_size:
                fault.write_bytes(data)
                fault.with_suffix(".txt").write_text(traceback.format_exc(), "utf-8", "replace")

    package = ROOT / "translator"
    guides = {path for pattern in target.guides for path in package.glob(pattern)}
    # atheris includes whole packages only, but it excludes single modules.
    others = [_module_name(path) for path in package.rglob("*.py") if path not in guides]
    options = [f"-max_total_time={seconds}", f"-timeout={_HANG_SECONDS}"]
    options += [f"-max_len={_LONGEST_INPUT}", f"-artifact_prefix={folder}/fault-"]
    with atheris.instrument_imports(include=["translator"], exclude=others):
        for seed in list(target.seeds())[:4]:  # loading takes longer than a hang may
            run(seed)
        atheris.Setup([name, *options, str(folder / "inputs")], run)
        atheris.Fuzz()


@click.command()
@click.argument("target", type=click.Choice(list(TARGETS)))
@click.option("--seconds", default=120, show_default=True, type=click.IntRange(min=1))
@click.option("--folder", type=click.Path(path_type=Path), help="For the inputs and the faults.")
def main(target: str, seconds: int, folder: Path | None) -> None:
    """Exits with 1 if an input causes a traceback, a crash or a hang."""
    folder = folder or Path(tempfile.mkdtemp(prefix=f"xlate-fuzz-{target}-"))
    (folder / "inputs").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[target].seeds()):
        (folder / "inputs" / f"seed-{number}").write_bytes(seed)
    fuzzer = multiprocessing.get_context("fork").Process(
        target=_fuzz, args=(target, seconds, folder)
    )
    fuzzer.start()
    fuzzer.join()
    faults = sorted(path for path in folder.glob("fault-*") if not path.suffix)
    click.echo("\n".join([*map(str, faults), f"{len(faults)} faults in {folder}"]))
    sys.exit(1 if faults or fuzzer.exitcode else 0)


if __name__ == "__main__":
    main()
