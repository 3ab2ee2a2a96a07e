"""All sending: cards become Discord messages here, and nowhere else."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

import aiohttp
import discord

from bot.cards.card import Button, Card, Form, PrivateCard, PublicCard
from bot.cards.layout import lay_out

log = logging.getLogger(__name__)

PREFIX = "dw"
PLACEHOLDER = "…"
SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
ALREADY_ACKNOWLEDGED = 40060
DEFER_AFTER = 1.5  # seconds, of the three that Discord allows
RETRY_PAUSES = (0.1, 0.5)


def custom_id(verb: str, game_id: int, arg: str = "") -> str:
    return f"{PREFIX}:{verb}:{game_id}:{arg}"


def is_hopeless(error: BaseException) -> bool:
    """Discord has refused, and would refuse again."""
    status = error.status if isinstance(error, discord.HTTPException) else 0
    return 400 <= status < 500 and status not in (401, 408, 429)


@lru_cache(maxsize=256)
def _view(buttons: tuple[Button, ...], game_id: int) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        name = custom_id(button.verb, game_id, button.arg)
        style = discord.ButtonStyle[button.style]
        view.add_item(discord.ui.Button(label=button.label, custom_id=name, style=style))
    # discord.py keeps no stopped view. `cogs.buttons` answers presses from the id alone.
    view.stop()
    return view


def _message(card: Card, game_id: int, files_as: str = "files") -> dict[str, Any]:
    page = lay_out(card)
    embed = discord.Embed(title=page.title or None, description=page.description or None)
    embed.colour = page.colour
    if page.footer:
        embed.set_footer(text=page.footer)
    files = [discord.File(io.BytesIO(each.data), each.name) for each in page.files]
    return {"embed": embed, "view": _view(card.buttons, game_id), files_as: files}


def _modal(form: Form, game_id: int) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=custom_id(form.verb, game_id))
    for blank in form.blanks:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=blank.name,
            style=discord.TextStyle.paragraph if blank.length > 100 else discord.TextStyle.short,
            placeholder=blank.hint or None,
            default=blank.filled or None,
            max_length=blank.length,
            required=blank.required,
        )
        modal.add_item(discord.ui.Label(text=blank.label, component=box))
    modal.stop()
    return modal


async def to_table(
    client: discord.Client, channel_id: int, card: PublicCard, game_id: int, nonce: str
) -> None:
    channel = client.get_partial_messageable(channel_id)
    await channel.send(nonce=nonce, **_message(card, game_id))


async def to_referee(
    client: discord.Client, user_id: int, card: Card, game_id: int, nonce: str | None = None
) -> None:
    channel = await client.create_dm(discord.Object(user_id))
    await channel.send(nonce=nonce, **_message(card, game_id))  # type: ignore[arg-type]


def open_to_all(channel: discord.TextChannel) -> bool:
    return channel.permissions_for(channel.guild.default_role).view_channel


async def to_alerts_channel(
    client: discord.Client, channel_id: int, card: Card, game_id: int, nonce: str
) -> bool:
    """False, with nothing sent, if the channel has gone or has been opened to everyone."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel) or open_to_all(channel):
        return False
    await channel.send(nonce=nonce, **_message(card, game_id))
    return True


class Responder:
    """Answers one interaction in time, and shows a private card to its caller alone."""

    def __init__(self, interaction: discord.Interaction, *, expect_public: bool) -> None:
        self._interaction, self._expect_public = interaction, expect_public
        self._answered = self._answered_elsewhere = False
        self._deferral: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    def _defer(self) -> None:
        response, private = self._interaction.response, not self._expect_public
        self._deferral = asyncio.create_task(
            self._try(lambda: response.defer(thinking=True, ephemeral=private))
        )

    async def _try(self, send: Callable[[], Awaitable[object]]) -> bool:
        """True once it is delivered. Each attempt builds its message anew, as files are used up."""
        for attempt, pause in enumerate((0, *RETRY_PAUSES)):
            if pause:
                await asyncio.sleep(pause)
            try:
                await send()
            except SEND_ERRORS as error:
                if getattr(error, "code", 0) == ALREADY_ACKNOWLEDGED:
                    self._answered_elsewhere = attempt == 0
                    return True
                log.warning("A reply to interaction %s failed: %s", self._interaction.id, error)
                if is_hopeless(error):
                    break
            else:
                return True
        return False

    async def send(self, card: Card | Form, game_id: int, *, in_place: bool = False) -> bool:
        """The answer. Once one has been delivered, any other is dropped."""
        self._timer.cancel()
        self._answered = self._answered or await self._answer(card, game_id, in_place)
        return self._answered

    async def _answer(self, card: Card | Form, game_id: int, in_place: bool) -> bool:
        if self._deferral and await self._deferral:
            card = card.instead if isinstance(card, Form) else card
            return self._answered_elsewhere or await self._after_deferring(card, game_id)
        response, private = self._interaction.response, isinstance(card, PrivateCard)
        if isinstance(card, Form):
            return await self._try(lambda: response.send_modal(_modal(card, game_id)))
        pressed = self._interaction.message
        if in_place and private and pressed and pressed.flags.ephemeral:
            return await self._try(
                lambda: response.edit_message(**_message(card, game_id, "attachments"))
            )
        return await self._try(
            lambda: response.send_message(ephemeral=private, **_message(card, game_id))
        )

    async def _after_deferring(self, card: Card, game_id: int) -> bool:
        edit = self._interaction.edit_original_response
        if isinstance(card, PublicCard) or not self._expect_public:
            return await self._try(lambda: edit(**_message(card, game_id, "attachments")))
        # The first message after a public defer is public whatever it asks, so spend it first.
        if not await self._try(lambda: edit(content=PLACEHOLDER)):
            return False
        sent = await self.whisper(card, game_id)
        await self._try(self._interaction.delete_original_response)
        return sent

    async def whisper(self, card: PrivateCard, game_id: int) -> bool:
        """A further private message. Call it only after `send` has succeeded."""
        if self._answered_elsewhere:
            return False
        send = self._interaction.followup.send
        return await self._try(lambda: send(ephemeral=True, **_message(card, game_id)))
