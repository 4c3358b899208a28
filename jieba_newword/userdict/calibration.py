"""From found words to entries that stock jieba really cuts whole, and that harm nothing else."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import numpy as np

from ..arrays import Array, to_matrix, to_words
from ..corpus.corpus import Corpus
from ..corpus.spellings import Intrusion, find_uses
from ..corpus.strings import Finder
from ..kernels.route import LONGEST_WORD
from ..lexicon.dictionary import Dictionary
from ..lexicon.lexicon import Lexicon
from ..lexicon.spans import Spans
from .entries import Entries
from .file import UserDictionary
from .loading import MODEST, least_winning, load
from .syntax import COMMENT, DEFAULT_TAG, TEXT_BREAK, is_pure_latin

KNOWN = "already known"
UNJOINABLE = "with characters that jieba never joins"
PURE_LATIN = "Latin, which jieba keeps whole anyway"
BREAKS_LATIN = "would break a Latin word in this text"
BREAKS_KNOWN = "would break a known word"


def calibrate(counts: Mapping[str, int], corpus: Corpus, lexicon: Lexicon) -> Entries:
    """Entries for words with these counts in the corpus.

    An entry's frequency is its count, up to 1,000, unless it needs more to win or less to spare a known word.
    """
    uses = find_uses(corpus, [word for word in counts if not is_pure_latin(word)])
    return calibrate_among(counts, {}, uses.intrusions, lexicon, own=None)


def calibrate_among(
    counts: Mapping[str, int],
    editions: Mapping[str, str],
    intrusions: Collection[Intrusion],
    lexicon: Lexicon,
    own: UserDictionary | None,
) -> Entries:
    """As `calibrate`, for a caller that has been through the text already. An edition is written only with its word.

    jieba will load the user's `own` file before these entries.
    """
    base = lexicon.stock
    known = [Spans.of_lines(lexicon.word_text)]
    if own:
        loaded = load(own, lexicon)
        base = loaded.dictionary
        known.append(loaded.words)
    own_words = own.words if own else ()
    new = [word for word in counts if word not in own_words]
    withheld = {word: reason for word in new if (reason := _unfit(word, lexicon))}
    fit = {word: counts[word] for word in new if word not in withheld}
    fit_editions = {
        edition: word
        for edition, word in editions.items()
        if (word in fit or word in own_words) and edition not in own_words and not _unfit(edition, lexicon)
    }
    plain_tags = dict.fromkeys(counts, DEFAULT_TAG)
    if not fit and not fit_editions:
        return Entries({}, withheld, dict(counts), plain_tags, base)

    trial = _Trial(fit | dict.fromkeys(fit_editions, 1), base, lexicon.stock.total)
    _spare(trial, _words_at_risk(known, trial.matrix, base))
    _keep_latin_whole(trial, intrusions, fit_editions)
    _drop_idle_editions(trial, intrusions, fit_editions)
    withheld |= {word: reason for word, reason in trial.withheld.items() if word in fit}
    return Entries(trial.frequencies(), withheld, dict(counts), plain_tags, trial.dictionary)


def _unfit(word: str, lexicon: Lexicon) -> str | None:
    if lexicon.known.exists(word):
        return KNOWN
    if is_pure_latin(word):
        return PURE_LATIN
    if TEXT_BREAK.search(word) or COMMENT.match(word) or not 2 <= len(word) <= LONGEST_WORD:
        return UNJOINABLE
    return None


class _Trial:
    """A dictionary with the new words in it, in which each of them always wins against its own pieces."""

    def __init__(self, counts: Mapping[str, int], base: Dictionary, least_total: int) -> None:
        self.words = list(counts)
        self.row_of = {word: row for row, word in enumerate(self.words)}
        self.matrix = to_matrix(self.words)
        self.withheld: dict[str, str] = {}
        self.wanted = np.clip(list(counts.values()), 1, MODEST)
        """The frequency that each word gets unless it needs more, or 0 if it is withheld."""
        self.dictionary = base.plus(self.words, self.wanted)
        self.entries = self.dictionary.entries(self.matrix)
        self._least_total = least_total
        self._settle()

    def frequencies(self) -> dict[str, int]:
        settled = self.dictionary.frequencies[self.entries].tolist()
        return {word: frequency for word, frequency in zip(self.words, settled, strict=True) if frequency}

    def rows(self, words: Iterable[str]) -> Array:
        return np.array([self.row_of[word] for word in words], np.int64)

    def withhold(self, rows: Array, reason: str) -> None:
        self.withheld |= {self.words[row]: reason for row in rows}
        self.want(rows, 0)

    def want(self, rows: Array, frequencies: Array | int) -> None:
        if len(rows):
            self.wanted[rows] = frequencies
            self._settle()

    def _settle(self) -> None:
        """Raise the frequencies until every word wins, whichever of the others are loaded with it.

        The worst case has every rival entry, and the least total: a smaller total favours a split.
        """
        frequencies = self.wanted.copy()
        listed = np.flatnonzero(frequencies)
        while True:
            self.dictionary = self.dictionary.reweighed_in_place(self.entries, frequencies)
            worst_case = replace(self.dictionary, total=self._least_total)
            needed = least_winning(worst_case, self.matrix[listed])
            if (needed <= frequencies[listed]).all():
                return
            frequencies[listed] = np.maximum(frequencies[listed], needed)


def _keep_latin_whole(trial: _Trial, intrusions: Collection[Intrusion], editions: Mapping[str, str]) -> None:
    """jieba matches an entry inside a run of letters too: B站 would cut USB站 into US and B站.

    Once an entry is withheld, a shorter one may win in its place. An edition is withheld with its word.
    """
    suspects = [intrusion for intrusion in intrusions if intrusion.word in trial.row_of]
    rows = trial.rows(suspect.word for suspect in suspects)
    of_new_words = {edition: word for edition, word in editions.items() if word in trial.row_of}
    edition_rows = trial.rows(of_new_words)
    extended_rows = trial.rows(of_new_words.values())
    while True:
        trial.want(edition_rows[trial.wanted[extended_rows] == 0], 0)
        winners = _entries_cut_at(suspects, trial.dictionary)
        breaks = (winners == trial.entries[rows]) & (trial.wanted[rows] > 0)  # the HMM may join a withheld word
        if not breaks.any():
            return
        trial.withhold(np.unique(rows[breaks]), BREAKS_LATIN)


def _drop_idle_editions(trial: _Trial, intrusions: Collection[Intrusion], editions: Mapping[str, str]) -> None:
    """An edition is not needed where a longer entry always covers it, as 红米10X does 米10X."""
    extended = set(editions.values())
    places = [intrusion for intrusion in intrusions if intrusion.word in extended]
    winners = _entries_cut_at(places, trial.dictionary)
    rows = trial.rows(editions)
    trial.want(rows[~np.isin(trial.entries[rows], winners)], 0)


def _entries_cut_at(intrusions: list[Intrusion], dictionary: Dictionary) -> Array:
    """For each intrusion, the entry of the token that starts where its word does, or -1."""
    passages = Spans.of_words(["".join(intrusion) for intrusion in intrusions])
    starts = passages.starts + np.array([len(intrusion.before) for intrusion in intrusions], np.int64)
    tokens = Spans.of_tokens(passages.text, dictionary)
    entry_starting = np.full(len(passages.text), -1)
    entry_starting[tokens.starts] = tokens.entries(dictionary)
    entries: Array = entry_starting[starts]
    return entries


def _words_at_risk(known: list[Spans], new_words: Array, base: Dictionary) -> Spans:
    """The known words that hold a new word, and that were whole without it."""
    finder = Finder(new_words)
    holders: list[str] = []
    for words in known:
        _, places = finder.find(words.text)
        holding = words.take(np.unique(words.holding(places)))
        holders += to_words(holding.take(holding.lengths <= LONGEST_WORD).matrix()).tolist()
    at_risk = Spans.of_words(holders)
    return at_risk.take(~at_risk.are_split(base))


def _spare(trial: _Trial, at_risk: Spans) -> None:
    """Lower the entries that break these words, and withhold those that do so at their least frequency."""
    while True:
        broken = at_risk.take(at_risk.are_split(trial.dictionary))
        pieces = trial.dictionary.split(broken.matrix()).entries
        guilty = np.flatnonzero(np.isin(trial.entries, pieces) & (trial.wanted > 0))
        if not len(guilty):
            return
        at_least = trial.wanted[guilty] == 1
        trial.withheld |= {trial.words[row]: BREAKS_KNOWN for row in guilty[at_least]}
        trial.want(guilty, np.where(at_least, 0, 1))
