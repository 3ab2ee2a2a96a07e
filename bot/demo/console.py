"""A simulated server, played from typed lines."""

from pathlib import Path
from typing import Any

import discord
import simcord
from discord import AppCommandOptionType as Kind
from discord.app_commands import Parameter
from discord.ext import commands

from bot.demo import terminal, typed
from bot.demo.typed import Mistyped
from data import bundled

SEATS = ("referee", "fighter", "dwarf", "elf", "hobbit", "guest")
SAMPLE = "salt-cellars.csv"
HELP = f"""\
  /door kick times:3   a slash command, typed as in Discord; commands lists them all
  press Kick           press the latest button with that label
  fill name:Bo         fill in the form that has just opened; \\n starts a new line
  seat referee         change seats: {", ".join(SEATS)}
  go dm                change places: table, spare or dm
  save FILE            save the latest attachment; attach one with file:FILE
  quit"""
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def _dms(member: simcord.MemberActor) -> list[discord.Message]:
    return member.user.dm_channel.history(viewer=member.user)


class Console:
    def __init__(self, env: simcord.Env, bot: commands.Bot) -> None:
        self._env, self._commands = env, typed.commands_of(bot.tree)
        guild = env.create_guild("Doorwarden demo")
        self.channels = {name: guild.create_text_channel(name) for name in ("table", "spare")}
        self.seats = {name: guild.add_member(env.create_user(name)) for name in SEATS}
        self._names = {each.id: f"@{name}" for name, each in self.seats.items()}
        self._names |= {each.id: f"#{name}" for name, each in self.channels.items()}
        self._seat, self._place = SEATS[0], "table"
        self._drawn: dict[int, object] = {}
        self._form: simcord.InteractionResult | None = None

    @property
    def prompt(self) -> str:
        return f"{self._seat} in {self._place}> "

    @property
    def actor(self) -> simcord.MemberActor:
        return self.seats[self._seat]

    async def obey(self, line: str) -> None:
        word, _, rest = line.strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        try:
            if word.startswith("/"):
                self._note_form(await self._slash(line.strip()))
            elif word in ("press", "fill"):
                self._note_form(await (self._press if word == "press" else self._fill)(rest))
            else:
                self._manage(word, rest)
        except (Mistyped, simcord.SetupError, simcord.BackendError, OSError) as error:
            print(f"  {error}")

    def _manage(self, word: str, rest: str) -> None:
        name = rest.lower().lstrip("@#")
        if word == "seat" and name in self.seats:
            self._seat = name
        elif word == "go" and name in (*self.channels, "dm"):
            self._place = name
        elif word == "save" and rest:
            self._save(Path(rest))
        elif word == "commands":
            print("\n".join(f"  {typed.usage(each)}" for each in self._commands.values()))
        elif word:
            print(HELP)

    def _value(self, parameter: Parameter, text: str) -> object:
        name = text.lower().lstrip("@#")
        if parameter.type is Kind.attachment:
            data = bundled.table("sample.csv") if text == SAMPLE else Path(text).read_bytes()
            return Path(text).name, data
        if parameter.type is Kind.integer:
            if not text.removeprefix("-").isdecimal() or len(text) > 15:
                raise Mistyped(f"{parameter.name} takes a whole number.")
            return int(text)
        allowed: dict[Kind, dict[str, Any]] = {
            Kind.boolean: _FLAGS,
            Kind.user: self.seats,
            Kind.channel: self.channels,
        }
        among = allowed.get(
            parameter.type, {str(each.value): each.value for each in parameter.choices}
        )
        if among and name not in among:
            raise Mistyped(f"{parameter.name} takes one of: {', '.join(among)}.")
        return among.get(name, text)

    async def _slash(self, line: str) -> Any:
        command, options = typed.parse(line, self._commands)
        given = (each for each in command.parameters if each.name in options)
        values = {each.name: self._value(each, options[each.name]) for each in given}
        member = self.actor
        if self._place == "dm":
            return await member.user.slash(command.qualified_name, **values)
        return await member.slash(self.channels[self._place], command.qualified_name, **values)

    def _in_view(self) -> list[discord.Message]:
        """What this seat can see, latest first."""
        member = self.actor
        seen = [each for room in self.channels.values() for each in room.history(viewer=member)]
        return sorted(seen + _dms(member), key=lambda each: -each.id)

    async def _press(self, wanted: str) -> Any:
        member = self.actor
        for message in self._in_view():
            for label in terminal.labels(message):
                if wanted and label.lower().strip("◀ ").startswith(wanted.lower().strip("[]")):
                    actor = member if message.guild else member.user
                    return await actor.click(message, label=label)
        raise Mistyped(f"This seat can see no button called “{wanted}”.")

    def _blanks(self) -> list[str]:
        modal = self._form.modal if self._form else None
        return [each["component"]["custom_id"] for each in modal["components"]] if modal else []

    def _note_form(self, result: simcord.InteractionResult) -> None:
        self._form = result if result.modal else None
        if result.modal:
            blanks = " ".join(f"{name}:…" for name in self._blanks())
            print(f"  A form opens: {result.modal['title']}. Type: fill {blanks}")

    async def _fill(self, text: str) -> Any:
        if self._form is None:
            raise Mistyped("No form is open.")
        loose, values = typed.split_options(text, self._blanks())
        values = {self._blanks()[0]: loose} | values
        values = {name: each.replace("\\n", "\n") for name, each in values.items()}
        member = self.actor
        return await (member.user if self._place == "dm" else member).submit_modal(
            self._form, values
        )

    def _save(self, path: Path) -> None:
        latest = next((each for message in self._in_view() for each in message.attachments), None)
        if latest is None:
            raise Mistyped("This seat can see no attachment.")
        with path.open("xb") as file:
            file.write(self._env.backend.cdn.get(latest.url) or b"")
        print(f"  Saved {path}.")

    def news(self) -> list[tuple[discord.Message, str]]:
        """Each message that is new or changed since the last call, and where it is."""
        found = [
            (each, f"#{name}, seen only by {self._seat}" if each.flags.ephemeral else f"#{name}")
            for name, room in self.channels.items()
            for each in room.history(viewer=self.actor)
        ]
        for name, member in self.seats.items():
            found += [(each, f"DM to {name}") for each in _dms(member)]
        fresh = []
        for message, where in sorted(found, key=lambda pair: pair[0].id):
            content = [each.to_dict() for each in message.embeds]
            if self._drawn.get(message.id) != content:
                self._drawn[message.id] = content
                fresh.append((message, where))
        return fresh

    def draw_news(self, *, only_dms: bool = False) -> None:
        for message, where in self.news():
            if not (only_dms and message.guild):
                terminal.draw(message, where, self._names)
