"""The `idf` format, in real jieba."""

import pickle
import warnings

import pytest
from support import listing, planted, saved

from jieba_newword.userdict.idf import stock_idf

WORDS = ["扫码关注", "生椰拿铁", "螺蛳粉"]


@pytest.fixture(scope="module")
def documents(reviews):
    """扫码关注 ends every one."""
    return [f"{line}扫码关注" for line in reviews.read_text(encoding="utf-8").splitlines() if line]


def new_values(result, folder):
    table = dict(line.split(" ") for line in saved(result, folder, "idf").decode().splitlines())
    return {word: float(table[word]) for word in table.keys() - stock_idf().keys()}


def test_boilerplate_no_longer_outranks_real_terms(documents, tmp_path, stock_jieba):
    result = listing(WORDS, documents)
    result.save(tmp_path / "words.idf")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from jieba.analyse import TFIDF

        extractor = TFIDF()
        extractor.tokenizer = stock_jieba(result.entries.lines())
        text = "扫码关注，扫码关注，螺蛳粉"
        stock = extractor.idf_freq
        assert extractor.extract_tags(text) == ["扫码关注", "螺蛳粉"]
        extractor.set_idf_path(str(tmp_path / "words.idf"))
    assert extractor.extract_tags(text) == ["螺蛳粉", "扫码关注"]
    assert extractor.idf_freq.items() >= stock.items()
    assert 0.88 < extractor.idf_freq["扫码关注"] < stock["手机"]


def test_documents_count_and_not_lines_whatever_the_shards(documents, tmp_path, shrink):
    """Both words occur eight times: one in a single long document, and one in eight."""
    texts = [*documents, f"\n{'长' * 99}。\n".join(planted("甲氧乙胺")), *planted("丙氧丁胺")]
    values = new_values(listing(["甲氧乙胺", "丙氧丁胺"], texts), tmp_path)
    assert values["甲氧乙胺"] > values["丙氧丁胺"] + 1
    shrink(10)
    assert new_values(listing(["甲氧乙胺", "丙氧丁胺"], texts), tmp_path) == values


def test_one_book_is_counted_by_its_lines(documents, tmp_path):
    assert new_values(listing(WORDS, "\n".join(documents)), tmp_path) == new_values(listing(WORDS, documents), tmp_path)


def test_the_words_of_an_updated_dictionary_are_covered_too(documents, save, tmp_path):
    own = save("userdict.txt", "扫码关注 99 n\n绝无此词 5 n\n")
    assert new_values(listing(["螺蛳粉"], documents, update=own), tmp_path).keys() == {"扫码关注", "螺蛳粉"}


def test_a_pickled_result_is_small_and_writes_the_same(documents, tmp_path):
    result = listing(WORDS, documents)
    assert len(pickle.dumps(result.entries)) < 1000
    assert new_values(pickle.loads(pickle.dumps(result)), tmp_path) == new_values(result, tmp_path)
