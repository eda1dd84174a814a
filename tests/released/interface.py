"""Describes the installed gridhall's command line, Python client, HTTP routes and metrics."""

import inspect
import re
from contextlib import suppress
from importlib.metadata import entry_points
from unittest.mock import patch

import click

from gridhall import sdk


def command_line():
    [script] = entry_points(group="console_scripts", name="gridhall")
    with patch.object(click.Group, "main", autospec=True) as main, suppress(SystemExit):
        script.load()()
    return dict(_commands("gridhall", main.call_args.args[0]))


def _commands(path, command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    flags = [each for each in command.params if isinstance(each, click.Option)]
    yield f"{path} ARGUMENTS", [_parameter(each) for each in arguments]
    yield f"{path} REQUIRED", [each.opts[0] for each in flags if each.required]
    for flag in flags:
        for name in flag.opts + flag.secondary_opts:
            yield f"{path} {name}", _parameter(flag)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands(f"{path} {name}", command.get_command(context, name))


def _parameter(parameter):
    facts = parameter.to_info_dict()
    takes = facts["type"]
    described = {name: facts.get(name) for name in ("required", "nargs", "multiple", "is_flag")}
    return described | {
        "default": "computed" if callable(facts["default"]) else facts["default"],
        "envvar": facts["envvar"],
        "takes": {name: takes[name] for name in ("param_type", "min", "max") if name in takes},
        "choices": dict.fromkeys(takes.get("choices", ()), True),
    }


async def python_client(url):
    async with sdk.connect(url) as client:
        room = await client.create("gomoku")
        samples = [client, room, await anext(room), sdk.Refused("code", "message")]
    described = {name: {"exported": True} for name in sdk.__all__}
    described["connect"] |= _member(sdk.connect)
    for name in "Event", "Refused":
        described[name] |= _member(getattr(sdk, name))
    for name in "Refused", "Unreachable":
        described[name]["bases"] = {each.__name__: True for each in getattr(sdk, name).__mro__}
    for sample in samples:
        name = type(sample).__name__
        assert type(sample) is getattr(sdk, name)
        for member in sorted(set(dir(sample)) - set(dir(Exception))):
            if not member.startswith("_") or member in ("__aiter__", "__anext__", "__getitem__"):
                described[f"{name}.{member}"] = _member(getattr(sample, member))
    return described


def _member(member):
    if not callable(member):
        return {"type": type(member).__name__}
    parameters = inspect.signature(member).parameters.values()
    return {
        "async": inspect.iscoroutinefunction(member),
        "required": [p.name for p in parameters if p.default is p.empty],
        "parameters": {
            p.name: [p.kind.name, None if p.kind > p.POSITIONAL_OR_KEYWORD else place]
            + ([] if p.default is p.empty else [p.default])
            for place, p in enumerate(parameters)
        },
    }


def http(server):
    page = server.get("/").read().decode()
    asset = re.search(r'/assets/[^"]+\.js', page)[0]
    paths = ("/", "/index.html", "/r/0000000000", "/healthz", "/metrics", "/ws", "/nowhere")
    answers = {f"GET {path}": server.get(path) for path in paths} | {
        "GET the page's script": server.get(asset, **{"Accept-Encoding": "gzip"}),
        "HEAD /": server.get("/", "HEAD"),
        "DELETE /": server.get("/", "DELETE"),
    }
    headers = ("Content-Encoding", "Cache-Control", "Allow", "Referrer-Policy")
    return {
        request: {"status": answer.status, "is": answer.headers.get_content_type().split("/")[1]}
        | {name: answer.headers[name] for name in headers if name in answer.headers}
        for request, answer in answers.items()
    }


def metrics(server):
    """The type of each, and its samples with their labels."""
    text = server.get("/metrics").read().decode()
    types = re.findall(r"^# TYPE (gridhall_\w+) (\w+)", text, re.M)
    return dict.fromkeys(re.findall(r"^gridhall_\S+", text, re.M), "sample") | dict(types)


async def describe(server, client):
    await client.refused("join", room="0000000000", role="player")  # so that one is counted
    return {
        "command line": command_line(),
        "python client": await python_client(server.url),
        "http": http(server),
        "metrics": metrics(server),
    }
