"""Slang, brands and titles, and loose phrases too, planted in ordinary text in the place of words of the same kind.

The tagger is older than most slang, and splits it. Slang is rare in the other sources, so without these examples the
model would believe the tagger even where the counts plainly say otherwise. The phrases keep it from believing the
counts alone. The list is model-written.
"""

import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from jieba_newword import Array, to_matrix
from jieba_newword.kernels.cut import ROUTE
from jieba_newword.lexicon.lexicon import load_lexicon
from jieba_newword.lexicon.spans import Spans

COINAGES = Path(__file__).with_name("coinages.tsv")
FEWEST, MOST = 3, 120
"""Occurrences of one word. Low counts are the likeliest."""
TOKENS_A_WORD = 200
TITLE_SHARE, LEAST_MARKED = 0.1, 0.15
"""Any phrase can be a title. Writers put it between title marks in some share of its places."""
CROSSED_WORDS, CROSSED_COUNTS, CROSSED_SHARES = 80, (4, 16), (0.3, 0.8)
"""How many words a text gets that jieba cuts across, how often each occurs, and in what share of its places."""
TRIED_PLACES = 2000


def planted(text: str, seed: str) -> tuple[str, dict[str, str]]:
    """The new text, and the words that were planted with their labels."""
    chance = random.Random(seed)
    dictionary = load_lexicon().stock
    tokens = dictionary.tokens(text)
    places: dict[str, list[int]] = defaultdict(list)
    for place, token in enumerate(tokens):
        places[token].append(place)
    hosts = [token for token in places if len(token) > 1 and len(places[token]) >= FEWEST]
    chance.shuffle(hosts)
    by_tag: dict[str, list[str]] = defaultdict(list)
    for host, tag in zip(hosts, dictionary.tags[dictionary.entries(to_matrix(hosts))], strict=True):
        by_tag[dictionary.tag_names[tag]].append(host)

    written = coinages()
    words = {}
    for word in chance.sample(sorted(written), min(len(written), len(tokens) // TOKENS_A_WORD)):
        wanted = round(FEWEST * (MOST / FEWEST) ** chance.random() ** 2)
        host_tag, label = written[word]
        free = by_tag[host_tag] or by_tag["n"]
        taken: list[int] = []
        while free and len(taken) < wanted:
            taken += places[free.pop()]
        taken = chance.sample(taken, min(wanted, len(taken)))
        is_title = chance.random() < TITLE_SHARE
        marked = len(taken) * chance.uniform(LEAST_MARKED, 1) if is_title else 0
        for turn, place in enumerate(taken):
            tokens[place] = f"《{word}》" if turn < marked else word
            words[word] = "n" if is_title else label
    return "".join(tokens), words


def crossed(text: str, seed: str) -> tuple[str, dict[str, str]]:
    """The same for nouns that often make a known word with the next character, as 剧本杀 does in 剧本杀死了悬念.

    A fragment does that too, but mostly with one character.
    """
    chance = random.Random(seed)
    dictionary = load_lexicon().stock
    tokens = dictionary.tokens(text)
    tags = dictionary.tags[dictionary.entries(to_matrix(tokens[:-2]))]
    nouns = np.flatnonzero(tags == dictionary.tag_names.index("n")).tolist()
    sequels = {place: "".join(tokens[place + 1 : place + 3]).replace("\n", " ") for place in nouns}
    names = sorted(word for word, (_, label) in coinages().items() if label == "n")
    words = chance.sample(names, CROSSED_WORDS)
    for word in words:
        places = np.array(chance.sample(sorted(sequels), TRIED_PLACES))
        across = _are_cut_across(word, [sequels[place] for place in places])
        wanted = chance.randint(*CROSSED_COUNTS)
        hard = places[across][: round(wanted * chance.uniform(*CROSSED_SHARES))]
        easy = places[~across][: wanted - len(hard)]
        for place in (*hard, *easy):
            tokens[place] = word
            del sequels[place]
    return "".join(tokens), dict.fromkeys(words, "n")


def _are_cut_across(word: str, sequels: list[str]) -> Array:
    """Whether the dictionary's path steps over the word's end, before each sequel."""
    lines = Spans.of_words([word + sequel for sequel in sequels])
    marks = load_lexicon().stock.cut(lines.text)
    return (marks[lines.starts + len(word)] & ROUTE) == 0


def coinages() -> dict[str, tuple[str, str]]:
    """Each word with the tag of those that it may replace, and its label."""
    rows = (line.split("\t") for line in COINAGES.read_text(encoding="utf-8").splitlines()[1:])
    return {word: (host_tag, label) for host_tag, label, words in rows for word in words.split()}
