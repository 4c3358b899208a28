"""The compiled cut equals jieba's own."""

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from jieba_newword import NewwordError, to_matrix
from jieba_newword.lexicon.dictionary import Dictionary
from jieba_newword.lexicon.lexicon import load_lexicon

PIECES = [
    *"的了在小李云杭研院区块链中国人口多𠮷㐂鿕鿖〇，。 \n·+#&._%-aB05é",
    "计算",
    "大数据",
    "5G",
    "3.14",
    "C++",
    "T恤",
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
ENTRIES = {"云计算": 1, "区块链": 3, "大数据": 3, "中国": 1, "杭研": 5000, "5G": 2, "B云": 40, "的了": 10**8}


@pytest.fixture(scope="module", params=[{}, ENTRIES], ids=["stock", "with entries"])
def cutters(request, stock_jieba):
    entries, ours = request.param, load_lexicon().stock
    if entries:
        ours = ours.plus(list(entries), list(entries.values()), ["n"] * len(entries))
    return ours.tokens, stock_jieba([f"{word} {frequency} n" for word, frequency in entries.items()]).lcut


@settings(max_examples=400)
@given(text=texts)
def test_any_text(cutters, text):
    ours, jiebas = cutters
    assert ours(text) == jiebas(text)


def test_the_sample(cutters, reviews):
    ours, jiebas = cutters
    text = reviews.read_text(encoding="utf-8")
    assert ours(text) == jiebas(text)


@pytest.mark.parametrize("name", ["derm", "forum", "trad", "cantonese"])
def test_real_text(cutters, data, name):
    ours, jiebas = cutters
    text = (data / "yardstick" / "sets" / name / "raw.txt").read_text(encoding="utf-8")[:15_000]
    assert ours(text) == jiebas(text)


@pytest.mark.parametrize("fault", [b"word", b"", b"word  3", b"word -1", b"word many n", b"\xff 3", b"w" * 300 + b" 3"])
@pytest.mark.parametrize("before", [0, 1, 6])
def test_a_main_dictionary_is_refused_at_its_first_faulty_line(tmp_path, fault, before):
    path = tmp_path / "dict.txt"
    path.write_bytes(b"\n".join([*["词语 3 n".encode()] * before, fault, "词 2".encode(), b"later"]))
    with pytest.raises(NewwordError, match=f"line {before + 1}: a main dictionary"):
        load_lexicon(path)


def test_entries_of_equal_frequency_are_numbered_in_an_order_that_no_processor_changes():
    words = [chr(0x4E00 + number) for number in range(500)]
    dictionary = Dictionary.empty(load_lexicon().stock.hmm).plus(words, [3, 7] * 250, ["n"] * 500)
    by_entry = np.argsort(dictionary.entries(to_matrix(words))).tolist()
    assert by_entry == [*range(499, 0, -2), *range(498, -1, -2)]
