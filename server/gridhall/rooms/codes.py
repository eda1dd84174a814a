"""Room codes, keys and request digests. All are derived, so none needs storing or looking up."""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode

from gridhall.wire.refusal import Refusal

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""Crockford's base 32: nothing in it can be misread as something else."""
CODE_LENGTH = 10

is_code = re.compile(f"[{ALPHABET}]{{{CODE_LENGTH}}}").fullmatch


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with this code.")


def request_digest(user: str, request_id: str) -> bytes:
    return hashlib.blake2b(f"{user} {request_id}".encode(), digest_size=12).digest()


def room_code(secret: bytes, origin: str) -> str:
    """The same origin always gives the same code, so creating twice makes one room."""
    digest = hmac.digest(secret, f"room {origin}".encode(), "sha256")
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:CODE_LENGTH])


def room_key(secret: bytes, code: str, label: str) -> str:
    digest = hmac.digest(secret, f"key {code} {label}".encode(), "sha256")
    return urlsafe_b64encode(digest[:15]).decode()
