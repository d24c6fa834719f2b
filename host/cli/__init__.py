"""The `party-host` command. Each subcommand's module has `add_arguments` and `run`."""

from host.cli.parser import main

__all__ = ["main"]
