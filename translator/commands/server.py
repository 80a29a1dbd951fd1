"""`xlate server`."""

import importlib.util
import sys
from pathlib import Path
from typing import Any

import click

from translator.commands.flags import Flags
from translator.commands.shared import configuration_options
from translator.core.errors import XlateError


@click.command()
@configuration_options
@click.option("--stdio", is_flag=True, hidden=True, help="Some editors always pass this.")
def server(**shared: Any) -> None:
    """Run the language server, on standard input and output."""
    # pygls 1 lacks the second.
    if not all(map(importlib.util.find_spec, ("pygls", "pygls.lsp.server"))):
        raise XlateError("the server needs pygls 2 or later: pip install 'cuda-xlate[server]'")
    flags = Flags.among(shared)
    if flags.config:
        flags.configuration(Path.cwd())  # a wrong --config is refused at once
    from translator.server.protocol import serve

    sys.exit(serve(flags.configuration))
