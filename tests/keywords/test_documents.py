"""Keywords for each document, and for a text that comes after the corpus."""

import gc
import json
import textwrap
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from jieba_newword import Miner, NewwordError, discover, keywords

NO_FINDS = {"scorer": "frequency", "threshold": 1e9}
REPORTS = [
    "本文研究果园的灌溉。滴灌节水，果园增产",
    "",
    "本文研究桥梁的裂缝。桥梁检测依靠无人机，桥梁检测很快",
    "本文研究果园的灌溉。滴灌节水，果园增产",
    "本文研究冰川的消融",
]


def by_document(result):
    words = {}
    for row in result:
        words.setdefault(row.document, []).append(row.word)
    return words


def test_each_record_has_its_number_and_its_best_words_first():
    result = keywords(REPORTS, per_document=True, top=2, **NO_FINDS)
    words = by_document(result)
    assert list(words) == [1, 3, 4, 5]
    assert words[1] == words[4] and "果园" in words[1]
    assert set(words[5]) == {"冰川", "消融"}
    assert [row.score == 1 for row in result] == [True, False] * 4


def test_a_phrase_that_a_document_repeats_is_a_keyword():
    row = next(row for row in keywords(REPORTS, per_document=True, **NO_FINDS) if row.document == 3)
    assert (row.word, row.count, row.found) == ("桥梁检测", 2, False)


def test_a_phrase_that_occurs_once_needs_the_tagger():
    texts = ["我想买折叠屏。", "周末去爬山"]
    assert by_document(keywords(texts, per_document=True, **NO_FINDS))[1] == ["折叠屏"]
    assert "折叠屏" not in keywords(texts, per_document=True, no_refiner="tagger", **NO_FINDS)


def test_a_guess_that_occurs_once_needs_the_tagger():
    words = keywords(["在那家店排了一小时", "昨天，祁墨渊回来了"], per_document=True, **NO_FINDS).words
    assert "祁墨渊" in words and "店排" not in words


def test_a_word_that_every_document_has_sinks():
    def best(others):
        return keywords(["冰川，果园，冰川，果园，冰川", *others], per_document=True, **NO_FINDS)[0].word

    assert best(f"果园{number}" for number in range(40)) == "冰川"
    assert best(f"冰川{number}" for number in range(40)) == "果园"


def test_a_document_is_a_line_a_row_or_a_file_in_a_folder(save, tmp_path):
    expected = by_document(keywords(REPORTS, per_document=True))
    assert by_document(keywords(save("lines.txt", "\n".join(REPORTS)), per_document=True)) == expected
    for name, text in {"a.txt": "冰川在消融\n冰川在退缩", "b.txt": "果园"}.items():
        save(f"folder/{name}", text)
    rows = keywords(tmp_path / "folder", per_document=True, top=1, no_refiner="tagger", **NO_FINDS)
    assert [(row.document, Path(row.id).name, row.word, row.count) for row in rows] == [
        (1, "a.txt", "冰川", 2),
        (2, "b.txt", "果园", 1),
    ]


def test_the_command_carries_the_key_through(command, save):
    rows = save("rows.csv", "key,text\n007,冰川的消融\n008,\n009,果园\n")
    done = command("keywords", rows, "--column", "text", "--per-document", "--id-column", "key", "--format", "jsonl")
    assert {(row["document"], row["id"]) for row in map(json.loads, done.stdout.splitlines())} == {
        (1, "007"),
        (3, "009"),
    }
    assert "for 2 of 3 documents" in done.stderr


def test_a_key_needs_documents():
    with pytest.raises(NewwordError, match="add `per_document`"):
        keywords([{"key": 1, "text": "冰川"}], column="text", id_column="key")
    with pytest.raises(NewwordError, match="is plain text, and has no column 'key'"):
        keywords(["冰川"], per_document=True, id_column="key")


