"""A game of gomoku as a picture, and as lines."""

import math
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gridhall import sdk
from gridhall.cli.gomoku.state import State, label, seconds_left, stones, verdict
from gridhall.cli.view import View, line
from gridhall.duel.colours import COLOURS

PANEL_COLUMNS = 28
WOOD = "color(94) on color(137)"
LETTERS = {"black": "X", "white": "O", "forbidden": "!", "empty": "."}
GLYPHS = {"black": "●", "white": "○", "forbidden": "×", "empty": "·"}
STYLES = {"black": "color(16)", "white": "bold color(231)", "forbidden": "color(124)"}
TASKS = {
    "place": "to place a stone of the opening",
    "choose": "to choose a colour",
    "declare": "to declare the number of fifth moves",
    "propose": "to propose fifth moves",
    "keep": "to keep one of the fifth moves",
}


class GameView(View):
    def moment(self) -> object:
        return super().moment(), [self._clock(colour) for colour in COLOURS]

    def draw(self, columns: int, rows: int, colourful: bool) -> RenderableType:
        state = self.room.state
        panel = [line(_title(state), "bold"), *(self._player(each, colourful) for each in COLOURS)]
        news = [
            _last_move(state),
            *(f"{by} offers a {what}" for what, by in state["offers"].items()),
        ]
        panel += [line(_status(state), "bold"), *(line(text) for text in news if text)]
        if columns < 2 * state["width"] + 6 + PANEL_COLUMNS:
            return Group(*_board(state, colourful, rows - len(panel)), *panel)
        layout = Table.grid(padding=(0, 2))
        layout.add_column(no_wrap=True)
        layout.add_column(width=columns - 2 * state["width"] - 6)
        spaced = Group(panel[0], "", *panel[1:3], "", *panel[3:])
        layout.add_row(Group(*_board(state, colourful, rows)), spaced)
        return layout

    def narrate(self, event: sdk.Event) -> Iterator[str]:
        match event.name:
            case "snapshot":
                state = event["state"]
                yield f"{_title(state)} at {self.room.url}"
                yield from (f"{each}: {self.name(state['players'][each])}" for each in COLOURS)
                yield from (row.plain.rstrip() for row in _board(state, False, math.inf))
                yield _status(state)
            case "moved":
                clocks = event.fields.get("clocks")
                times = " ".join(_time(clocks[each] / 1000) for each in COLOURS) if clocks else ""
                yield f"{event['colour']} {label(self.room.state, event['at'])}  {times}".strip()
            case "seated":
                yield f"{event['colour']}: {self.name(event['user'])}"
            case "unseated":
                yield f"{event['colour']}: {self.name(None)}"
            case "chose":
                yield "The players swap." if event["swapped"] else f"Chosen: {event['choice']}"
            case "declared":
                yield f"Fifth moves declared: {event['count']}"
            case "proposed":
                points = event["expects"]["candidates"]
                yield "Proposed: " + " ".join(label(self.room.state, at) for at in points)
            case "took_back":
                yield f"Moves taken back: {event['count']}"
            case "offered":
                yield f"{event['colour']} offers a {event['what']}"
            case "withdrawn" | "declined" | "agreed":
                yield f"The {event['what']} is {event.name}."
            case "ended":
                yield verdict(event.fields)

    def _clock(self, colour: str) -> str:
        left = seconds_left(self.room.state, colour, self.client.now())
        return "" if left is None else _time(left)

    def _player(self, colour: str, colourful: bool) -> Text:
        state = self.room.state
        acting = state["turn"] == colour
        text = line("> " if acting else "  ", "bold" if acting else "")
        if colourful:
            text.append(f" {GLYPHS[colour]} ", f"{WOOD} {STYLES[colour]}")
        else:
            text.append(LETTERS[colour])
        score = f"({state['score'][colour]:g})" if any(state["score"].values()) else ""
        parts = self._clock(colour), self.name(state["players"][colour]), score
        return text.append(line(" " + " ".join(filter(None, parts))))


def _title(state: State) -> str:
    parts = [f"{state['rule'].capitalize()} {state['width']}×{state['height']}"]
    if state["opening"] != "free":
        parts.append(state["opening"].replace("_", " "))
    if clock := state["clock"]:
        parts.append(f"{_time(clock['initial'])} + {clock['increment']:g} s")
    return ", ".join(parts)


def _status(state: State) -> str:
    if state["result"]:
        return verdict(state["result"])
    if not all(state["players"].values()):
        return "Waiting for a player."
    action = state["expects"]["action"] if state["expects"] else ""
    return f"{state['turn'].capitalize()} {TASKS.get(action, 'to move')}."


def _last_move(state: State) -> str:
    moves = state["moves"]
    return f"Move {len(moves)}: {label(state, moves[-1])}" if moves else ""


def _time(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def _board(state: State, colourful: bool, most_lines: float) -> Iterator[Text]:
    """On a screen that is too low, only the rows around the last move."""
    width, height = state["width"], state["height"]
    marks = dict.fromkeys(state["forbidden"], "forbidden") | stones(state)
    last = next((at for at in reversed(state["moves"]) if at), None)
    winning = state["result"]["line"] if state["result"] else []
    candidates = (state["expects"] or {}).get("candidates", [])
    count = int(max(1, min(height, most_lines - 1)))
    top = max(0, min(height - count, (last[1] if last else height // 2) - count // 2))
    for y in range(top, top + count):
        gaps = [" "] * (width + 1)
        if last and last[1] == y:
            gaps[last[0]], gaps[last[0] + 1] = "(", ")"
        row = Text(style=WOOD if colourful else "")
        for x in range(width):
            mark = marks.get((x, y), "empty")
            sign = "?" if [x, y] in candidates else (GLYPHS if colourful else LETTERS)[mark]
            style = STYLES.get(mark, "") + (" on color(71)" if [x, y] in winning else "")
            row.append(gaps[x], "color(124)" if colourful else "")
            row.append(sign, style if colourful else "")
        row.append(gaps[width], "color(124)" if colourful else "")
        yield line(f"{height - y:2} ").append(row)
    yield line("    " + " ".join(chr(ord("a") + x) for x in range(width)))
