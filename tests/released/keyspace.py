"""All that a Redis holds, in a form that any version of Redis can be given again."""

import lzma

import msgpack

GLOBAL = "gridhall:1:{64}:hall"


def dump(client):
    """For each key, its type, its value, and whether it expires."""
    readers = {
        "string": client.get,
        "hash": client.hgetall,
        "zset": lambda key: dict(client.zrange(key, 0, -1, withscores=True)),
        "stream": lambda key: dict(client.xrange(key)),
    }
    types = {key.decode(): client.type(key).decode() for key in sorted(client.keys())}
    return {
        key: [type, readers[type](key), client.ttl(key) > 0]
        for key, type in types.items()
        if type != "none"
    }


def restore(client, keys):
    """Nothing is set to expire, so that the data opens on any date."""
    pipeline = client.pipeline()
    for key, (type, value, _) in keys.items():
        if type == "string":
            pipeline.set(key, value)
        elif type == "hash":
            pipeline.hset(key, mapping=value)
        elif type == "zset":
            pipeline.zadd(key, value)
        else:
            for id, fields in value.items():
                pipeline.xadd(key, fields, id)
    pipeline.execute()


def save(path, keys):
    path.write_bytes(lzma.compress(msgpack.packb(keys)))


def load(path):
    return msgpack.unpackb(lzma.decompress(path.read_bytes()))