def test_shards_and_jobs_change_nothing(reviews, save, tmp_path, monkeypatch):
    lines = reviews.read_text(encoding="utf-8").splitlines()
    for start in range(0, len(lines), 5):
        save(f"folder/{start:03}.txt", "\n".join(lines[start : start + 5]))
    options = {"per_document": True, "no_refiner": "tagger"}
    for inputs in (reviews, tmp_path / "folder"):
        whole = list(keywords(inputs, jobs=1, **options))
        with monkeypatch.context() as patch:
            patch.setattr("jieba_newword.corpus.sharding.SHARD_CHARACTERS", 600)
            sharded = keywords(inputs, jobs=2, **options)
        assert len(sharded.run.lines.shards) > 4
        assert list(sharded) == whole


@pytest.mark.parametrize("shard", [1200, 200], ids=["two shards", "many"])
def test_a_document_that_spans_shards_is_counted_whole(monkeypatch, shard):
    long = "".join(f"第{number}年，冰川。\n" for number in range(150))
    monkeypatch.setattr("jieba_newword.corpus.sharding.SHARD_CHARACTERS", shard)
    seen = {}

    def scorer(terms):
        seen.update(zip(terms["word"], terms["idf"], strict=True))
        return terms["count"]

    result = keywords(["果园", long, "桥梁"], per_document=True, top=1, keyword_scorer=scorer, **NO_FINDS)
    assert len(result.run.lines.shards) > 1
    assert [(row.document, row.word, row.count) for row in result] == [(1, "果园", 1), (2, "冰川", 150), (3, "桥梁", 1)]
    assert seen["冰川"] == seen["果园"]


def test_in_a_large_corpus_the_tagger_reads_only_frequent_finds(reviews, monkeypatch):
    def tags_of_finds():
        return {row.tag for row in keywords(reviews, per_document=True) if row.found}

    assert tags_of_finds() > {"n"}
    monkeypatch.setattr("jieba_newword_plugins.statistics.probabilities.MANY_DOCUMENTS", 1000)
    assert tags_of_finds() == {"n"}


@pytest.fixture(scope="module")
def learned(reviews):
    return Miner().learn(reviews)


def test_a_miner_uses_the_words_that_it_has_learned(learned):
    text = "这个小红书的博主在找充电桩"
    rows = learned.keywords(text, top=2)
    assert {(row.word, row.found) for row in rows} == {("小红书", True), ("充电桩", True)}
    assert not Miner().keywords(text).columns["found"].any()


def test_a_text_of_the_corpus_gets_the_keywords_that_it_got_there(learned, reviews):
    lines = reviews.read_text(encoding="utf-8").splitlines()
    expected = by_document(keywords(reviews, per_document=True))
    assert [learned.keywords(line, top=5).words for line in lines[:10]] == [expected[n] for n in range(1, 11)]


def test_learning_mends_wrapped_text_as_discovery_does(reviews, save):
    prose = reviews.read_text(encoding="utf-8").replace("\n", "。")
    wrapped = save("wrapped.txt", "\n".join(textwrap.wrap(prose, 20)))
    assert set(Miner().learn(wrapped).learned.glossary.finds) == {word.lower() for word in discover(wrapped).words}


def test_threads_share_a_miner_and_teach_it_nothing(learned):
    texts = [f"{text}，在充电桩" for text in REPORTS] * 3
    before = learned.learned
    expected = [list(learned.keywords(text)) for text in texts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: list(learned.keywords(text)), texts)) == expected
    assert learned.learned is before


def test_a_miners_memory_stays_flat(learned):
    def held_after(numbers):
        for number in numbers:
            learned.keywords(f"word{number}的桥梁检测")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        warm = held_after(range(5))
        assert held_after(range(5, 45)) - warm < 200_000  # Python's own caches fill; one kept run takes megabytes
    finally:
        tracemalloc.stop()


def test_a_miner_that_has_learned_refuses_to_steer_a_discovery(learned):
    with pytest.raises(NewwordError, match="give 'threshold' to `learn`"):
        learned.keywords("文本", threshold=0.1)


def test_an_empty_file_keeps_its_number_among_the_documents(save, tmp_path):
    for name, text in (("a.txt", "露营装备"), ("b.txt", ""), ("c.txt", "围炉煮茶")):
        save(name, text)
    assert {row.document for row in keywords(tmp_path, per_document=True)} == {1, 3}
