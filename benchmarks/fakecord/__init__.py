"""A black-box stand-in for Discord (REST + gateway on 127.0.0.1) that runs any discord.py bot as a subprocess.

    async with FakeCord([sys.executable, "bot.py"]) as cord:
        reply = await cord.say("!xwin NYY 2013")

Guilds, channels and users are small indexes; ``guild=None`` is a DM; user 0 owns the guilds and the application.
Not modelled: rate limits, permission enforcement, threads, reactions, modals, voice, gateway compression.
"""
