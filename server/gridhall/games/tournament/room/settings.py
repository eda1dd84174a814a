"""What an organiser may ask for, and the first event that it becomes."""

from typing import Any

from msgspec import Raw, Struct, msgpack

from gridhall.games.tournament.room.commands import SetPrivate
from gridhall.games.tournament.room.events import Opened, PrivacyChanged, System
from gridhall.games.tournament.room.state import Tournament
from gridhall.rooms.kind import Context, Event, Kind
from gridhall.runtime.text import clean_text
from gridhall.wire.decoding import decode
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

TITLE_LENGTH = 80
USUAL_ROUNDS = 5
MOST_ROUNDS = 50
LONGEST_WAIT = 14 * 24 * 3600


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: str = ""
    system: System = "swiss"
    rounds: int | None = None
    game: Raw = Raw(encode(None))
    no_show: int | float = 120
    pause: int | float | None = None


def first_event(game_kind: Kind[Any], settings: Settings, owner: str, _now: int) -> Opened:
    title, system, rounds = settings.title, settings.system, settings.rounds
    if len(title) > 4 * TITLE_LENGTH or len(title := clean_text(title)) > TITLE_LENGTH:
        raise Refusal(
            "too_large", "A tournament's title has {most} characters at most.", most=TITLE_LENGTH
        )
    if system == "swiss":
        rounds = USUAL_ROUNDS if rounds is None else rounds
        if not 1 <= rounds <= MOST_ROUNDS:
            raise Refusal("bad_request", "A Swiss has from 1 to {most} rounds.", most=MOST_ROUNDS)
    elif rounds is not None:
        raise Refusal("bad_request", "A round robin's rounds follow from its number of players.")
    if not 1 <= settings.no_show <= LONGEST_WAIT:
        raise Refusal("bad_request", "The time to show up must be from one second to 14 days.")
    if settings.pause is not None and not 0 <= settings.pause <= LONGEST_WAIT:
        raise Refusal("bad_request", "The pause between rounds must be from zero to 14 days.")
    game = _judge_game(game_settings(game_kind, settings))
    return Opened(owner, title, system, rounds, game, settings.no_show, settings.pause)


def set_private(
    state: Tournament, _user: str, command: SetPrivate, _context: Context
) -> list[Event]:
    return [] if command.private == state.is_private else [PrivacyChanged(command.private)]


def game_settings(game_kind: Kind[Any], settings: Settings) -> Any:
    packed = encode({}) if bytes(settings.game) == encode(None) else bytes(settings.game)
    return decode(msgpack.Decoder(game_kind.settings), packed)


def _judge_game(settings: Any) -> dict[str, Any]:
    """The games' settings, with the defaults filled in."""
    terms = settings.judge()
    if settings.colour or terms.computer or terms.challenge or terms.opponent:
        raise Refusal("bad_request", "A tournament chooses its games' players and colours itself.")
    return msgpack.decode(encode(settings), type=dict[str, Any])
