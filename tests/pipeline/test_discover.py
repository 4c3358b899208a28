"""`discover`: its inputs, its options and its result."""

from pathlib import Path

import pytest
from support import planted, saved, unfiltered, unread

from jieba_newword import NewwordError, discover


@pytest.fixture(scope="module")
def everything(reviews):
    return discover(reviews, scorer="ami_lw", threshold=-100, min_count=2)


def test_the_defaults_find_the_samples_words(reviews):
    words = set(discover(reviews).words)
    assert len({"螺蛳粉", "剧本杀", "折叠屏", "预制菜", "充电桩", "围炉煮茶", "平替", "快充", "盲盒"} & words) >= 7
    assert not {"蛳粉", "杨枝甘", "手机", "了一"} & words


def test_every_kind_of_input_gives_the_same_rows(reviews, save, tmp_path):
    text = reviews.read_text(encoding="utf-8")
    lines = text.splitlines()
    save("folder/a.txt", "\n".join(lines[:50]))
    save("folder/inner/b.txt", "\n".join(lines[50:]))
    expected = list(discover(reviews, scorer="ami_lw"))
    assert expected
    for inputs in (text, lines, iter(lines), tmp_path / "folder"):
        assert list(discover(inputs, scorer="ami_lw")) == expected


def test_a_gb18030_novel_gives_the_dictionary_of_its_utf8_form(data, save, tmp_path):
    novel = data / "files" / "xiyouji.gbk.txt"
    copy = save("utf8.txt", novel.read_bytes().decode("gb18030"))
    dictionary = saved(discover(novel), tmp_path, "jieba")
    assert dictionary.count(b"\n") > 100
    assert dictionary == saved(discover(copy), tmp_path, "jieba")


def test_rows_come_best_first_and_ties_in_a_fixed_order(reviews):
    rows = [(-row.score, -row["count"], row.word) for row in unfiltered(reviews, scorer="av")]
    assert len({row[:2] for row in rows}) < len(rows)
    assert rows == sorted(rows)


@pytest.mark.parametrize("top", [1, 7, 40])
def test_top_gives_the_best_whatever_the_default_threshold(reviews, everything, top):
    assert discover(reviews, scorer="ami_lw", top=top, min_count=2).words == everything.words[:top]
    assert len(everything) > top


def test_a_threshold_is_the_least_score(reviews, everything):
    least = everything.columns["score"][9]
    assert discover(reviews, scorer="ami_lw", threshold=least, min_count=2).columns["score"].min() == least


def test_the_classic_threshold_procedure(reviews):
    rows, least = list(unfiltered(reviews)), {"cohesion": 4, "freedom": 1}
    expected = [row.word for row in rows if row.cohesion >= 4 and row.freedom >= 1]
    assert 0 < len(expected) < len(rows)
    assert unfiltered(reviews, min=least).words == expected


def test_the_longest_candidate_follows_max_len():
    text = planted("钙钛矿叠层电池组")
    assert "钙钛矿叠层电池组" in discover(text, scorer="ami_lw", top=5).words
    assert max(map(len, unfiltered(text, max_len=3).words)) == 3


def test_the_default_minimum_count_grows_slowly(reviews):
    run = discover(reviews, scorer="ami_lw").run
    counts = []
    for size in (100, 3 * 10**6, 10**8, 10**10):
        run.corpus.size = size
        counts.append(run.min_count)
    assert counts[1] <= 3 < counts[2] < counts[3] < 200


def test_a_minimum_count_may_pass_32_bits(reviews):
    assert unfiltered(reviews, min_count=(1 << 32) + 3).words == []


@pytest.mark.parametrize("inputs", ["", [], "\n\n", "，。！😀", "字"])
def test_empty_input_gives_an_empty_result(inputs, tmp_path):
    assert list(discover(inputs, output=tmp_path / "userdict.txt")) == []
    assert (tmp_path / "userdict.txt").read_bytes() == b""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_len": 10**9}, "`max_len` .* from 2 to"),
        ({"max_len": 1}, "`max_len`"),
        ({"top": 0}, "`top`"),
        ({"top": 2.5}, "`top`"),
        ({"min_count": 0}, "`min_count`"),
        ({"jobs": -1}, "`jobs`"),
        ({"threshold": float("nan")}, "`threshold`"),
        ({"threshold": "high"}, "`threshold`"),
        ({"unit": "phrase"}, "word, term, all"),
        ({"scorer": "amilw"}, "no scorer 'amilw'.*ami_lw"),
        ({"no_filter": "piece"}, "no filter 'piece'.*pieces"),
        ({"filter": len}, "`filter`"),
        ({"min": {"cohesoin": 1}}, "'cohesoin'.*cohesion"),
        ({"scorer": "phrase_probability"}, "`background`"),
        ({"mincount": 3}, "min_count"),
        ({"memory": "plenty"}, "800M"),
        ({"strip": "（.*("}, "`strip` takes a regular expression"),
        ({"dry_run": True}, "what `update` would add"),
        ({"rounds": 2}, 'generator="tokens"'),
        ({"model": "no such model.json"}, "cannot read the model"),
        ({"output": "-", "format": "docx"}, "no sink 'docx'"),
    ],
)
def test_a_bad_option_is_refused_before_any_reading(options, message):
    with pytest.raises(NewwordError, match=message):
        discover(unread(), **options)


def test_a_closed_result_keeps_its_rows_and_says_what_it_cannot_do(reviews, tmp_path):
    with discover(reviews, scorer="ami_lw") as result:
        table = saved(result, tmp_path, "tsv")
    assert saved(result, tmp_path, "tsv") == table
    with pytest.raises(NewwordError, match="closed"):
        result.save(tmp_path / "userdict.txt")


@pytest.mark.parametrize("column", ["unit", "word", "units"])
def test_a_least_value_needs_a_column_of_numbers(reviews, column):
    with pytest.raises(NewwordError, match="is no number"):
        discover(reviews, min={column: 1})


def test_a_main_dictionary_may_have_only_single_characters(reviews, save):
    assert "咖啡" in discover(reviews, dict=save("main.txt", "的 100 uj\n我 50 r\n"), top=100).words


def test_a_str_stays_text_even_if_it_names_a_file(reviews):
    with pytest.warns(UserWarning, match="pass a Path"):
        assert not discover(str(reviews)).words


def test_earlier_word_lists_in_a_folder_are_not_mined(reviews, save):
    folder = save("corpus/reviews.txt", reviews.read_bytes()).parent
    first = discover(folder, output=[folder / name for name in ("a.list", "a.dic", "a.dict.yaml")])
    first.save(folder / "hanlp.txt", format="hanlp")
    first.save(folder / "pkuseg.txt", format="pkuseg")
    assert discover(folder).run.corpus.size == first.run.corpus.size


def test_a_column_is_chosen_from_the_input_and_not_from_the_background(checkout, reviews):
    result = discover(checkout / "examples/posts.csv", column="text", background=reviews)
    assert result.run.background.size == discover(reviews).run.corpus.size


def test_standard_input_cannot_be_read_twice():
    with pytest.raises(NewwordError, match="named twice"):
        discover(Path("-"), background=Path("-"))


def test_the_taggers_tags_can_be_asked_for_with_a_main_dictionary_that_has_none(save):
    assert "螺蛳粉" in discover(planted("螺蛳粉"), dict=save("main.txt", "的 100\n最近 50\n"), no_tag="nr,vn", top=50)
