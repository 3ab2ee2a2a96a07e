"""Files that ship with the bot."""

from importlib.resources import files


def table(name: str) -> bytes:
    return (files("data") / "tables" / name).read_bytes()


def licence(name: str) -> bytes:
    return (files("data") / "licences" / name).read_bytes()
