"""A pkuseg user dictionary: the word, a tab and a tag.

pkuseg forces every entry wherever it occurs, so pure Latin words, which would cut into longer ones, stay out.
"""

from collections.abc import Iterable, Iterator
from typing import TextIO

from jieba_newword import Result, Sink, hookimpl


def write(result: Result, stream: TextIO) -> None:
    entries = result.entries
    words = [word for word in entries.counts if not word.isascii()]
    safe = _without_overruns(words)
    stream.writelines(f"{word}\t{entries.tags[word]}\n" for word in words if word in safe)


def _without_overruns(words: Iterable[str]) -> set[str]:
    """Once pkuseg has matched an entry, it takes all that follows for as long as a longer entry might.

    With 沥干 and 沥干水分 it forces 沥干水. So an entry may extend another by one character, and by no more.
    """
    safe: set[str] = set()
    for word in sorted(words, key=len):
        extends_another = any(word[:length] in safe for length in range(1, len(word)))
        if not extends_another or word[:-1] in safe:
            safe.add(word)
    return safe


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("pkuseg", "a pkuseg user dictionary", write)
