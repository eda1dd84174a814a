"""The Redis that `gridhall serve` runs for itself when it is given no `--redis-url`."""

from gridhall.store.private.data_dir import running_url
from gridhall.store.private.lifetime import private_redis
from gridhall.store.private.program import find_redis_server

__all__ = ["find_redis_server", "private_redis", "running_url"]
