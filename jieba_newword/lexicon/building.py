"""Builds a lexicon from a main dictionary. This takes a second or two, so its result is cached."""

import pickle
from pathlib import Path
from typing import Any

import ahocorasick
import numpy as np

from ..arrays import Array, as_lines, code_points, lengths_of, objects, to_matrix
from ..errors import NewwordError
from ..kernels.cut import FIRST_HAN, LAST_HAN
from ..kernels.encode import SCRIPTS
from ..kernels.route import LONGEST_WORD
from ..kernels.tables import translated
from ..runtime.folders import data_file, jieba_file
from .dictionary import Dictionary
from .word_classes import GLUE_TAGS, GLUE_VERBS

SPACE, NEWLINE = b" \n"
USUAL_LENGTH = 4
"""Few words are longer. Those are worked through apart, so that the rest fit a narrow matrix."""
STATES = "BEMS"
IMPOSSIBLE = -3.14e100
"""jieba's log probability of what it has never seen."""


def build_lexicon(source: Path, content: bytes) -> dict[str, Any]:
    words, frequencies, tags = _parse(source, content)
    empty = Dictionary.empty(_hmm())
    stock = empty.plus(words, frequencies, tags.tolist())

    simplify = _simplified_forms()
    spelled = to_matrix(words)
    rising = np.argsort(frequencies, kind="stable")  # where spellings merge, the commonest wins
    plain = translated(spelled.take(rising, axis=0), simplify)
    simplified = empty.plus(plain.view(words.dtype)[:, 0], frequencies[rising], tags[rising].tolist())

    lengths = lengths_of(spelled)
    lone = np.flatnonzero(lengths == 1)
    glue = np.zeros(len(simplify), bool)
    glue[spelled[lone[np.isin(tags[lone], list(GLUE_TAGS))], 0]] = True
    glue[code_points(GLUE_VERBS)] = True
    return {
        "stock": stock,
        "simplified": simplified,
        "habits": _habits(simplified, plain, lengths[rising], tags[rising].astype(str)),
        "known": _automaton(words, spelled[:, 0], stock.frequencies[stock.entries(spelled)]),
        "word_text": as_lines(words.tolist()),
        "simplify": simplify,
        "glue": glue[simplify],
    }


def _parse(source: Path, content: bytes) -> tuple[Array, Array, Array]:
    """The words in order, their frequencies and their tags."""
    lines = list(map(bytes.strip, content.rstrip().split(b"\n")))
    try:
        words, frequencies, tags = _columns(lines)
    except ValueError:
        raise NewwordError(
            f"{source}, line {_first_fault(lines)}: a main dictionary has UTF-8 lines of `word frequency [tag]`, "
            "with single spaces; for a list of words use --known"
        ) from None
    order = np.argsort(words, kind="stable")  # a word's last line still wins
    return words[order], frequencies[order], tags[order]


def _columns(lines: list[bytes]) -> tuple[Array, Array, Array]:
    """As strict as `jieba.set_dictionary`, since the user will load the same file there."""
    content = b"\n".join([*lines, b""])
    fields = objects(content.replace(b"\n", b" ").decode("utf-8").split(" "))
    codes = np.frombuffer(content, np.uint8)
    separators = codes[(codes == SPACE) | (codes == NEWLINE)]
    stops = np.flatnonzero(separators == NEWLINE) + 1
    starts = np.append(0, stops[:-1])
    if (stops - starts).min() < 2:
        raise ValueError
    words = fields[starts].tolist()
    frequencies = list(map(int, fields[starts + 1].tolist()))
    if min(frequencies) < 0 or max(frequencies) >= 1 << 48 or max(map(len, words)) > LONGEST_WORD:
        raise ValueError
    return np.array(words), np.array(frequencies), np.where(stops - starts > 2, fields[starts + 2], "x")


def _first_fault(lines: list[bytes]) -> int:
    """The number of the first line that `_columns` refuses."""
    if len(lines) == 1:
        return 1
    half = len(lines) // 2
    try:
        _columns(lines[:half])
    except ValueError:
        return _first_fault(lines[:half])
    return half + _first_fault(lines[half:])


def _automaton(words: Array, initials: Array, frequencies: Array) -> Any:
    """It tries a node's children in the order of adding, so the words of common initials go first."""
    rows = np.flatnonzero(frequencies)
    uses = np.bincount(initials, frequencies)[initials[rows]]
    automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
    for word in words[rows[np.argsort(-uses, kind="stable")]].tolist():
        automaton.add_word(word)
    automaton.make_automaton()
    return automaton


def _hmm() -> Array:
    """The rows that the cutting kernel expects. jieba's tables are read without importing it."""
    start, move, emit = (
        pickle.loads(jieba_file(f"finalseg/prob_{name}.p").read_bytes()) for name in ("start", "trans", "emit")
    )
    rows = [[move[before].get(state, IMPOSSIBLE) for state in STATES] for before in STATES]
    rows.append([start[state] for state in STATES])
    characters = list(map(chr, range(FIRST_HAN, LAST_HAN + 1)))
    emissions = [[emit[state].get(character, IMPOSSIBLE) for character in characters] for state in STATES]
    return np.vstack([rows, np.transpose(emissions)])


def _simplified_forms() -> Array:
    """Character by character, so that a word and its simplified form line up. Taiwan's and Hong Kong's forms too."""
    forms = np.arange(len(SCRIPTS), dtype=np.uint32)
    _heading, pairs = data_file("simplified_forms.txt").read_text(encoding="utf-8").split("\n", 1)
    characters, simplified = to_matrix(pairs.split()).T
    forms[characters] = simplified
    return forms


def _habits(dictionary: Dictionary, words: Array, lengths: Array, tags: Array) -> dict[str, Array]:
    """In how many longer words each character, or each word, has each role."""
    words = np.pad(words, ((0, 0), (0, max(0, USUAL_LENGTH - words.shape[1]))))
    usual = (lengths > 1) & (lengths <= USUAL_LENGTH)
    long = lengths > USUAL_LENGTH
    in_usual = _roles(dictionary, words[usual, :USUAL_LENGTH], lengths[usual], tags[usual])
    in_long = _roles(dictionary, words[long], lengths[long], tags[long])
    habits = {}
    for role in in_usual:
        entries = np.append(in_usual[role], in_long[role])
        counts = np.bincount(entries[entries >= 0], minlength=len(dictionary.frequencies))
        habits[role] = np.minimum(counts, 0xFFFF).astype(np.uint16)
    return habits


def _roles(dictionary: Dictionary, words: Array, lengths: Array, tags: Array) -> dict[str, Array]:
    """The entries that have each role in these words."""
    rows = np.arange(len(words))
    pieces = dictionary.split(words)
    characters = dictionary.entries(words.reshape(-1, 1)).reshape(words.shape)
    first, last = characters[:, 0], characters[rows, lengths - 1]
    last_piece = lengths_of(pieces.sizes) - 1
    compound = (lengths > 2) & (last_piece == 1)
    closing = pieces.entries[rows, last_piece]
    closed = lengths > 2
    person = (tags == "nr") & (lengths <= 3)
    return {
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
