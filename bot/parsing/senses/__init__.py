"""The words whose part depends on the rest of the question. Each module declares its senses as it is imported."""

from bot.parsing.senses import endings, measures, places, race, small_words, times
from bot.parsing.senses.word import settled

__all__ = ["endings", "measures", "places", "race", "settled", "small_words", "times"]
