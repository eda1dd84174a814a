"""The pages' texts in every language."""

import json
import subprocess
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"
TEXTS = CLIENT / "src/shared/texts"
TRANSLATED = sorted(path.name for path in TEXTS.iterdir() if path.is_dir() and path.name != "en")


def english():
    """Section, then key, then text."""
    script = subprocess.check_output(
        ["node_modules/.bin/esbuild", "--bundle", "--log-level=error"],
        input=b'import { en } from "./src/shared/texts/en"; console.log(JSON.stringify(en));',
        cwd=CLIENT,
    )
    return json.loads(subprocess.check_output(["node"], input=script))


def translation(tag, section):
    return json.loads((TEXTS / tag / f"{section}.json").read_text(encoding="utf-8"))
