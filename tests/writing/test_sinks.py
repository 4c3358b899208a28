"""Each format, as the program that loads it reads it."""

import csv
import io
import json
import sys
from dataclasses import replace

import numpy as np
import pytest
import yaml
from support import listing, planted, saved, unread

from jieba_newword import NewwordError, discover


@pytest.fixture(scope="module")
def result():
    words = ["螺蛳粉", "B站", "QQ糖", "vivo"]
    return listing(words, [line for place, word in enumerate(words) for line in planted(word)[place:]])


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("list", "螺蛳粉\nB站\nQQ糖\nvivo\n"),
        ("ik", "螺蛳粉\nb站\nB站\nqq糖\nQQ糖\nvivo\n"),
        ("hanlp", "螺蛳粉 n 8\nB站 n 7\nQQ糖 n 6\n"),
        ("pkuseg", "螺蛳粉\tn\nB站\tn\nQQ糖\tn\n"),
    ],
)
def test_a_neighbours_dictionary(result, tmp_path, format, text):
    assert saved(result, tmp_path, format) == text.encode()


@pytest.mark.parametrize("cleaners", [[], ["characters"]])
def test_ik_has_what_it_makes_of_a_capital_in_either_width(tmp_path, cleaners):
    result = listing(["Ｑ弹感" if cleaners else "Q弹感"], planted("Ｑ弹感"), no_cleaner=cleaners)
    assert saved(result, tmp_path, "ik") == "q弹感\nQ弹感\n".encode()


@pytest.mark.parametrize(
    ("format", "text"),
    [("jieba", "C位 8 nz\nc位 3 nz\n"), ("hanlp", "C位 nz 8\nc位 nz 3\n"), ("pkuseg", "C位\tnz\nc位\tnz\n")],
)
def test_each_spelling_gets_an_entry_with_its_rows_tag(tmp_path, format, text):
    result = listing(["C位"], [*planted("C位"), "站c位", "抢c位了", "c位出道"])
    tagged = replace(result, columns=result.columns | {"tag": np.array(["NZ"], object)})
    assert saved(tagged, tmp_path, format) == text.encode()
    tagged.close()
    assert saved(tagged[:1], tmp_path, format) == text.encode()
    assert saved(tagged[:0], tmp_path, format) == b""


def test_rime_has_a_header_that_names_the_file_and_rows_with_pinyin(result, tmp_path):
    result.save(tmp_path / "food.dict.yaml")
    header, rows = (tmp_path / "food.dict.yaml").read_bytes().decode().split("\n...\n")
    assert {"name": "food", "version": "1"}.items() <= yaml.safe_load(header).items()
    assert rows.startswith("螺蛳粉\tluo si fen\t8\n#")


def test_rime_reads_a_word_by_its_known_pieces(tmp_path):
    readings = {
        "重置门": "chong zhi men",
        "长岛冰茶": "chang dao bing cha",
        "长视频": "chang shi pin",
        "绿调": "lv diao",
    }
    rows = saved(listing(list(readings), planted(*readings)), tmp_path, "rime").decode().split("...\n")[1]
    assert dict(row.split("\t")[:2] for row in rows.splitlines()) == readings


def test_rime_without_its_extra_says_so_before_any_reading(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypinyin", None)
    with pytest.raises(NewwordError, match='extra "rime"'):
        discover(unread(), output=tmp_path / "food.dict.yaml")


def test_the_tables_hold_every_column(result, tmp_path):
    objects = list(map(json.loads, saved(result, tmp_path, "jsonl").splitlines()))
    assert [row["word"] for row in objects] == result.words
    for name in result.columns.keys() - {"word"}:
        assert [row[name] for row in objects] == pytest.approx(result.columns[name].tolist(), abs=1e-4)
    header, *rows = (line.split("\t") for line in saved(result, tmp_path, "tsv").decode().splitlines())
    assert header == list(result.columns)
    assert header[0] == "word"
    assert {"score", "count", "cohesion", "left_entropy", "right_entropy"} <= set(header)
    for cells, row in zip(rows, objects, strict=True):
        values = list(row.values())
        assert [
            cell if isinstance(value, str) else float(cell) for cell, value in zip(cells, values, strict=True)
        ] == values


def test_csv_is_the_same_table_as_excel_wants_it(result, tmp_path):
    expected = saved(result, tmp_path, "tsv").replace(b"\t", b",").replace(b"\n", b"\r\n")
    assert saved(result, tmp_path, "csv") == b"\xef\xbb\xbf" + expected


@pytest.mark.parametrize(("format", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_text_like_a_formula_stays_text_and_a_negative_number_a_number(result, tmp_path, format, delimiter):
    texts = ["=1+1", "+86号", "-负", "@某人", "\t=1", '他说,"好"\n=2']
    columns = {"word": np.array(texts, object), "score": np.full(len(texts), -1.5)}
    content = saved(replace(result, columns=columns), tmp_path, format).decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(content), delimiter=delimiter)
    assert rows == [[text, "-1.5"] for text in ("'=1+1", "'+86号", "'-负", "'@某人", "' =1", '他说,"好" =2')]


def test_json_has_null_for_what_is_no_number(result, tmp_path):
    columns = {"word": np.array(["甲乙"], object), "score": np.array([np.nan])}
    assert json.loads(saved(replace(result, columns=columns), tmp_path, "jsonl")) == {"word": "甲乙", "score": None}


@pytest.mark.parametrize("format", ["tsv", "csv", "jsonl", "hanlp", "rime"])
def test_a_count_beyond_32_bits_is_written_in_full(result, tmp_path, format):
    columns = result.columns | {"count": np.full(len(result), 12_345_678_901)}
    assert b"12345678901" in saved(replace(result, columns=columns), tmp_path, format)


def test_the_extension_chooses_the_format_and_several_outputs_read_the_text_once(reviews, tmp_path):
    formats = {"a.txt": "jieba", "b": "jieba", "c.TSV": "tsv", "d.csv": "csv", "e.jsonl": "jsonl", "f.dic": "ik"}
    once = iter(reviews.read_text(encoding="utf-8").splitlines())
    result = discover(once, scorer="ami_lw", output=[tmp_path / name for name in formats])
    assert len(result)
    for name, format in formats.items():
        assert (tmp_path / name).read_bytes() == saved(result, tmp_path, format)


def test_among_several_outputs_a_format_is_for_those_without_one_of_their_own(result, tmp_path):
    result.save(tmp_path / "a.txt", tmp_path / "b.tsv", format="hanlp")
    assert (tmp_path / "a.txt").read_bytes() == saved(result, tmp_path, "hanlp")
    assert (tmp_path / "b.tsv").read_bytes() == saved(result, tmp_path, "tsv")


def test_an_unknown_extension_is_not_guessed(result, tmp_path):
    with pytest.raises(NewwordError, match=r"\.tsv.*`format`"):
        result.save(tmp_path / "words.xlsx")


def test_a_words_rows_add_up_and_an_unconfirmed_one_is_withheld(result):
    words = np.array(["螺蛳粉", "成了热", "螺蛳粉", "话题"], object)
    marks = {"new": np.array([1, 1, 1, 0], bool), "found": np.array([1, 0, 1, 0], bool)}
    entries = replace(result, columns={"word": words, "count": np.array([5, 4, 3, 2]), **marks}).entries
    assert entries.lines() == ["螺蛳粉 8 n"]
    assert entries.withheld == {"成了热": "which discovery did not confirm"}
