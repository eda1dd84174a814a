"""The `gridhall` command: finds the subcommand, and turns its errors into one line."""

import io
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
    "users": "gridhall.cli.users",
    "engine": "gridhall.cli.gomoku.engine.command",
    "load": "gridhall.cli.load",
}
ON_WINDOWS = ("solve", "review", "watch", "bot", "engine")
"""The others need Redis or uvloop."""


class LazyGroup(click.Group):
    """Imports only the subcommand that is run, so that the small ones start quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if sys.platform == "win32" and cmd_name not in ON_WINDOWS:
            return _needs_wsl(cmd_name)
        command: click.Command = getattr(import_module(COMMANDS[cmd_name]), cmd_name)
        return command


def _needs_wsl(name: str) -> click.Command:
    @click.command(name, help="Needs WSL.", context_settings={"ignore_unknown_options": True})
    @click.argument("anything", nargs=-1, type=click.UNPROCESSED)
    def refuse(anything: object) -> None:
        raise click.ClickException(
            f"`{name}` does not run on Windows itself. Use WSL: run `wsl --install`, "
            "and install gridhall there."
        )

    return refuse


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridhall")
def gridhall() -> None:
    """Play gomoku and draw mazes together."""


def main(app: str = "gridhall.app:APP") -> None:
    """`app` names the `App` to serve. Only the commands that need it import it."""
    if sys.platform == "win32" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe's code page lacks most names' letters.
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
