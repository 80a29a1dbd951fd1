"""`xlate server`."""

import importlib.util
import sys
from typing import Any

import click

from translator.commands.shared import FILE, configuration_for
from translator.errors import XlateError


@click.command()
@click.option("--config", type=FILE, help="Use this file, not each source's nearest xlate.toml.")
@click.option("--isolated", is_flag=True, help="Use no configuration file.")
@click.option("--stdio", is_flag=True, hidden=True, help="Some editors always pass this.")
def server(**shared: Any) -> None:
    """Run the language server, on standard input and output."""
    # pygls 1 lacks the second.
    if not all(map(importlib.util.find_spec, ("pygls", "pygls.lsp.server"))):
        raise XlateError("the server needs pygls 2 or later: pip install 'cuda-xlate[server]'")
    if shared["config"] and shared["isolated"]:
        raise click.UsageError("choose one of --config and --isolated")
    from translator.server.protocol import serve

    sys.exit(serve(lambda folder: configuration_for(folder, shared)))
