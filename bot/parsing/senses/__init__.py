"""The words whose part depends on the rest of the question. Each module declares its senses as it is imported."""

from bot.parsing.senses import endings, games, measures, places, race, small_words, times
from bot.parsing.senses.word import settled

__all__ = ["endings", "games", "measures", "places", "race", "settled", "small_words", "times"]
