import pickle
import re

import pytest

from jieba_newword import NewwordError
from jieba_newword.reading import decoding
from jieba_newword.reading.wordlists import read_words

LINES = ["今天我們去夜市吃了臭豆腐，味道很好。", "這家店的珍珠奶茶也值得推薦。"]
TEXT = "\n".join(LINES) + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030", "big5"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_give_the_same_text(read, save, encoding, newline):
    path = save("a.txt", TEXT.replace("\n", newline).encode(encoding))
    assert "".join(record.text for record in read.records(path)) == TEXT == decoding.read_text(path)


@pytest.mark.parametrize(
    "layout", ["header\n" * 100_000 + "{}", "{0}" + "1677945600,http://example.com/page\n" * 400], ids=len
)
def test_much_ascii_does_not_hide_the_encoding(read, save, layout):
    assert set(LINES) < set(read(save("a.txt", layout.format(TEXT).encode("gb18030"))))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_needs_no_bom(read, save, encoding):
    lines = ["id and date and text", *LINES] * 5
    assert read(save("a.txt", "\n".join(lines).encode(encoding))) == lines


def test_records_are_whole_lines_wherever_blocks_end(read, save, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 7)
    records = read.records(save("a.txt", TEXT.replace("\n", "\r\n") * 300))
    assert all(record.text.endswith("。\n") for record in records)
    assert "".join(record.text for record in records) == TEXT * 300


@pytest.mark.parametrize("encoding", ["gbk", "utf-16-le", "utf-32"])
def test_the_option_overrides_detection(read, save, encoding):
    assert read(save("a.txt", "学习".encode(encoding)), encoding=encoding) == ["学习"]


def test_an_unknown_encoding_is_refused(read):
    with pytest.raises(NewwordError, match="no encoding 'base64'"):
        read("文本", encoding="base64")


@pytest.mark.parametrize(("encoding", "repeats"), [("utf-8", 2), ("utf-8", 40_000), ("gb18030", 40_000)])
def test_a_damaged_file_is_called_damaged_and_the_remedy_works(read, save, encoding, repeats):
    path = save("a.txt", (TEXT * repeats).encode(encoding) + b"\xff\xff" + TEXT.encode(encoding))
    with pytest.raises(NewwordError, match=rf"a\.txt, line {2 * repeats + 1}: .*damaged.*--skip-bad-bytes") as caught:
        read(path)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert read(path, skip_bad_bytes=True) == LINES * (repeats + 1)
    assert read.tally == {"bad bytes skipped": 2}


def test_a_file_cut_within_a_character_is_damaged(read, save):
    path = save("a.txt", TEXT.encode()[:-2])
    with pytest.raises(NewwordError, match="line 2: the file is damaged"):
        read(path)
    assert read(path, skip_bad_bytes=True) == [LINES[0], LINES[1][:-1]]


def test_skipping_bad_bytes_does_not_skip_a_whole_text_in_another_encoding(read, save):
    path = save("a.txt", b"\xff" + TEXT.encode("gbk"))
    with pytest.raises(NewwordError, match=r"cannot tell its encoding.*--encoding.*--skip-bad-bytes"):
        read(path, skip_bad_bytes=True)
    assert read(path, skip_bad_bytes=True, encoding="gbk") == LINES


def test_a_reading_of_low_confidence_is_refused_and_the_remedy_works(read, save):
    text = TEXT * 20 + "門票要 5€\n"
    path = save("a.txt", text.encode("cp950"))
    with pytest.raises(NewwordError, match=r"cannot tell its encoding.*cp950"):
        read(path)
    assert read(path, encoding="cp950") == text.splitlines()


@pytest.mark.parametrize("word", ["学习", "校园", "联通"])
def test_a_list_too_short_to_tell_is_not_guessed(save, word):
    with pytest.raises(NewwordError, match=r"save it as UTF-8$"):
        read_words(save("a.txt", word.encode("gbk")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_word_lists_are_read_as_people_write_them(save, encoding):
    text = (
        "云计算 5 n\r\n\r\n# 注释\r\n大数据\r\n区块链\t12\tnz\r\n元宇宙\u30003\u3000\r\n 内卷  7 NZ # 注\r\n"
        "躺平 v 9\r\n社恐,4\r\n种草、拔草\r\niPhone 15 9 nz\r\nC# 3"
    )
    words = ["云计算", "大数据", "区块链", "元宇宙", "内卷", "躺平", "社恐", "种草", "拔草", "iPhone 15", "C#"]
    assert read_words(save("a.txt", text.encode(encoding))) == words


@pytest.mark.parametrize(
    "layout",
    ["{n},{word},5", "{n}\t{word}", "{n}.{word}", "{n}) {word}", '"{n}","{word}"', "{word}/n", "| {word} | 5 |"],
)
def test_a_word_list_may_be_numbered_or_tagged(save, layout):
    words = ["云计算", "B站", "T恤"]
    lines = [layout.format(n=number, word=word) for number, word in enumerate(words, 1)]
    assert read_words(save("a.txt", "\n".join([*lines, "3.15晚会", "元/kg"]))) == [*words, "3.15晚会", "元/kg"]


@pytest.mark.parametrize("line", ["种草、yyds、emo", "种草，拔草，emo"])
def test_a_latin_word_may_share_a_line(save, line):
    assert read_words(save("a.txt", line)) == re.findall(r"\w+", line)


@pytest.mark.parametrize(
    "line", ["小折叠,flip phone,折叠屏", "小折叠 名词 n", "小折叠，5，n", "小折叠，n，手机", "小折叠,好、坏,1"]
)
def test_a_glossarys_notes_are_no_words(save, line):
    assert read_words(save("a.txt", line)) == ["小折叠"]


def test_a_number_that_counts_no_rows_is_a_word(save):
    text = "360 安全卫士 5 n\n618、双十一\n996\t加班文化\n"
    assert read_words(save("a.txt", text)) == ["360 安全卫士", "618", "双十一", "996"]


@pytest.mark.parametrize(
    "text", ['["云计算", "大数据"]', '[\n {"word": "云计算"}]', '{"word": "云计算", "score": 1}\n']
)
def test_json_is_no_word_list(save, text):
    with pytest.raises(NewwordError, match="is JSON"):
        read_words(save("a.json", text))


def test_an_array_with_a_word_on_each_line_is_a_word_list(save):
    assert {"云计算", "大数据"} <= set(read_words(save("a.json", '[\n  "云计算",\n  "大数据"\n]')))


def test_a_missing_word_list_is_named(tmp_path):
    with pytest.raises(NewwordError, match=r"cannot read .*gone\.txt"):
        read_words(tmp_path / "gone.txt")


def test_what_looks_binary_may_be_utf16(read, save):
    with pytest.raises(NewwordError, match="for UTF-16 without a BOM, give --encoding"):
        read(save("a.txt", "。".join(["下一站上海东，一起上车"] * 50).encode("utf-16-le")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gb18030", "big5"])
@pytest.mark.parametrize("repeats", [1, 2000])
def test_the_encoding_is_the_one_that_chardet_publicly_names(encoding, repeats):
    import chardet

    content = ("id,text\n" + TEXT * repeats).encode(encoding)
    found = chardet.detect(content, include_encodings=decoding.ENCODINGS, compat_names=False)
    assert decoding.Decoder("a.txt").detect(content) == found["encoding"]
