"""What others may have written against, described in the form that fixtures/released records."""

import argparse
import inspect
import json
from pathlib import Path

from bot import cli
from bot.demo.typed import commands_of

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"
_KINDS = {
    inspect.Parameter.POSITIONAL_ONLY: "/",
    inspect.Parameter.POSITIONAL_OR_KEYWORD: "",
    inspect.Parameter.VAR_POSITIONAL: "*",
    inspect.Parameter.KEYWORD_ONLY: ":",
    inspect.Parameter.VAR_KEYWORD: "**",
}


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


def slash_commands(tree):
    """Each command's options, as Discord is told of them."""

    def option(told):
        kept = ("type", "required", "autocomplete", "channel_types")
        bounds = ("min_value", "max_value", "min_length", "max_length")
        choices = [each["value"] for each in told.get("choices", ())]
        found = {name: told[name] for name in kept if told.get(name)}
        found |= {name: told[name] for name in bounds if name in told}
        return found | ({"choices": choices} if choices else {})

    return {
        name: {each["name"]: option(each) for each in command.to_dict(tree)["options"]}
        for name, command in commands_of(tree).items()
    }


def command_line():
    """Each subcommand's arguments. Those of `doorwarden` itself are under the empty name."""

    def arguments(parser):
        return {
            name: {
                "action": type(each).__name__,
                "required": each.required,
                "choices": list(each.choices or ()),
                "default": each.default,
            }
            for each in parser._actions
            if not isinstance(each, (argparse._SubParsersAction, argparse._HelpAction))
            for name in each.option_strings or [each.dest]
        }

    top = cli._parser()
    (below,) = (each for each in top._actions if isinstance(each, argparse._SubParsersAction))
    return {name: arguments(parser) for name, parser in {"": top, **below.choices}.items()}


def parameters(function):
    """Such as `a b= :c= **d`: `=` is optional, `:` by keyword only, and `/` by position only."""
    return " ".join(
        f"{_KINDS[each.kind]}{each.name}{'' if each.default is each.empty else '='}"
        for each in inspect.signature(function).parameters.values()
    )


def broken_calls(released, now):
    """Why a call that fitted the `released` parameters may not fit those of `now`."""

    def positional(text):
        return [each for each in text.split() if each[0] not in ":*"]

    def bare(each):
        return each.strip("/:=")

    def spreads(text):
        return any(each[0] == "*" != each[1] for each in text.split())

    was, found = positional(released), positional(now)
    faults = ["it no longer takes *arguments"] if spreads(released) and not spreads(now) else []
    if len(found) < len(was) or (spreads(released) and len(found) > len(was)):
        faults.append("its positional parameters have changed in number")
    for old, new in zip(was, found, strict=False):
        if old[0] != "/" and old.rstrip("=") != new.rstrip("="):
            faults.append(f"{new} stands where {old} did")
    by_name = {bare(each): each for each in now.split() if each[0] not in "/*"}
    keywords = [each for each in released.split() if each[0] == ":"]
    faults += [f"{old} has gone" for old in keywords if bare(old) not in by_name]
    pairs = [*zip(was, found, strict=False), *((k, by_name.get(bare(k), k)) for k in keywords)]
    always_given = {new for old, new in pairs if not old.endswith("=")}
    required = [each for each in now.split() if each[0] != "*" and not each.endswith("=")]
    return faults + [f"{new} is now required" for new in required if new not in always_given]
