"""From a result's rows to its entries."""

from collections.abc import Mapping
from dataclasses import replace

from ..arrays import Array
from ..corpus.corpus import Corpus
from ..corpus.spellings import spellings
from ..lexicon.lexicon import Lexicon
from .calibration import calibrate
from .entries import Entries
from .file import UserDictionary
from .syntax import usable_tag


def entries_of(columns: Mapping[str, Array], corpus: Corpus, lexicon: Lexicon, own: UserDictionary | None) -> Entries:
    """jieba matches letters exactly, so a row gives an entry for each of its spellings: C位 and c位."""
    words = columns["word"]
    row_counts: dict[str, int] = dict(zip(words, columns["count"].tolist(), strict=True))
    row_tags = dict(zip(words, columns["tag"], strict=True)) if "tag" in columns else {}
    counts: dict[str, int] = {}
    rows: dict[str, str] = {}
    for word, found in zip(row_counts, spellings(corpus, list(row_counts)), strict=True):
        counts[word] = found.get(word, row_counts[word])
        for spelling, count in found.items():
            if spelling not in row_counts:
                counts[spelling] = count
                rows[spelling] = word
    tags = {word: usable_tag(row_tags.get(rows.get(word, word))) for word in counts}

    # Keywords and hot words include what the user has already.
    new_rows = set(words[columns["new"]] if "new" in columns and len(words) else words)
    new = {word: count for word, count in counts.items() if rows.get(word, word) in new_rows}
    return replace(calibrate(new, corpus, lexicon, own), counts=counts, tags=tags, rows=rows)
