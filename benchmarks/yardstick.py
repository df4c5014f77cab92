"""The bots to measure against. `floor` computes nothing, by any interface; `obvious` runs pandas for each command."""

import os
import sqlite3

import discord
import pandas as pd
from discord import app_commands
from discord.ext import commands

from data.bundle import TOTALS

CARD = {"Actual": ".500", "Linear": ".500", "Pythagorean": ".500"}
CHOICES = [f"Team number {number}" for number in range(25)]

db = sqlite3.connect(":memory:")
pd.read_csv(TOTALS).to_sql("totals", db, index=False)
intents = discord.Intents(guilds=True, messages=True, message_content=True)
bot = commands.Bot("!", intents=intents, allowed_mentions=discord.AllowedMentions.none())


def card(title: str, figures: dict[str, str]) -> tuple[discord.Embed, discord.ui.View]:
    embed, view = discord.Embed(title=title), discord.ui.View(timeout=None)
    for name, value in figures.items():
        embed.add_field(name=name, value=value)
    for label in ("Previous", "Next"):
        view.add_item(discord.ui.Button(label=label, custom_id=label))
    view.stop()
    return embed, view


@bot.command("floor")
async def by_prefix(ctx: commands.Context[commands.Bot]) -> None:
    embed, view = card("A team", CARD)
    await ctx.send(embed=embed, view=view)


@bot.tree.command(name="floor")
async def by_slash(interaction: discord.Interaction, team: str) -> None:
    embed, view = card("A team", CARD)
    await interaction.response.send_message(embed=embed, view=view)


@by_slash.autocomplete("team")
async def by_autocomplete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in CHOICES]


@bot.event
async def on_interaction(interaction: discord.Interaction) -> None:
    if interaction.type is discord.InteractionType.component:
        embed, view = card("A team", CARD)
        await interaction.response.edit_message(embed=embed, view=view)


@bot.command()
async def obvious(ctx: commands.Context[commands.Bot], code: str, year: int) -> None:
    season = pd.read_sql("select * from totals where league = 'mlb' and season = ?", db, params=(year,))
    season["Actual"] = season.wins / (season.wins + season.losses)
    season["Linear"] = 0.5 + 0.000683 * (season.scored - season.allowed)
    season["Pythagorean"] = season.scored**2 / (season.scored**2 + season.allowed**2)
    team = season[season.code == code].iloc[0]
    embed, view = card(team.nickname, {name: f"{team[name]:.3f}" for name in CARD})
    await ctx.send(embed=embed, view=view)


@bot.event
async def setup_hook() -> None:
    await bot.tree.sync()


if __name__ == "__main__":
    bot.run(os.environ["DISCORD_TOKEN"])
