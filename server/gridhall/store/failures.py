"""Why Redis did not do something: in a refusal for users, and in words for the operator."""

from redis.exceptions import (
    BusyLoadingError,
    MasterDownError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
)

from gridhall.wire.refusal import Refusal

FAILURES = (RedisError, RedisClusterException, OSError)
DEMOTED = (ReadOnlyError, MasterDownError)
"""What a replica says to a write."""


class DiskFull(RedisError):
    """The private Redis is down for want of space."""


class TooFewReplicas(RedisError):
    """Fewer than `--wait-replicas` have a change."""


class FailingOver(RedisError):
    """Sentinel is replacing the primary."""


def refusal_for(failure: BaseException) -> Refusal:
    if isinstance(failure, OutOfMemoryError) or _is_disk_full(failure):
        refusal = Refusal("storage_full", "The server's storage is full, so nothing was changed.")
    else:
        refusal = Refusal("unavailable", "The server cannot reach its storage. Try again shortly.")
    refusal.__cause__ = failure
    return refusal


def cause_of(refusal: Refusal) -> str:
    """A sentence that names no address, so that anyone may read it."""
    match failure := refusal.__cause__:
        case None:
            cause = str(refusal)
        case OutOfMemoryError():
            cause = "Redis is full: it has reached its maxmemory."
        case _ if _is_disk_full(failure):
            cause = "Redis's disk is full."
        case ResponseError(status_code="MISCONF"):
            cause = "Redis cannot write to its disk, which may be full."
        case ReadOnlyError() | MasterDownError():
            cause = "Redis is a read-only replica."
        case BusyLoadingError():
            cause = "Redis is loading its data."
        case TooFewReplicas() | ResponseError(status_code="NOREPLICAS"):
            cause = "Redis has too few replicas."
        case FailingOver():
            cause = "Sentinel is failing over to another Redis."
        case ResponseError():
            cause = "Redis refuses this node's commands."
        case _:
            cause = "Redis does not answer."
    return cause


def _is_disk_full(failure: BaseException) -> bool:
    # Redis has one code for all its disk's errors, and adds the system's own words.
    is_from_disk = isinstance(failure, ResponseError) and failure.status_code == "MISCONF"
    signs = ("No space left", "quota exceeded", "File too large")
    return isinstance(failure, DiskFull) or (is_from_disk and any(s in str(failure) for s in signs))
