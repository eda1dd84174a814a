#!/bin/sh
# Names everything that is missing from this machine, or else makes sure that .venv exists.
set -eu

missing=
lacks() {
    echo "gridhall needs $1" >&2
    missing=yes
}

first_recent_python() {
    for name in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

python=
if [ ! -x .venv/bin/pip ] || [ ! -x .venv/bin/python ]; then
    if ! python=$(first_recent_python); then
        found=$("${PYTHON:-python3}" --version 2>/dev/null) || found=none
        lacks "Python 3.11 or newer (found: $found). Install it, or name it: make run PYTHON=/path/to/python"
    elif ! "$python" -c 'import ensurepip, venv' 2>/dev/null; then
        lacks "Python's venv module. On Debian and Ubuntu: sudo apt install python3-venv"
    fi
fi

node=$(node --version 2>/dev/null) || node=none
case $node in
    v[2-9][0-9].*) command -v npm >/dev/null || lacks "npm, which usually comes with Node." ;;
    *) lacks "Node 20 or newer to build its page (found: $node)." ;;
esac

[ -z "$missing" ] || exit 1
[ -z "$python" ] || "$python" -m venv --clear .venv
