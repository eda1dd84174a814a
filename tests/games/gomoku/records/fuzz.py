"""Fuzzes one reader with atheris: python -m tests.games.gomoku.records.fuzz FORMAT [SECONDS]"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import atheris
import msgpack

with atheris.instrument_imports(include=["gridhall.games.gomoku.records"]):
    from gridhall.wire.refusal import Refusal
    from tests.games.gomoku.records.reading import read_all
    from tests.games.gomoku.records.writing import BINARIES, TEXTS

GAME = [(7, 7), (2, 12), (8, 7), (0, 0), (14, 14)]
SEEDS = {
    **{name: write(GAME, "春队").encode() for name, write in TEXTS.items()},
    **{name: write(GAME) for name, write in BINARIES.items()},
    "sgf": "(;CA[gbk]SZ[15]RU[4]PB[黑乗]AB[aa:bc]PL[B];B[hh](;W[];QPR[ab])(;W[tt]))".encode("gbk"),
    "psq": b"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,5\nBob\nAnn\n-1\n2,Renju\n",
    "moves": "1. h8 i9 white -- pass\n2. ｈ８ a1 1-0\n".encode(),
}


def read(data):
    with suppress(Refusal):
        msgpack.packb(read_all(data))


if __name__ == "__main__":
    name, seconds = [*sys.argv[1:], "60"][:2]
    corpus = mkdtemp()
    Path(corpus, name).write_bytes(SEEDS[name])
    limits = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=500"]
    atheris.Setup([sys.argv[0], corpus, f"-artifact_prefix={corpus}/", *limits], read)
    atheris.Fuzz()
