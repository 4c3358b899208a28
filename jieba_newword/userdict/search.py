"""A cut for a search index, which a longer dictionary only ever adds tokens to."""

from collections.abc import Iterator
from typing import Any

Token = tuple[str, int, int]
"""A word, with its start and its end in the text, as `jieba.tokenize` gives it."""
SHORTEST_HIDDEN = 4
"""jieba's search mode finds the words of two and three characters within a token, and no longer ones."""


def search_tokens(text: str, tokenizer: Any, stock: Any, hmm: bool) -> list[Token]:
    """The search tokens of both tokenizers and the long words within them, once each, in the order of the text."""
    tokens: set[Token] = set(tokenizer.tokenize(text, "search", hmm))
    frequencies = tokenizer.FREQ
    tokens |= {inner for word, start, _ in tokens for inner in _long_words_within(word, start, frequencies)}
    tokens.update(stock.tokenize(text, "search", hmm))
    return sorted(tokens, key=lambda token: token[1:])


def _long_words_within(word: str, offset: int, frequencies: dict[str, int]) -> Iterator[Token]:
    """A query for 循环神经网络 is one token, so a text with 双向循环神经网络 has to give it."""
    for start in range(len(word) - SHORTEST_HIDDEN + 1):
        for stop in range(start + SHORTEST_HIDDEN, len(word) + 1):
            inner = word[start:stop]
            if inner not in frequencies:  # not even the beginning of a word
                break
            if frequencies[inner]:
                yield inner, offset + start, offset + stop
