"""Giving memory back to the system."""

import ctypes
import platform

from gridhall.runtime.settings import KIB

_M_MMAP_THRESHOLD = -3
LARGE_BYTES = 128 * KIB
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def return_large_blocks() -> None:
    """Left alone, glibc raises this threshold as far as 32 MiB, and keeps what is freed below."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, LARGE_BYTES)


def return_free_pages() -> None:
    """After many smaller blocks have been freed, among others that are still in use."""
    if _glibc:
        _glibc.malloc_trim(0)
