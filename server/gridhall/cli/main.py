"""The `gridhall` command: finds the subcommand, and turns its errors into one line."""

import sys
from importlib import import_module

import click

from gridhall.cli.text import tell
from gridhall.wire.refusal import Refusal

COMMANDS = {
    "serve": "gridhall.cli.serve.command",
    "solve": "gridhall.cli.maze.solve.command",
    "review": "gridhall.cli.gomoku.review",
    "watch": "gridhall.cli.watch",
    "bot": "gridhall.cli.gomoku.bot.command",
    "rooms": "gridhall.cli.rooms",
    "backup": "gridhall.cli.backup",
    "restore": "gridhall.cli.backup",
    "engine": "gridhall.cli.gomoku.engine.command",
    "load": "gridhall.cli.load",
}


class LazyGroup(click.Group):
    """Imports only the subcommand that is run, so that the small ones start quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(COMMANDS[cmd_name]), cmd_name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridhall")
def gridhall() -> None:
    """Play gomoku and draw mazes together."""


def main(app: str = "gridhall.app:APP") -> None:
    """`app` names the `App` to serve. Only the commands that need it import it."""
    try:
        sys.exit(gridhall.main(prog_name="gridhall", standalone_mode=False, obj=app))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except Refusal as refusal:
        _fail(str(refusal), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    tell(f"gridhall: {' '.join(message.split())}", err=True)
    sys.exit(status)
