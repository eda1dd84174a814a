"""The features about people, put together."""

from collections.abc import Awaitable, Callable, Sequence

from gridhall.features.moderation import Moderation
from gridhall.features.ratings.profiles import Profiles
from gridhall.features.users.accounts import Registration
from gridhall.features.users.devices import Devices
from gridhall.features.users.identity import Identity
from gridhall.features.users.names import Names
from gridhall.features.users.passwords import Passwords
from gridhall.features.users.sessions import Sessions
from gridhall.features.users.sign_in import SignIn
from gridhall.net.router import Route
from gridhall.net.site import Site
from gridhall.rooms.extension import Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.policy import Policy
from gridhall.runtime.pool import Pools
from gridhall.store.store import Store


def people_routes(
    store: Store,
    sessions: Sessions,
    heartbeat: Heartbeat,
    pools: Pools,
    site: Site,
    policy: Policy,
    kinds: Sequence[str],
    rooms: Rooms,
    delete_room: Callable[[str], Awaitable[object]],
) -> list[Route]:
    names, passwords = Names(store), Passwords(store.accounts, heartbeat, pools)
    sign_in = SignIn(store.accounts, names, passwords)
    told = {"public_url": site.public_url, "lan_url": site.lan_url, "build": site.build}
    offered = {"lists": policy.lists, "chat": policy.chat, "registration": policy.registration}
    return [
        *names.routes,
        *Identity(store.guests, names, sessions, sign_in, heartbeat, {**told, **offered}).routes,
        *Devices(store.accounts, sessions).routes,
        *Registration(
            store, names, sessions, passwords, heartbeat, kinds, policy.registration
        ).routes,
        *Profiles(store, names, heartbeat, policy.lists).routes,
        *Moderation(store, sessions, heartbeat, rooms, delete_room).routes,
    ]
