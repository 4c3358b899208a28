from datetime import date

from support import planted, unfiltered

from jieba_newword import commonest_neighbours, example_sentences, hot, text_digest
from jieba_newword.corpus.evidence import Neighbours, dated_examples


def corpus_of(lines):
    return unfiltered(lines).run.corpus


def test_neighbours_are_units_or_boundaries():
    corpus = corpus_of(["吃螺蛳粉吧", "吃螺蛳粉，好", "KFC螺蛳粉99元", "螺蛳粉"])
    assert commonest_neighbours(corpus, ["螺蛳粉", "没有"]) == [
        Neighbours([("吃", 2), ("KFC", 1), ("", 1)], [("", 2), ("吧", 1), ("99", 1)], seen=4),
        Neighbours([], [], seen=0),
    ]


def test_frequent_words_are_sampled_unless_asked(monkeypatch):
    monkeypatch.setattr("jieba_newword.corpus.evidence.NEIGHBOUR_BUDGET", 100)
    corpus = corpus_of([f"{'吃吃吃买'[number % 4]}螺蛳粉 {number}" for number in range(2000)])
    (sampled,), (exact,) = (commonest_neighbours(corpus, ["螺蛳粉"], exact=exact) for exact in (False, True))
    assert 50 < sampled.seen < 200
    assert [unit for unit, _ in sampled.left] == ["吃", "买"]
    assert exact == Neighbours([("吃", 1500), ("买", 500)], [("", 2000)], seen=2000)


def test_sentences_stop_at_their_ends():
    corpus = corpus_of(["他说：“饿了。”我们去吃螺蛳粉吧！好的。"])
    assert example_sentences(corpus, ["螺蛳粉", "没有"]) == [[("我们去吃", "吧！")], []]


def test_a_long_sentence_is_cut_at_commas():
    corpus = corpus_of([f"{'长' * 50}，我们一起去吃螺蛳粉当作晚饭，{'长' * 50}"])
    assert example_sentences(corpus, ["螺蛳粉"]) == [[("…我们一起去吃", "当作晚饭…")]]


def test_sentences_differ_around_the_word():
    alike = [f"今天中午我们几个人又去吃螺蛳粉了，这是第{number}次。" for number in range(6)]
    (sentences,) = example_sentences(corpus_of([*alike, *planted("螺蛳粉")[:2]]), ["螺蛳粉"])
    assert {before[-1] for before, _ in sentences} == {"吃", "近", "对"}


def test_a_sentence_comes_once():
    corpus = corpus_of(["螺蛳粉就是螺蛳粉，没有别的。", "- 加入螺蛳粉，煮开", "加入螺蛳粉 煮开。"])
    (sentences,) = example_sentences(corpus, ["螺蛳粉"])
    assert sorted("煮开" in after for _, after in sentences) == [False, True]


def test_blocks_change_nothing(monkeypatch):
    words = ["螺蛳粉", "没有这个词", "显眼包", "楚南栀"]
    corpus = corpus_of(planted("螺蛳粉", "显眼包", "楚南栀"))
    at_once = example_sentences(corpus, words), commonest_neighbours(corpus, words)
    monkeypatch.setattr("jieba_newword.corpus.evidence.BLOCK_OCCURRENCES", 5)
    assert (example_sentences(corpus, words), commonest_neighbours(corpus, words)) == at_once


def test_the_digest_follows_the_text_and_not_the_shards(shrink):
    lines = planted("螺蛳粉", "vivo")
    digest = text_digest(corpus_of(lines))
    shrink(3)
    assert text_digest(corpus_of(lines)) == digest != text_digest(corpus_of(planted("螺蛳粉", "oppo")))


def test_an_example_has_its_lines_date(posts):
    corpus = hot(posts, column="text", time_column="day").run.corpus
    (examples,) = dated_examples(corpus, ["螺蛳粉"])
    assert {day for _, day in examples} == {date(2024, 1, 20).toordinal()}
