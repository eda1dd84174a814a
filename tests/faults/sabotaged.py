"""`gridhall` with one safeguard taken out, to show that the storm's audit would notice."""

import sys

from gridhall.cli.main import main
from gridhall.rooms.draft import Draft
from gridhall.store import script


def drop_head_check():
    read, check = script._source, "tonumber(current or 0) ~= after"
    assert check in read("commit")
    script._source = lambda name: read(name).replace(check, "false")


def drop_duplicate_check():
    assert Draft.earlier_answer
    Draft.earlier_answer = lambda *_: None


if __name__ == "__main__":
    {"head": drop_head_check, "duplicate": drop_duplicate_check}[sys.argv.pop(1)]()
    main()
