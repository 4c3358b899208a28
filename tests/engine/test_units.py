"""What a unit, a boundary and a repeated line are."""

import pytest
from support import listing, planted, unfiltered


def count(word, text, **options):
    return listing([], text, **options).run.corpus.count([word])[0]


@pytest.mark.parametrize(
    "boundary", [*"(，。 \t\u3000\n-_😀\0\ud83d", "http://a.b/c", "li@a.bc", "www.a.bc"], ids=ascii
)
def test_a_boundary_is_never_deleted(boundary):
    corpus = listing([], f"说明书{boundary}试行").run.corpus
    assert (corpus.size, corpus.count(["书试", "试行"]).tolist()) == (5, [0, 1])


def test_a_run_of_latin_letters_or_digits_is_one_unit():
    words = unfiltered(planted("B站", "5G手机", "iphone壳")).words
    assert {"B站", "5G手机", "iphone壳"} <= set(words)
    assert not {"phon", "G手机", "e壳"} & set(words)


@pytest.mark.parametrize("word", ["𠮷野家", "𰻞𰻞面", "㐂寿司", "二〇加"])
def test_all_of_unicode_han_makes_words(word):
    assert word in unfiltered(planted(word)).words


def test_one_character_a_million_times():
    rows = unfiltered("的" * 1_000_000, max_len=8)
    assert {row.word: row["count"] for row in rows} == {"的" * size: 1_000_001 - size for size in range(2, 9)}


def test_a_line_longer_than_a_shard_loses_no_occurrence():
    assert count("萄皮吃葡", "吃葡萄皮" * 400_000) == 399_999


def test_a_latin_run_of_a_million_letters_is_one_unit():
    assert listing([], f"前{'a' * 1_000_000}后").run.corpus.size == 3


def test_a_corpus_on_one_line_is_worked_through_in_pieces(reviews, shrink, monkeypatch):
    line = reviews.read_text(encoding="utf-8").replace("\n", "。")
    whole = unfiltered(line)
    shrink()
    monkeypatch.setattr("jieba_newword.corpus.sharding.LONGEST_LINE", 500)
    broken = unfiltered(line)
    assert len(broken.run.lines.shards) > 3 > len(whole.run.lines.shards)
    assert list(broken) == list(whole)
