"""A Rime dictionary: a YAML header, then the word, its pinyin and its count, with tabs between."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TextIO

from jieba_newword import NewwordError, Result, Sink, hookimpl

EXTENSION = ".dict.yaml"


def check() -> None:
    if not find_spec("pypinyin"):
        raise NewwordError('the Rime format needs the extra "rime": pip install ".[rime]" in the project')


def write(result: Result, stream: TextIO) -> None:
    from pypinyin import lazy_pinyin

    file = Path(stream.name).name
    name = file.removesuffix(EXTENSION) if file.endswith(EXTENSION) else "newword"  # Rime finds a table by this name
    stream.write(f'---\nname: {json.dumps(name, ensure_ascii=False)}\nversion: "1"\nsort: by_weight\n...\n')
    for word, count in dict(zip(result.words, result.columns["count"].tolist(), strict=True)).items():
        syllables = lazy_pinyin(word, errors="ignore")
        if len(syllables) == len(word):  # a Latin letter or a digit has no pinyin to type it by
            stream.write(f"{word}\t{' '.join(syllables)}\t{count}\n")


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    yield Sink("rime", "a Rime input-method dictionary, with pinyin", write, extensions=(EXTENSION,), check=check)
