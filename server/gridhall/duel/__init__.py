"""What any game for two shares: seats, clocks, offers, endings, rematches, the computer.

`duel_kind` makes a kind of room from a subclass of `Duel` and the judges of its moves.
"""
