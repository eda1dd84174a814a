"""What a node of this example serves."""

from pathlib import Path

from examples.connect_four.room import CONNECT_FOUR
from gridhall.app import App, Game

APP = App(games=[Game(CONNECT_FOUR)], page=Path(__file__).with_name("static"))
