"""Holds a command's options to the parameters of its use case."""

import inspect
from collections.abc import Mapping
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from bot.game.core.request import UseCase
from bot.rules.model.declared import declared


class Given(NamedTuple):
    """What will be passed for one option."""

    kind: type
    choices: tuple[object, ...] = ()  # if it can only be one of these
    always: bool = True


def _fits(given: Given, wanted: Any) -> bool:
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return _fits(given, parts[0])
    if origin in (Union, UnionType):
        return any(_fits(given, each) for each in parts)
    if origin is Literal:
        return bool(given.choices) and set(given.choices) <= set(parts)
    return given.kind is wanted


def _fields_of(rest: inspect.Parameter) -> dict[str, Any]:
    """The names and types that `**values: Annotated[object, SomeStruct]` stands for."""
    if get_origin(rest.annotation) is not Annotated:
        return {}
    struct = get_args(rest.annotation)[1]
    if not (fields := declared(struct)):
        return get_type_hints(struct)
    literal: Any = Literal
    return {
        name: literal[*each.words] if each.choices else str if each.kind is tuple else each.kind
        for name, each in fields.items()
    }


def faults(use_case: UseCase, options: Mapping[str, Given]) -> list[str]:
    """Each way in which these options are not what the use case takes."""
    _, *parameters = inspect.signature(use_case.run, eval_str=True).parameters.values()
    wanted: dict[str, Any] = {}
    found = []
    for each in parameters:
        if each.kind is each.VAR_KEYWORD:
            wanted = _fields_of(each) | wanted
            continue
        wanted[each.name] = each.annotation
        if each.default is each.empty:
            if not (each.name in options and options[each.name].always):
                found.append(f"{each.name} is needed, but may be left out")
        elif not _fits(Given(type(each.default), (each.default,)), each.annotation):
            found.append(f"{each.name} cannot be {each.default!r}")  # a default, or set by `given`
    for name, given in options.items():
        if name not in wanted:
            found.append(f"{name} is not an option of its use case")
        elif not _fits(given, wanted[name]):
            found.append(
                f"{name} is a {given.kind.__name__}, but its use case takes {wanted[name]}"
            )
    return found
