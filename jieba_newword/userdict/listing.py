"""From a result's rows to its entries."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress

import numpy as np

from ..arrays import Array, is_in
from ..corpus.corpus import Corpus
from ..corpus.spellings import find_uses
from ..lexicon.folding import fold_words
from ..lexicon.lexicon import Lexicon
from .calibration import calibrate_among
from .editions import editions_of, models_in
from .entries import Entries
from .file import UserDictionary
from .shields import shields_of
from .syntax import usable_tag
from .user_lists import UserLists

UNCONFIRMED = "which discovery did not confirm"


def entries_of(
    columns: Mapping[str, Array],
    corpus: Corpus,
    lexicon: Lexicon,
    own: UserDictionary | None,
    lists: UserLists,
    scripts_together: bool,
) -> Entries:
    """Keywords and hot words include what the user has already, and strings that rank without being words.

    With `scripts_together`, a row stands for its word in both scripts, and jieba needs each.
    """
    new, found = _marked(columns, "new"), _marked(columns, "found")
    own_models = models_in(own)
    sought = dict.fromkeys([*filter(new.__contains__, columns["word"]), *own_models])
    uses = find_uses(corpus, list(sought), lexicon if scripts_together else None)
    counts, rows = _spelled_counts(columns, uses.spellings)
    barred = _rejected_spellings(counts, lists, lexicon) | lists.known.intersection(rows)

    wanted = {word: count for word, count in counts.items() if rows.get(word, word) in new and word not in barred}
    unconfirmed = {word: UNCONFIRMED for word in wanted if rows.get(word, word) not in found}
    confirmed = {word: count for word, count in wanted.items() if word not in unconfirmed}
    doubted = set(map(str.lower, unconfirmed))

    def is_decided(name: str) -> bool:
        return name in lists.known or name.lower() in lists.blocked_in_lower_case or name.lower() in doubted

    words = {*confirmed, *own_models}
    every_edition = editions_of(words, uses.intrusions, lexicon.stock, is_decided)
    editions = {edition: word for edition, word in every_edition.items() if edition not in words}
    entries = calibrate_among(confirmed, editions, uses.intrusions, lexicon, own)

    written = [edition for edition in editions if edition in entries.frequencies]
    rows |= {edition: rows.get(editions[edition], editions[edition]) for edition in written}
    row_tags = own_models | (dict(zip(columns["word"], columns["tag"], strict=True)) if "tag" in columns else {})
    tags = {word: usable_tag(lists.tag_of(word) or row_tags.get(rows.get(word, word))) for word in [*counts, *written]}
    withheld = entries.withheld | unconfirmed
    shields = shields_of(entries, uses.intrusions)
    return replace(entries, withheld=withheld, tags=tags, rows=rows, editions=every_edition, shields=shields)


def _spelled_counts(
    columns: Mapping[str, Array], spellings: Mapping[str, Mapping[str, int]]
) -> tuple[dict[str, int], dict[str, str]]:
    """Each spelling's count, and the row's word for the further ones. jieba takes C位 and c位 for two words."""
    row_counts: dict[str, int] = defaultdict(int)
    for word, count in zip(columns["word"], columns["count"].tolist(), strict=True):
        row_counts[word] += count  # a word may have a row for each document or period
    counts: dict[str, int] = {}
    rows: dict[str, str] = {}
    for word in row_counts:
        spelled = spellings.get(word, {})
        counts[word] = min(row_counts[word], spelled.get(word, row_counts[word]))
        for spelling, count in spelled.items():
            if spelling not in row_counts:
                counts[spelling] = count
                rows[spelling] = word
    return counts, rows


def _rejected_spellings(spellings: Iterable[str], lists: UserLists, lexicon: Lexicon) -> set[str]:
    """Those that are listed only because another letter case or script of the word is accepted."""
    rejected = list(lists.blocked.intersection(spellings))
    if not rejected:
        return set()
    accepted = set(fold_words(lexicon, lists.accepted))
    return set(compress(rejected, is_in(fold_words(lexicon, rejected), accepted)))


def _marked(columns: Mapping[str, Array], name: str) -> set[str]:
    """The words that are true in a column, or all of them if there is no such column."""
    return set(columns["word"][np.asarray(columns[name], bool)] if name in columns else columns["word"])
