"""What is played in the storm. Every module here is a workload, and has:

`async def play(storm)`
    One group's play. It makes clients with `storm.client()`, goes on until `storm.calm`, and
    returns whatever its audit needs.
`async def audit(played, reader)`, if the common audit is not enough
    Yields a sentence for each broken promise. `played` lists what each group returned, and
    `reader` is a `tests.support.client.Client`, connected once all is calm.
`GROUPS`
    How many groups play at once.
`LOGGED`
    The requests whose `ok` always names an event of theirs, which the common audit looks for.
"""

from importlib import import_module
from pkgutil import iter_modules

WORKLOADS = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
