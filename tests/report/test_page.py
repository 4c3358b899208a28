"""What can be told of the report without a browser."""

import json
import pickle
import re
from dataclasses import replace

import numpy as np
from support import listing, planted, saved

from jieba_newword import discover
from jieba_newword.reading.earlier import HEAD, is_earlier_output
from jieba_newword.userdict import calibration


def evidence_in(page):
    """The first block of words."""
    return json.loads(re.search(rb'<script id="data".*?>(.*?)</script>', page)[1])[2]


def test_the_same_input_gives_the_same_page(command, reviews, tmp_path):
    command("discover", reviews, "-o", tmp_path / "report.htm", env={"PYTHONHASHSEED": 1})
    page = (tmp_path / "report.htm").read_bytes()
    assert page == saved(discover(reviews), tmp_path, "html")
    assert is_earlier_output(page[:HEAD])
    assert b"default-src 'none'" in page[:HEAD]


def test_cuts_are_jiebas(reviews, stock_jieba, tmp_path):
    result = discover(reviews)
    words = evidence_in(saved(result, tmp_path, "html"))
    tokenizers = {1: stock_jieba(), 2: stock_jieba(result.entries.lines())}
    assert words["word"] == result.words != []
    for word, sentences, (number, digits) in zip(words["word"], words["sentences"], words["cuts"], strict=True):
        for bit, tokenizer in tokenizers.items():
            starts = [start for _, start, _ in tokenizer.tokenize(word.join(sentences[number]))]
            assert [place for place, digit in enumerate(digits) if int(digit) & bit] == starts


def test_an_entry_holds_without_the_others(stock_jieba, tmp_path):
    result = listing(["的了", "螺蛳粉"], planted("的了", "螺蛳粉"))
    counts = np.where(result.columns["word"] == "螺蛳粉", 5_000_000, 8)  # as in a huge corpus, which swells the total
    result = replace(result, columns=result.columns | {"count": counts})
    words = evidence_in(saved(result, tmp_path, "html"))
    lines = [f"{word} {frequency} n" for word, frequency in zip(words["word"], words["frequency"], strict=True)]
    for subset in (lines[:1], lines[1:], lines):
        tokenizer = stock_jieba(subset)
        assert all(len(tokenizer.lcut(line.split()[0], HMM=False)) == 1 for line in subset)


def test_each_reason_for_no_entry_is_translated(tmp_path):
    page = saved(discover(""), tmp_path, "html").decode()
    for name in ("KNOWN", "UNJOINABLE", "PURE_LATIN", "BREAKS_LATIN", "BREAKS_KNOWN"):
        assert f'"withheld.{getattr(calibration, name)}":' in page


def test_a_pickled_result_gives_the_same_page(reviews, tmp_path):
    with discover(reviews) as result:
        page = saved(result, tmp_path, "html")
        pickled = pickle.dumps(result)
    assert saved(pickle.loads(pickled), tmp_path, "html") == page
    assert len(pickled) < 100_000
