"""The formats that gridhall only reads, written as their own programs write them."""

from itertools import cycle
from xml.sax.saxutils import quoteattr

RENLIB_HEADER = b"\xffRenLib\xff\3\4".ljust(20, b"\xff")


def labels(game, size=15):
    return [f"{chr(97 + at[0])}{size - at[1]}" if at else "pass" for at in game]


def rif(game, black="Ada", white="Ben"):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<database>\n<players>\n'
        f'<player id="7" surname={quoteattr(white)}/>\n<player id="8" name={quoteattr(black)}/>\n'
        '</players>\n<games>\n<game id="1" black="8" white="7" bresult="1">\n'
        f"<move>{' '.join(labels(game))}</move>\n</game>\n</games>\n</database>\n"
    )


def bdt(game, black="Ada", white="Ben"):
    moves = "".join(f"{at[0] + 1:X}{15 - at[1]:X}" if at else "00" for at in game)
    return f"2031,Club=[{black},{white},+,{moves},?,R,good, [very] good]\n"


def c5(game, black="Ada", white="Ben"):
    moves = (f";{c}({at[0].upper()},{at[1:]})" for c, at in zip(cycle("BW"), labels(game)))
    return f"{{[C5][{black}][{white}][先手胜][2031.05.06 某市][校内赛]\n{''.join(moves)}}}\n"


def playok(game, black="Ada", white="Ben"):
    """The second seat takes black after three stones."""
    words = labels(game)
    words.insert(3, "black")
    pairs = (f"{n // 2 + 1}. {' '.join(words[n : n + 2])}" for n in range(0, len(words), 2))
    tags = f'[Black "{white}"]\n[White "{black}"]\n[Result "0-1"]\n[GameType "61,15"]\n'
    return f"{tags}\n{' '.join(pairs)} 0-1\n"


def pos(game):
    return bytes([len(game), *(at[1] * 15 + at[0] if at else 0xF0 for at in game)])


def node(at, flags=0, comment=b"", label=b""):
    flags |= 0x08 * bool(comment) | bool(label)
    texts = (text + b"\0" * (2 - len(text) % 2) for text in (comment, label) if text)
    point = at[1] * 16 + at[0] + 1 if at else 0
    return bytes([point, flags]) + b"\0\1" * bool(label) + b"".join(texts)


def renlib(game):
    return RENLIB_HEADER + b"".join(map(node, game[:-1])) + node(game[-1], 0x40)


TEXTS = {"rif": rif, "bdt": bdt, "c5": c5, "playok": playok}
BINARIES = {"pos": pos, "renlib": renlib}
