"""The words to cut the windows with: their finds, the titles that they mark, and the names in their hashtags."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

import numpy as np

from ..arrays import Array, lengths_of, objects, to_matrix, to_text
from ..corpus.lines import Lines, Shard
from ..lexicon.passages import Passages
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.glossary import Find, mine_finds

TITLE = re.compile(r"《([^\W_]{2,12}?)\s?\d*[》：:]")
"""Without a sequel's number or a subtitle."""
HASHTAG = re.compile(r"\n#([^#\n]{2,32})#(?=\n)")
"""Cleaning gives each a line of its own."""
SHORT_NAME = re.compile(r"[^\W\d_]{2,4}")
"""A hashtag that may be taken whole. A longer one is mostly a sentence."""
MOST_READ = 2000
NAMES = ("PER", "LOC", "ORG", "nr", "ns", "nt", "nw", "nz")
GRAMMAR = ("c", "d", "m", "p", "q", "r", "t", "u", "xc", "TIME")
"""Both are among the tagger's kinds of word."""


def find_names(run: Run, with_hashtags: Lines) -> dict[str, Find]:
    """They are filtered before the cut, so that the words within a phrase come out."""
    mined = mine_finds(run)
    finds = _kept(run, mined, "find")
    if run.settings.threshold is not None:  # then it is the only judge
        return finds
    dropped = Counter({word: find.count for word, find in mined.items() if word not in finds and find.tag == "nr"})
    names = _names_in(run, _marked(run, with_hashtags, HASHTAG) + dropped)
    marked = _marked(run, run.lines, TITLE) + Counter({name: names[name] for name in names if name not in dropped})
    titles = {title: Find(count, confirmed=False) for title, count in marked.items()}
    return _kept(run, titles, "title") | finds


def filtered(run: Run, words: Array, counts: Array, tags: Array, origin: str) -> Array:
    """The words that the filters of a window keep. Their `origin` is find, title, guess or known."""
    table = Table(run, {"word": words, "count": counts, "tag": tags, "origin": np.full(len(words), origin, object)})
    for chosen in run.plan.filters_of("window"):
        table = Ledger().apply(chosen, table)
    return table["word"]


def _kept(run: Run, finds: Mapping[str, Find], origin: str) -> dict[str, Find]:
    counts = np.array([find.count for find in finds.values()], np.int64)
    tags = objects([find.tag for find in finds.values()])
    return {word: finds[word] for word in filtered(run, objects(list(finds)), counts, tags, origin)}


def _names_in(run: Run, strings: Counter[str]) -> Counter[str]:
    """The names in what discovery cannot part: a hashtag, which it sees once, or an inseparable couple.

    A short one may be a name itself. Those that share a name, as 杨幂官宣 and 杨幂生日 do, give way to it.
    """
    readings = _read(run, [string for string, count in strings.most_common(MOST_READ) if count > 1])
    names = Counter[str]()
    for string, words in readings.items():
        names.update({word: strings[string] for word, kind in words if _is_name(word, kind)})
    for string, words in readings.items():
        is_parted = any(kind in GRAMMAR or names[word] > strings[string] for word, kind in words)
        if SHORT_NAME.fullmatch(string) and not is_parted:
            names[string] = strings[string]
    return names


def _read(run: Run, strings: list[str]) -> dict[str, list[tuple[str, str]]]:
    """Each string's words, with their kinds. Without the tagger it has none."""
    if not strings or not run.settings.has_tagger:
        return {string: [] for string in strings}
    text = to_matrix(strings)
    passages = Passages(text, np.zeros(len(text), int), lengths_of(text))
    return dict(zip(strings, passages.tagged(run.lexicon), strict=True))


def _is_name(word: str, kind: str) -> bool:
    return kind in NAMES and len(word) > 1 and word.isalnum()


def _marked(run: Run, lines: Lines, pattern: re.Pattern[str]) -> Counter[str]:
    counts = Counter[str]()
    for found in run.workspace.map("finding titles", partial(_matches, pattern), lines.shards):
        counts.update(found)
    return counts


def _matches(pattern: re.Pattern[str], shard: Shard) -> Counter[str]:
    return Counter(pattern.findall(to_text(shard.text())))
