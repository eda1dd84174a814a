"""The server's sentences that can reach a page, read from its source."""

import ast
from pathlib import Path

SERVER = Path(__file__).parents[2] / "server/gridhall"
NEVER_ON_A_PAGE = (
    "cli/",
    "games/maze/lesson/checker.py",
    "games/maze/lesson/entries.py",
    "games/maze/live/lesson/endpoints.py",
    "load/",
    "net/http_call.py",
    "sdk/",
    "store/private/",
    "store/connect.py",
    "store/backup_file.py",
)


def sentences_in(node, module):
    """The expressions that `node` hands to a page as sentences."""
    match node:
        case ast.Call(func=ast.Name("Refusal" | "TooNew"), args=[_, text]):
            return [text]
        case ast.Call(func=ast.Attribute(attr="note"), args=[text]) if module.startswith(
            "games/maze/"
        ):
            return [text]
        case ast.Call(func=ast.Name("Note"), args=[text, *_]) if module.startswith("games/maze/"):
            # A note made from a variable passes on a sentence that is found where it is written.
            return [] if isinstance(text, ast.Name) else [text]
        case ast.Assign(targets=[ast.Name("READINGS")], value=ast.Dict(values=texts)):
            return texts
    return []


def server_sentences():
    sentences = []
    for path in sorted(SERVER.rglob("*.py")):
        module = path.relative_to(SERVER).as_posix()
        if module.startswith(NEVER_ON_A_PAGE):
            continue
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        found = [text for node in nodes for text in sentences_in(node, module)]
        for text in sorted(found, key=lambda text: text.lineno):
            assert isinstance(text, ast.Constant), f"{module}:{text.lineno} is not a literal"
            sentences.append(text.value)
    return list(dict.fromkeys(sentences))
