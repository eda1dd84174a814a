"""What the operator decides about rooms."""

from dataclasses import dataclass

from gridhall.runtime.settings import MIB, setting


@dataclass(frozen=True, kw_only=True)
class Policy:
    lists: bool = setting(True, "Show public lists of rooms.")
    chat: bool = setting(True, "Let people chat in rooms.")
    registration: bool = setting(True, "Let guests make accounts.")
    chat_lines: int = setting(10, "Lines per person and room in 10 s; 0: any number.")
    keep_unused_hours: float = setting(24.0, "How long to keep a room that nobody has used.")
    retention_days: float = setting(0.0, "Delete rooms this long after their last use; 0: never.")
    max_storage_mib: int = setting(0, "Refuse new rooms once Redis uses this much; 0: no cap.")
    idle_seconds: float = setting(30.0, "How long an empty room stays in a node's memory.", least=1)
    rooms_joined: int = setting(64, "Rooms that one connection may be in; 0: any number.")
    solver_processes: int = setting(2, "Processes for large solves and imports.", least=1)
    solver_queue: int = setting(64, "Users who may wait for those processes.", least=1)
    solver_mib: int = setting(256, "Memory for the large jobs that run at once.", least=1)

    def storage_is_full(self, used_bytes: int) -> bool:
        return 0 < self.max_storage_mib * MIB <= used_bytes
