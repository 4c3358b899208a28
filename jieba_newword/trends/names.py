"""The words to cut the windows with: their finds, the titles that they mark, and the names in their hashtags."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

import numpy as np

from ..arrays import Array, lengths_of, objects, to_matrix, to_text
from ..corpus.lines import Lines, Shard
from ..lexicon.spans import Passages
from ..pipeline.ledger import Ledger
from ..pipeline.run import Run
from ..pipeline.table import Table
from ..topics.glossary import Find, mine_finds

TITLE = re.compile(r"《([^\W_]{2,12}?)\s?\d*[》：:]")
"""Without a sequel's number or a subtitle."""
HASHTAG = re.compile(r"\n#([^#\n]{2,32})#(?=\n)")
"""Cleaning gives each a line of its own."""
SHORT_NAME = re.compile(r"[^\W_]{2,4}")
"""A hashtag that is taken whole. A longer one is mostly a sentence."""
MOST_READ = 2000
NAMES = ("PER", "LOC", "ORG", "nr", "ns", "nt", "nw", "nz")
"""Among the tagger's kinds of word."""


def find_names(run: Run, with_hashtags: Lines) -> dict[str, Find]:
    """They are filtered before the cut, so that the words within a phrase come out."""
    mined = mine_finds(run)
    finds = _kept(run, mined, "find")
    if run.settings.threshold is not None:  # then it is the only judge
        return finds
    dropped = Counter({word: find.count for word, find in mined.items() if word not in finds and find.tag == "nr"})
    hashtags = _marked(run, with_hashtags, HASHTAG)
    short = Counter({text: count for text, count in hashtags.items() if SHORT_NAME.fullmatch(text)})
    names = _names_in(run, hashtags - short + dropped) + short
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
    """The names in what discovery cannot part: a hashtag, which it sees once, or an inseparable couple."""
    used = [(string, count) for string, count in strings.most_common(MOST_READ) if count > 1]
    names = Counter[str]()
    if used and run.settings.has_tagger:
        text = to_matrix([string for string, _ in used])
        passages = Passages(text, np.zeros(len(text), int), lengths_of(text))
        for words, (_, count) in zip(passages.tagged(run.lexicon), used, strict=True):
            names.update({word: count for word, kind in words if kind in NAMES and len(word) > 1 and word.isalnum()})
    return names


def _marked(run: Run, lines: Lines, pattern: re.Pattern[str]) -> Counter[str]:
    counts = Counter[str]()
    for found in run.workspace.map("finding titles", partial(_matches, pattern), lines.shards):
        counts.update(found)
    return counts


def _matches(pattern: re.Pattern[str], shard: Shard) -> Counter[str]:
    return Counter(pattern.findall(to_text(shard.text())))
