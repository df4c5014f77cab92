from bot.engine.command import TEAM, command
from bot.engine.context import Ask
from bot.lookup.teams import favorite, find_team
from bot.parsing.parse import scan
from bot.replies.reply import Button, Reply
from core.errors import Refusal
from data.servers import preferences


@command(
    "favorite",
    "Your own team, for when you name none",
    examples=["favorite NYY", "favorite none"],
    options=[TEAM],
    section="server",
    aliases=["favourite", "fav"],
)
def favorite_(ask: Ask) -> Reply:
    """A bare `!xwin` is then about it, and so is `me`, as in `!need 90 wins me`. `none` deletes it."""
    text = ask.text.strip().lower()
    if text in ("none", "off", "clear", "forget", "remove"):
        with ask.change() as db:
            preferences.forget_favorites(db, ask.request.user)
        ask.store.servers.scrub()
        return Reply("Favorite", "Forgotten. Nothing is stored about you now.")
    if not text and not favorite(ask):
        raise Refusal("You have no favorite yet. Set one: `!favorite NYY`.")
    found = find_team(ask, scan(ask.text, ask.names, ()), lambda fit: f"favorite {fit.handle}")
    league, club = found.season.league, found.team.club
    if text:
        with ask.change() as db:
            preferences.save_favorite(
                db, ask.request.user, ask.request.server, (league.key, club.franchise), league.own
            )
    buttons = [Button("Their season", f"xwin {found.fit.handle}"), *found.others]
    return Reply("Favorite", f"Your team: {club.name} ({league.name}). A bare `!xwin` is about them.", buttons=buttons)
