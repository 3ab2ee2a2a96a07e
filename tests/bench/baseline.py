"""A stateless discord.py bot that answers `/door kick` with an embed and three buttons."""

import discord
from discord import app_commands


def run(token):
    client = discord.Client(intents=discord.Intents(guilds=True))
    door = app_commands.Group(name="door", description="Doors")
    app_commands.CommandTree(client).add_command(door)

    @door.command(description="Kick")
    async def kick(interaction: discord.Interaction, character: str):
        embed = discord.Embed(title="Kick · Oak", description=f"{character} kicks.", colour=1)
        view = discord.ui.View(timeout=None)
        for label in ("Kick", "Open", "Listen"):
            view.add_item(discord.ui.Button(label=label, custom_id=label))
        view.stop()
        await interaction.response.send_message(embed=embed, view=view)

    client.run(token, log_handler=None)
