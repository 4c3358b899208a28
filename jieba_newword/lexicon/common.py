"""The frequent words of jieba's dictionary."""

from ..arrays import to_words
from .lexicon import Lexicon
from .spans import Spans


def common_words(lexicon: Lexicon, above: int) -> dict[str, int]:
    """The main dictionary's words whose frequency is over `above`, with that frequency."""
    words = Spans.of_lines(lexicon.word_text)
    frequencies = lexicon.stock.frequencies[words.entries(lexicon.stock)]
    frequent = frequencies > above
    return dict(zip(to_words(words.take(frequent).matrix()), frequencies[frequent].tolist(), strict=True))
