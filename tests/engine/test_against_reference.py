"""The engine equals the slow reference, however the work is split."""

import pytest
from hypothesis import given, settings, strategies as st
from reference import UNIT, Reference
from support import listing

from jieba_newword import Table, count_ngrams, measure

WORDS = [
    *"的葡萄皮𠮷𰻞㐂〇",
    "葡萄",
    "葡萄皮",
    "𠮷野家",
    "哈哈哈哈哈",
    "B站",
    "5G",
    "phone",
    "é",
    "b",
    "Ⅱ",
    "歼-20",
    "Wi-Fi",
    "马·吐",
]
BOUNDARIES = [*"，(😀の·-", "https://a.cn/x?q=1", "li@example.org", "www.b站"]
line = st.lists(st.sampled_from(WORDS * 3 + BOUNDARIES), max_size=14).map("".join)
texts = st.lists(line, min_size=1, max_size=12).flatmap(lambda lines: st.permutations(lines + lines[::3]))
string = st.lists(st.sampled_from([*WORDS, "无", "hone"]), min_size=1, max_size=3).map("".join)
strings = st.lists(string.filter(lambda word: len(word) > 1), min_size=1)
jobs = st.sampled_from([1, 2, 5])


def counted(lines, **options):
    """A result whose corpus is exactly these lines."""
    return listing([], lines, keep_repeats=True, **options)


def assert_measured(table, reference):
    for row, word in enumerate(table["word"]):
        expected = reference.statistics(word)
        assert {name: table[name][row] for name in expected} == pytest.approx(expected, abs=1e-5), word


def assert_counted(lines, min_count, longest, **options):
    reference = Reference(lines, longest)
    with counted(lines, **options) as result:
        assert result.run.corpus.size == reference.size
        blocks, _ = count_ngrams(result.run.corpus, min_count, longest)
        tables = [Table(result.run, block()) for block in blocks]
        assert sorted(word.lower() for table in tables for word in table["word"]) == sorted(
            reference.frequent(min_count)
        )
        for table in tables:
            assert_measured(table, reference)


@given(texts, st.integers(1, 3), st.integers(2, 9), jobs)
def test_frequent_strings_and_their_statistics(lines, min_count, longest, jobs):
    assert_counted(lines, min_count, longest, jobs=jobs)


@settings(max_examples=30)
@given(lines=texts, min_count=st.integers(1, 3), jobs=jobs, rows=st.integers(2, 6))
def test_the_same_in_tiny_shards_buckets_and_blocks(shrink, lines, min_count, jobs, rows):
    shrink(rows)
    assert_counted(lines, min_count, 4, jobs=jobs)


def test_the_sample(reviews):
    assert_counted(reviews.read_text(encoding="utf-8").splitlines(), 2, 8)


@settings(max_examples=40)
@given(texts, strings, jobs)
def test_any_strings_can_be_counted_and_measured(lines, words, jobs):
    reference = Reference(lines, 15)
    counts = [reference.count(UNIT.findall(word.lower())) for word in words]
    with counted(lines, jobs=jobs) as result:
        corpus = result.run.corpus
        assert corpus.count(words).tolist() == counts
        assert measure(corpus, corpus.vocabulary.units(words))["count"].tolist() == counts
        if present := [word for word, count in zip(words, counts, strict=True) if count]:
            assert_measured(Table.of_words(result.run, present), reference)
        count_ngrams(corpus, 2, 3)  # leaves an index of the frequent strings, which `count` then prefers
        assert corpus.count(words).tolist() == counts


def test_one_han_character_can_be_counted_and_measured():
    corpus = listing([], "吃葡萄皮，吃").run.corpus
    assert corpus.count(["吃"]).tolist() == [2]
    assert measure(corpus, corpus.vocabulary.units(["吃"]))["count"].tolist() == [2]


@settings(max_examples=25)
@given(texts)
def test_strings_with_one_neighbour_can_be_left_out(lines):
    reference = Reference(lines, 4)
    free = [word for word in reference.frequent(2) if reference.statistics(word)["av"] >= 2]
    with counted(lines) as result:
        blocks, pieces = count_ngrams(result.run.corpus, 2, 4, min_variety=2)
        assert sorted(word.lower() for block in blocks for word in Table(result.run, block())["word"]) == sorted(free)
    assert pieces == len(reference.frequent(2)) - len(free)
