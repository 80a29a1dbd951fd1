"""`xlate cmake-dir`."""

from pathlib import Path

import click


@click.command("cmake-dir", short_help="Print the folder of the CMake module.")
def cmake_dir() -> None:
    """Print the folder of Xlate.cmake, which translates a target's sources at build time."""
    click.echo((Path(__file__).resolve().parent.parent / "cmake").as_posix())
