from gridhall.games.gomoku.room.queries import ReadRecord


def read_all(record, rule=None):
    data = record.encode() if isinstance(record, str) else record
    return ReadRecord(data, rule).answer(None, {})["games"]


def read(record, rule=None):
    [game] = read_all(record, rule)
    return game


def moves(record, rule=None):
    return read(record, rule)["settings"]["moves"]


def warning(record, rule=None):
    return " ".join(each["message"] for each in read(record, rule)["warnings"])
