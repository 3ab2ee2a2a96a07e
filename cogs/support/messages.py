"""A card or a form, as the arguments that discord.py sends."""

import io
from functools import cached_property, lru_cache
from typing import Any

import discord

from bot.cards.parts import marks, pings
from bot.cards.parts.card import Button, Card, Form, Menu
from bot.cards.parts.layout import lay_out
from bot.rules.text import shortened

PREFIX = "dw"
MENU = "menu"  # in place of an argument, so that a button with the same verb has another id
MOST_CHOICES = 25
CHOICE_LENGTH = 100
ALT_LENGTH = 1024


def custom_id(verb: str, game_id: int, arg: str = "") -> str:
    return f"{PREFIX}:{verb}:{game_id}:{arg}"


def _unformatted(text: str, most: int) -> str:
    return shortened(marks.plain(text), most)


def _select(menu: Menu, game_id: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(label=_unformatted(each.label, CHOICE_LENGTH), value=each.value)
        for each in menu.choices[:MOST_CHOICES]
    ]
    return discord.ui.Select(
        custom_id=custom_id(menu.verb, game_id, MENU),
        placeholder=_unformatted(menu.hint, CHOICE_LENGTH),
        options=options,
    )


class _FixedView(discord.ui.View):
    """Once sent it never changes, and the same one goes with many cards."""

    @cached_property
    def _payload(self) -> list[dict[str, Any]]:
        return super().to_components()

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload


@lru_cache(maxsize=256)
def _view(buttons: tuple[Button, ...], menu: Menu | None, game_id: int) -> discord.ui.View:
    view = _FixedView(timeout=None)
    if menu and menu.choices:
        view.add_item(_select(menu, game_id))
    for button in buttons:
        name = custom_id(button.verb, game_id, button.arg)
        style = discord.ButtonStyle[button.style]
        view.add_item(discord.ui.Button(label=button.label, custom_id=name, style=style))
    # discord.py keeps no stopped view. `cogs.buttons` answers presses from the id alone.
    view.stop()
    return view


def ping(card: Card) -> dict[str, Any]:
    """A mention notifies only from a message's content, and only if it is allowed by name."""
    if not card.ping:
        return {}
    users = [discord.Object(each) for each in pings.named_in(card.ping)]
    allowed = discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)
    return {"content": marks.markdown(card.ping), "allowed_mentions": allowed}


def message(card: Card, game_id: int, files_as: str = "files") -> dict[str, Any]:
    page = lay_out(card)
    embed = discord.Embed(title=page.title or None, description=page.description or None)
    embed.colour = page.colour
    if page.footer:
        embed.set_footer(text=page.footer)
    files = [discord.File(io.BytesIO(each.data), each.name) for each in page.files]
    if picture := card.picture:
        alt = _unformatted(picture.alt, ALT_LENGTH)
        files.append(discord.File(io.BytesIO(picture.data), picture.name, description=alt))
        embed.set_image(url=f"attachment://{picture.name}")
    view = _view(card.buttons, card.menu, game_id)
    return {"embed": embed, "view": view, files_as: files, **ping(card)}


def modal(form: Form, game_id: int) -> discord.ui.Modal:
    shown = discord.ui.Modal(title=form.title, custom_id=custom_id(form.verb, game_id, form.arg))
    for blank in form.blanks:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=blank.name,
            style=discord.TextStyle.paragraph if blank.length > 100 else discord.TextStyle.short,
            placeholder=blank.hint or None,
            default=blank.filled or None,
            max_length=blank.length,
            required=blank.required,
        )
        shown.add_item(discord.ui.Label(text=blank.label, component=box))
    shown.stop()
    return shown
