"""`gridhall` with one safeguard taken out, to show that the storm's audit would notice.

Its arguments are the safeguard, and then a script with arguments of its own.
"""

import runpy
import sys

from gridhall.rooms.commit.draft import Draft
from gridhall.store import script


def drop_head_check():
    read, check = script._source, "tonumber(current or 0) ~= after"
    assert check in read("commit")
    script._source = lambda name: read(name).replace(check, "false")


def drop_duplicate_check():
    assert Draft.earlier_seq
    Draft.earlier_seq = lambda *_: None


if __name__ == "__main__":
    {"head": drop_head_check, "duplicate": drop_duplicate_check}[sys.argv[1]]()
    del sys.argv[:2]
    runpy.run_path(sys.argv[0], run_name="__main__")
