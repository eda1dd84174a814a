"""Giving memory back to the system."""

import ctypes
import platform

from gridhall.runtime.settings import KIB

_M_MMAP_THRESHOLD = -3
LARGE_BYTES = 128 * KIB


def return_large_blocks() -> None:
    """Left alone, glibc raises this threshold as far as 32 MiB, and keeps what is freed below."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, LARGE_BYTES)
