"""The pages' texts in every language. A catalogue is a folder named `texts`."""

import json
import subprocess
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"
SOURCE = CLIENT / "src"
CATALOGUES = sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("texts"))
TRANSLATED = sorted({path.stem for path in SOURCE.rglob("texts/*.json")})


def english(catalogue):
    program = f'import texts from "./{catalogue}/en"; console.log(JSON.stringify(texts));'
    script = subprocess.check_output(
        [CLIENT / "node_modules/.bin/esbuild", "--bundle", "--log-level=error"],
        input=program.encode(),
        cwd=SOURCE,
    )
    return json.loads(subprocess.check_output(["node"], input=script))


def translation(catalogue, tag):
    """`page` maps keys to texts, and `server` maps the server's sentences to theirs."""
    return json.loads((SOURCE / catalogue / f"{tag}.json").read_text(encoding="utf-8"))
