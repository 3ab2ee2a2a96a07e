"""Buttons and forms. Each carries all that it needs in its id, so it works after any restart.

An id is `dw:verb:game:argument`, and the verb may be followed by a stamp (see `stamps`).
Posted messages keep their ids for good, so no verb may be removed or change its meaning.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import discord
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import party as party_cards
from bot.cards import refusals
from bot.cards.parts.card import File
from bot.game.admin import privacy, start_and_delete
from bot.game.core.request import Call, Reply, UseCase
from bot.game.player import door_acts, help_topics, own_figures, party_acts
from bot.game.referee import door_edits, importing, inbox, scene_and_time
from bot.rules.refusal import Refusal
from cogs.support import sending
from cogs.support.dispatch import Desk, explain

Options = dict[str, object]


class Verb(NamedTuple):
    use_case: UseCase
    options: Callable[[str], Options] = lambda arg: {}
    in_place: bool = False  # the answer replaces the private message that was pressed


def _at_door(use_case: UseCase) -> Verb:
    return Verb(use_case, lambda arg: {"door": arg})


def _on_alert(use_case: UseCase) -> Verb:
    return Verb(use_case, lambda arg: {"alert": int(arg)})


def _page(arg: str) -> Options:
    page, _, area = arg.partition(":")
    return {"page": int(page)} | ({"area": area} if area else {})


def _chop(arg: str) -> Options:
    initial, times, who, door = arg.split(":", 3)
    weapon = "battle-axe" if initial == "b" else "axe"
    return {"weapon": weapon, "times": int(times), "who": who, "door": door}


VERBS = {
    **{
        move: _at_door(door_acts.strike.given(move=move))
        for move in ("kick", "bash", "run", "ram", "force", "lift", "bend")
    },
    "axe": Verb(door_acts.chop_with_another_axe, _chop),
    "open": _at_door(door_acts.open_door),
    "close": _at_door(door_acts.close),
    "clear": _at_door(door_acts.clear),
    "listen": _at_door(door_acts.listen),
    "look": _at_door(door_acts.look),
    "spike": _at_door(door_acts.spike.given(position="open")),
    "go": _at_door(party_acts.move),
    "search": Verb(party_acts.search),
    "rest": Verb(party_acts.rest.given(if_needed=True)),
    "next": Verb(door_acts.next_door),
    "newcomer": Verb(own_figures.offer_form),
    "rejoin": Verb(own_figures.offer_form, lambda arg: {"typed": arg}),
    "scene": Verb(
        scene_and_time.scene.given(confirm=True), lambda arg: {"area": arg}, in_place=True
    ),
    "announce": _on_alert(inbox.announce),
    "yes": _on_alert(inbox.answer.given(works=True)),
    "no": _on_alert(inbox.answer.given(works=False)),
    "resume": Verb(scene_and_time.resume),
    "doors": Verb(door_acts.list_known, _page, in_place=True),
    "keyed": Verb(door_edits.list_all, _page, in_place=True),
    "inbox": Verb(inbox.read, _page, in_place=True),
    "help": Verb(help_topics.show, lambda arg: {"topic": arg}, in_place=True),
    "import": Verb(importing.apply, lambda arg: {"ticket": arg}, in_place=True),
    "discard": Verb(importing.discard, lambda arg: {"ticket": arg}, in_place=True),
    "delete": Verb(start_and_delete.delete.given(confirm=True)),
    "forget": Verb(privacy.forget.given(confirm=True), in_place=True),
    "cancel": Verb(help_topics.cancel, in_place=True),
}
FORMS = {
    "join": own_figures.add_from_form,
    "paste": importing.preview,
    "table": scene_and_time.wandering_table,
}
OLD_BUTTON = help_topics.refusing("old_button")


def _offering_a_figure(door: object, refusal: Refusal, game_id: int) -> Reply:
    if refusal.reason == "no_figure":
        return Reply(replace(party_cards.NEWCOMER_FORM, arg=str(door)), game_id)
    return explain(refusal, game_id)


def _returning(typed: dict[str, str], refusal: Refusal, game_id: int) -> Reply:
    """A form closes when it is sent, so a long text that is refused goes back as a file."""
    text = max(typed.values(), key=len, default="")
    file = File("what-you-typed.txt", text.encode()) if "\n" in text or len(text) > 100 else None
    return Reply(replace(refusals.card(refusal), file=file), game_id)


def _offering_it_again(typed: dict[str, str], refusal: Refusal, game_id: int) -> Reply:
    return Reply(replace(refusals.card(refusal), buttons=(party_cards.form_again(typed),)), game_id)


def _stamped(use_case: UseCase, stamp: str) -> UseCase:
    async def run(call: Call, **options: object) -> Reply:
        return await use_case.run(Call(call.warden, call.caller._replace(stamp=stamp)), **options)

    return UseCase(run, use_case.public)


def _filled(components: Iterable[Any]) -> Iterator[tuple[str, str]]:
    for outer in components:
        for each in outer.get("components") or [outer["component"]]:
            yield each["custom_id"], each.get("value") or ""


class Buttons(commands.Cog):
    def __init__(self, bot: commands.Bot, desk: Desk) -> None:
        self._desk = desk

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if "custom_id" not in data:
            return
        prefix, name, game, arg = [*data["custom_id"].split(":", 3), "", "", ""][:4]
        name, _, stamp = name.partition(".")
        ours = prefix == sending.PREFIX and game.isdecimal()
        serve = partial(self._desk.serve, interaction, game_id=int(game) if ours else 0)
        if ours and interaction.type is discord.InteractionType.modal_submit and name in FORMS:
            typed = dict(_filled(data["components"]))
            refused = partial(_offering_it_again if name == "join" else _returning, typed)
            await serve(FORMS[name], typed | ({"door": arg} if arg else {}), refused=refused)
        elif ours and (verb := VERBS.get(name)):
            options = verb.options((data.get("values") or [arg])[0])  # a menu sends its choice
            refused = partial(_offering_a_figure, options.get("door", ""))
            use_case = _stamped(verb.use_case, stamp)
            await serve(use_case, options, in_place=verb.in_place, refused=refused)
        else:
            await serve(OLD_BUTTON, {})
