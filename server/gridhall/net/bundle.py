"""The built page. It is read once, so that no request's path ever reaches the file system."""

import gzip
import hashlib
import mimetypes
import re
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

INDEX = "/index.html"
_ENTRY = re.compile(r"/assets/(app|icon)-\w+\.(\w+)")


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, path: str, content: bytes) -> "Asset":
        content_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        if content_type.startswith("text/"):
            content_type += "; charset=utf-8"
        return cls(content_type, content, gzip.compress(content))


class Bundle:
    def __init__(self, folder: Path) -> None:
        files = {
            f"/{path.relative_to(folder).as_posix()}": path.read_bytes()
            for path in folder.rglob("*")
            if path.is_file()
        }
        index = files.get(INDEX, b"")
        self.build = hashlib.sha256(index).hexdigest()[:12]
        """The index names its assets by their hashes, so this changes whenever any of them does."""
        if index:
            files[INDEX] = index.replace(b"{build}", self.build.encode())
        self.inline_scripts = " ".join(
            f"'sha256-{b64encode(hashlib.sha256(script).digest()).decode()}'"
            for script in re.findall(rb"<script>(.*?)</script>", index, re.DOTALL)
        )
        """As a content security policy names them."""
        self.assets = {path: Asset.of(path, content) for path, content in files.items()}

    def stand_in_for(self, path: str) -> str | None:
        """During an upgrade, the index may have come from a node of another build."""
        wanted = _ENTRY.fullmatch(path)
        ours = filter(None, map(_ENTRY.fullmatch, self.assets))
        return next((own[0] for own in ours if wanted and own.groups() == wanted.groups()), None)
