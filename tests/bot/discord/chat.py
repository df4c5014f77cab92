GAMES = b"Home,Away,Home Score,Away Score\nSharks,Owls,5,3\n"


async def say(member, channel, text, **more):
    """The bot's reply, or None."""
    await member.send(channel, text, **more)
    return channel.last_message if channel.last_message.author.bot else None


def words(message):
    embed = message.embeds[0]
    return f"{embed.title} {embed.description.replace('**', '')} {embed.footer.text or ''}"
