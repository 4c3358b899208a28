"""Builds a lexicon from a main dictionary. This takes seconds, so its result is cached."""

import runpy
from pathlib import Path
from typing import Any

import ahocorasick
import numpy as np

from ..arrays import Array, code_points, to_matrix, to_words
from ..errors import NewwordError
from ..kernels.cut import FIRST_HAN, LAST_HAN, LONGEST_WORD
from ..kernels.encode import SCRIPTS
from ..runtime.folders import data_file, jieba_file
from .dictionary import Dictionary
from .word_classes import GLUE_TAGS, GLUE_VERBS

STATES = "BEMS"
IMPOSSIBLE = -3.14e100
"""jieba's log probability of what it has never seen."""


def build_lexicon(source: Path, content: bytes) -> dict[str, Any]:
    entries = sorted(_parse(source, content), key=lambda entry: entry[0])  # stable: a word's last line still wins
    words, frequencies, tags = zip(*entries, strict=True)
    empty, simplify = Dictionary.empty(_hmm()), _simplified_forms()
    stock = empty.plus(words, frequencies, tags)
    rising = np.argsort(frequencies, kind="stable")  # where spellings merge, the commonest wins
    plain = simplify[to_matrix(words)][rising]
    plain_tags = np.array(tags)[rising]
    simplified = empty.plus(to_words(plain).tolist(), np.array(frequencies)[rising], plain_tags.tolist())

    known = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
    # The automaton tries a node's children in the order of adding, so common words go first.
    for word, frequency in sorted(dict(zip(words, frequencies, strict=True)).items(), key=lambda entry: -entry[1]):
        if frequency:
            known.add_word(word)
    known.make_automaton()

    function_words = [word for word, _, tag in entries if len(word) == 1 and tag in GLUE_TAGS]
    glue = np.zeros(len(simplify), bool)
    glue[code_points("".join(function_words) + GLUE_VERBS)] = True
    dictionaries = {"stock": stock, "simplified": simplified, "habits": _habits(simplified, plain, plain_tags)}
    word_text = code_points("\n".join(["", *words, ""]))
    return dictionaries | {"known": known, "word_text": word_text, "simplify": simplify, "glue": glue[simplify]}


def _parse(source: Path, content: bytes) -> list[tuple[str, int, str]]:
    """As strict as `jieba.set_dictionary`, since the user will load the same file there."""
    entries = []
    for number, line in enumerate(content.rstrip().split(b"\n"), 1):
        try:
            word, frequency, *tag = line.strip().decode("utf-8").split(" ")
            if not 0 <= int(frequency) < 1 << 48 or not 0 < len(word) <= LONGEST_WORD:
                raise ValueError
        except ValueError:
            raise NewwordError(
                f"{source}, line {number}: a main dictionary has UTF-8 lines of `word frequency [tag]`, "
                "with single spaces; for a list of words use --known"
            ) from None
        entries.append((word, int(frequency), tag[0] if tag else "x"))
    return entries


def _hmm() -> Array:
    """The rows that the cutting kernel expects. jieba's tables are plain literals, read without importing it."""
    folder = jieba_file("finalseg")
    start, move, emit = (runpy.run_path(str(folder / f"prob_{name}.py"))["P"] for name in ("start", "trans", "emit"))
    rows = [[move[before].get(state, IMPOSSIBLE) for state in STATES] for before in STATES]
    rows.append([start[state] for state in STATES])
    rows += [[emit[state].get(chr(code), IMPOSSIBLE) for state in STATES] for code in range(FIRST_HAN, LAST_HAN + 1)]
    return np.array(rows)


def _simplified_forms() -> Array:
    """Character by character, so that a word and its simplified form line up. Taiwan's and Hong Kong's forms too."""
    forms = np.arange(len(SCRIPTS), dtype=np.uint32)
    _heading, pairs = data_file("simplified_forms.txt").read_text(encoding="utf-8").split("\n", 1)
    characters, simplified = to_matrix(pairs.split()).T
    forms[characters] = simplified
    return forms


def _habits(dictionary: Dictionary, words: Array, tags: Array) -> dict[str, Array]:
    """In how many longer words each character, or each word, has each role."""
    lengths, words = np.count_nonzero(words, axis=1), np.pad(words, ((0, 0), (0, max(0, 3 - words.shape[1]))))
    words, tags, lengths = words[lengths > 1], tags[lengths > 1], lengths[lengths > 1]
    rows, pieces = np.arange(len(words)), dictionary.split(words)
    characters = dictionary.entries(words.reshape(-1, 1)).reshape(words.shape)
    first, last = characters[:, 0], characters[rows, lengths - 1]
    last_piece = np.count_nonzero(pieces.sizes, axis=1) - 1
    compound = (lengths > 2) & (last_piece == 1)
    closing = pieces.entries[rows, last_piece]
    closed = lengths > 2
    person = (tags == "nr") & (lengths <= 3)
    roles = {
        "begins": first,
        "ends": last,
        "inside": characters[words > 0],
        "begins_pair": first[lengths == 2],
        "ends_pair": last[lengths == 2],
        "prefix": pieces.entries[compound, 0],
        "suffix": pieces.entries[compound, 1],
        "surname": first[person],
        "given_name": characters[person, 1:3],
        "foreign_name": characters[(tags == "nrt") | (np.isin(tags, ("nr", "ns")) & (last_piece > 2))],
        "ends_place": last[tags == "ns"],
        "closes": closing[closed],
        "closes_place": closing[closed & (tags == "ns")],
        "closes_organisation": closing[closed & (tags == "nt")],
        "closes_noun": closing[closed & np.isin(tags, ("n", "nz", "l"))],
        "ends_noun": last[np.isin(tags, ("n", "nz"))],
        "ends_verb": last[tags == "v"],
        "begins_verb": first[tags == "v"],
    }
    size = len(dictionary.frequencies)
    return {
        role: np.minimum(np.bincount(entries[entries >= 0], minlength=size), 0xFFFF).astype(np.uint16)
        for role, entries in roles.items()
    }
