"""Set up the real compilers that the tests use, in a cache folder. No GPU is needed.

Each part is installed once. A part that this machine cannot get is named with the reason, and
the tests that need it are skipped; `--require` turns that into a failure.
"""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path

from tools import toolchains
from translator.core.errors import XlateError
from translator.verify.toolchains import cache_folder


def all_parts() -> dict[str, Callable[[Path], None]]:
    names = (each.name for each in pkgutil.iter_modules(toolchains.__path__, "tools.toolchains."))
    modules = (importlib.import_module(name) for name in names if not name.endswith("__main__"))
    return {name: part for each in modules for name, part in getattr(each, "PARTS", {}).items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--require", action="store_true", help="fail if a part is missing")
    arguments = parser.parse_args()
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    complete = True
    for name, set_up in all_parts().items():
        try:
            set_up(cache)
        except XlateError as reason:
            complete = False
            print(f"{name}: not set up, so the tests that need it are skipped: {reason}")
        else:
            print(f"{name}: ready", flush=True)
    return 1 if arguments.require and not complete else 0


if __name__ == "__main__":
    sys.exit(main())
