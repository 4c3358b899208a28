import pickle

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


def test_a_long_ascii_head_does_not_decide_the_encoding(read, save):
    path = save("a.txt", b"header\n" * (decoding.BLOCK // 7 + 9) + TEXT.encode("gb18030"))
    assert read(path)[-2:] == LINES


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


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("repeats", [2, 40_000])
def test_bad_bytes_stop_with_file_line_and_option(read, save, encoding, repeats):
    path = save("a.txt", (TEXT * repeats).encode(encoding) + b"\xff\xff\n" + TEXT.encode(encoding))
    with pytest.raises(NewwordError, match=rf"a\.txt, line {2 * repeats + 1}: .*--encoding") as caught:
        read(path)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_file_cut_within_a_character_is_refused(read, save):
    with pytest.raises(NewwordError, match="line 2: "):
        read(save("a.txt", TEXT.encode()[:-2]))


def test_a_word_too_short_to_tell_is_not_guessed(save):
    with pytest.raises(NewwordError, match="too little Chinese"):
        read_words(save("a.txt", "学习".encode("gbk")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_word_lists_are_read_as_people_write_them(save, encoding):
    text = (
        "云计算 5 n\r\n\r\n# 注释\r\n大数据\r\n区块链\t12\tnz\r\n元宇宙\u30003\u3000\r\n 内卷  7 NZ # 注\r\n"
        "躺平 v 9\r\n社恐,4\r\n种草、拔草\r\niPhone 15 9 nz\r\nC# 3\r\n大数据"
    )
    words = ["云计算", "大数据", "区块链", "元宇宙", "内卷", "躺平", "社恐", "种草", "拔草", "iPhone 15", "C#"]
    assert read_words(save("a.txt", text.encode(encoding))) == words


def test_a_missing_word_list_is_named(tmp_path):
    with pytest.raises(NewwordError, match=r"cannot read .*gone\.txt"):
        read_words(tmp_path / "gone.txt")
