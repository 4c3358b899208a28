import bz2
import gzip
import io
import json
import lzma
import os
import pickle
import re
import sys
import tarfile
import threading
import zipfile
from collections import Counter
from datetime import datetime
from itertools import count
from pathlib import Path

import numpy as np
import pandas
import pytest

from jieba_newword import NewwordError, Reader, Record, discover
from jieba_newword.plugin.registry import Registry
from jieba_newword.reading.records import ReadOptions
from jieba_newword.reading.sources import find_sources

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
CSV = "id,text\n1,露营装备\n".encode()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(content):
    buffer, member = io.BytesIO(), tarfile.TarInfo("./a.csv")
    member.size = len(content)
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


PACKED = {
    "a.csv.gz": gzip.compress(CSV),
    "a.csv.bz2": bz2.compress(CSV),
    "a.csv.xz": lzma.compress(CSV),
    "a.zip": zipped({"in/a.csv.gz": gzip.compress(CSV)}),
    "a.tgz": tarred(CSV),
}


@pytest.mark.parametrize("name", PACKED)
def test_packed_files_keep_their_format(read, save, name):
    assert read(save(name, PACKED[name])) == ["id", "text", "露营装备"]


@pytest.mark.parametrize("name", PACKED)
def test_a_download_cut_short_is_named(read, save, name):
    with pytest.raises(NewwordError, match=f"cannot read .*{name}: it is damaged"):
        read(save(name, PACKED[name][:30]))


@pytest.mark.parametrize("content", [CSV, json.dumps({"text": "露营装备"}).encode(), *PACKED.values()], ids=len)
def test_standard_input_is_known_by_its_content(read, monkeypatch, content):
    reading, writing = os.pipe()
    os.write(writing, content)
    os.close(writing)
    with open(reading) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        assert read(Path("-"), "text") == ["露营装备"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe(read, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=(tmp_path / "pipe").write_bytes, args=[gzip.compress("露营".encode())], daemon=True).start()
    assert read(tmp_path / "pipe") == ["露营"]


@pytest.mark.parametrize("encoding", [None, "utf-8"])
def test_a_folder_skips_and_counts_what_is_not_for_us(read, save, tmp_path, encoding):
    save("b/2.srt", "围炉")
    save("a.txt", "露营")
    save(".DS_Store", "隐藏")
    save("photo.png", PICTURE)
    save("slides.pptx", zipped({"[Content_Types].xml": "<a/>"}))
    save("c.zip", zipped({"3.txt": "煮茶", "__MACOSX/._3.txt": "隐藏", "photo.png": PICTURE}))
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    assert read(tmp_path, encoding=encoding) == ["露营", "围炉", "煮茶"]
    assert read.tally == {"hidden files skipped": 2, "non-text files skipped": 3}


@pytest.mark.parametrize("name", ["README.txt", "README.md", "README", "README.html"])
def test_text_without_the_columns_is_skipped_in_a_folder_and_refused_by_name(read, save, tmp_path, name):
    save("a.csv", CSV)
    notes = save(name, "三月的评论")
    assert read(tmp_path, "text") == ["露营装备"]
    assert read.tally == {"text files without the chosen columns skipped": 1}
    with pytest.raises(NewwordError, match=f"{name} has no column 'text'"):
        read(notes, "text")


def test_a_zip_member_is_named_in_gbk(read, save):
    content = zipped({"XXXX.csv": CSV}).replace(b"XXXX", "评论".encode("gbk"))
    with pytest.raises(NewwordError, match=r"a\.zip/评论\.csv has no column"):
        read(save("a.zip", content), "body")


def test_a_binary_file_is_refused_by_name(read, save):
    with pytest.raises(NewwordError, match=r"photo\.png is not a text file"):
        read(save("photo.png", PICTURE))


def test_rich_text_is_refused_by_name_and_skipped_in_a_folder(read, save, tmp_path):
    with pytest.raises(NewwordError, match=r"a\.rtf is rich text"):
        read(save("a.rtf", r"{\rtf1\ansi \u34746?\u34547?\u31881?}"))
    save("b.txt", "露营")
    assert read(tmp_path) == ["露营"]


def test_a_missing_file_is_reported_before_any_reading(read, tmp_path):
    with pytest.raises(NewwordError, match=r"cannot read .*gone\.txt"):
        find_sources(["文本", tmp_path / "gone.txt"], ReadOptions(), read.readers, [], Counter())


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.zip"])
def test_an_empty_file_gives_nothing(read, save, name):
    assert read(save(name, "")) == read(save(name, ""), "text") == []


def test_archives_that_expand_without_end_are_refused(read, save):
    with pytest.raises(NewwordError, match="expands to over 200 times"):
        read(save("a.gz", gzip.compress(b"a" * 10**6) * 1000))
    with pytest.raises(NewwordError, match="expands to 33 MB"):
        read(save("a.xlsx", zipped({"xl/sharedStrings.xml": b" " * 33_000_000})))
    content = CSV
    for _ in range(20):
        content = zipped({"a.zip": content})
    with pytest.raises(NewwordError, match="nested more than 8 deep"):
        read(save("a.zip", content))


def test_a_very_long_line_of_one_character_is_read_whole(read, save):
    line = "的" * 3_000_000
    assert read.records(save("a.txt.gz", gzip.compress(line.encode(), 1))) == [Record(line)]


def test_an_output_that_is_an_input_is_refused_through_any_link(read, save, tmp_path):
    path = save("a.txt", "露营")
    os.link(path, tmp_path / "b.txt")
    with pytest.raises(NewwordError, match="both an input and an output"):
        read(path, outputs=[tmp_path / "b.txt"])


def test_outputs_in_a_folder_are_not_mined(read, save, tmp_path):
    save("a.txt", "露营 3 days\n很好玩")
    old = save("old.txt", "围炉煮茶 12 n\n" * 1000)
    save("hanlp.txt", "楚南栀 nr 12\n")
    save("pkuseg.txt", "楚南栀\tnr\n")
    save("idf.txt", "楚南栀 9.25\n")
    save("table.txt", "word      score  example\n围炉煮茶    0.9  天冷了，围炉煮茶。\n")
    save("periods.txt", "period      word      score\n2023-03-05  围炉煮茶    0.9\n")
    save("old.csv", "\ufeffword,score,count\r\n围炉煮茶,0.9,3\r\n")
    save("checked out.json", '{\r\n"format":"jieba-newword model",\r\n"credits":["围炉煮茶"]}')
    save("old.tsv", "word\tscore\n围炉煮茶\t0.9\n")
    save("old.jsonl", '{"word": "围炉煮茶", "score": 0.9}\n')
    save("old.html", '<!DOCTYPE html>\n<meta name="generator" content="jieba-newword">围炉煮茶')
    assert read(tmp_path, outputs=[save("new.txt", "围炉煮茶"), tmp_path / "later.txt"]) == ["露营 3 days", "很好玩"]
    assert read.tally == {"earlier outputs skipped": 12}
    assert len(read(old)) == 1000


@pytest.mark.parametrize("line", ["很好吃，还会再来\tpos", "很好吃，还会再来 4.5"])
def test_rated_sentences_are_not_taken_for_a_dictionary(read, save, line):
    assert read(save("a.txt", line).parent) == [line]


def test_a_file_source_travels_to_another_process(read, save, monkeypatch, tmp_path):
    path = save("a.csv", CSV)
    monkeypatch.chdir(tmp_path)
    [source] = find_sources(Path("a.csv"), ReadOptions(("text",)), read.readers, [], Counter())
    assert (source.name, source.size, source.path) == ("a.csv", len(CSV), path.resolve())
    assert [record.text for record in pickle.loads(pickle.dumps(source)).records(Counter())] == ["露营装备"]


@pytest.mark.parametrize("container", [list, iter])
def test_a_str_is_text_and_a_path_is_a_file(read, save, container):
    path = save("a.txt", "露营")
    inputs = container([path, str(path), None, {"text": "围炉\r\n煮茶"}, path])
    assert [record.text for record in read.records(inputs)] == ["露营", str(path), "围炉\n煮茶", "露营"]


def test_a_generator_is_streamed(read):
    [source] = find_sources((f"第{n}行" for n in count()), ReadOptions(), read.readers, [], Counter())
    records = source.records(Counter())
    assert [next(records).text, next(records).text] == ["第0行", "第1行"]


@pytest.mark.parametrize("value", [b"bytes", 7])
def test_other_objects_are_refused(read, value):
    with pytest.raises(NewwordError, match=f"type {type(value).__name__}"):
        read(value)


def test_a_data_frame(read):
    days = pandas.to_datetime(["2023-03-05", None, "2023-03-06"])
    frame = pandas.DataFrame({"Text": ["露营", "煮茶", None], "date": days, "user": "小王"})
    assert read.records(frame, "text", time_column="date") == [Record("露营", datetime(2023, 3, 5)), Record("煮茶")]
    assert read.tally == {"rows without a date": 1}
    assert read(frame["Text"]) == ["露营", "煮茶"]


@pytest.mark.parametrize("holder", [np.array, set, pandas.array])
@pytest.mark.parametrize("columns", [(), ("text",)])
def test_a_cell_may_hold_any_collection(read, holder, columns):
    assert read(pandas.DataFrame({"text": [holder(["露营"]), holder(["煮茶"])]}), *columns) == ["露营", "煮茶"]


def test_a_field_may_lie_within_an_array(read):
    assert read(pandas.DataFrame({"replies": [np.array([{"text": "露营"}])]}), "text") == ["露营"]


def test_an_embedding_makes_no_rows(read):
    assert len(read.full([{"id": 7, "text": "露营", "vector": np.zeros(3)}], id_column="id")) == 1


@pytest.mark.parametrize("cell", [np.array("煮茶"), re.IGNORECASE | re.VERBOSE])
def test_a_value_that_only_looks_like_a_collection_is_no_text(read, cell):
    assert read([{"text": "露营", "other": cell}]) == ["露营"]


@pytest.mark.parametrize("options", [{}, {"id_column": "id"}])
@pytest.mark.parametrize("holder", [list, np.array])
def test_the_tokens_beside_a_text_are_not_mined_again(read, holder, options):
    rows = [
        {"id": 7, "tokens": holder(["周末", "露营", "。"]), "text": "周末去露营。", "replies": holder(["露营", "煮茶"])}
    ]
    assert read(rows, **options) == read(pandas.DataFrame(rows), **options) == ["周末去露营。", "露营", "煮茶"]
    assert read.tally == {"lists of tokens skipped beside their text": 1}


def test_keywords_beside_their_text_are_mined(read):
    text = "周末去露营，天冷了就围炉煮茶，夜里还能看星星。"
    assert read([{"text": text, "keywords": ["露营", "围炉煮茶"]}]) == [text, "露营", "围炉煮茶"]


def test_a_number_among_texts_is_an_empty_row(read):
    assert read(pandas.Series([666, "露营", 2.5])) == ["露营"]
    with pytest.raises(NewwordError, match="row 1: cannot read a value of type int"):
        read(pandas.Series([666, 7]))


def test_a_plugin_adds_a_format(read, save):
    def subtitles(document):
        return (Record(line) for line in document.lines() if "-->" not in line)

    read.readers = Registry([Reader("vtt", "subtitles", subtitles, extensions=(".vtt",))]).all(Reader)
    assert read(save("a.vtt.gz", gzip.compress("00:01 --> 00:02\n露营\n".encode()))) == ["露营"]


def test_gbk_names_in_a_zip_may_claim_to_be_utf8(read, save):
    content = zipped({"éé.txt": "露营", "好.txt": "煮茶"}).replace("éé".encode(), "评论".encode("gbk"))
    path = save("a.zip", content)
    assert {(record.key, record.text) for record in read.full(path)} == {
        (f"{path}/评论.txt", "露营"),
        (f"{path}/好.txt", "煮茶"),
    }
    assert path.read_bytes() == content


@pytest.mark.parametrize("name", ["out.txt", "out.dic"])
def test_an_output_never_replaces_a_folders_own_text(read, save, tmp_path, name):
    for content in ("今天露营，明天煮茶。", "今天露营明天煮茶".encode("gbk")):
        with pytest.raises(NewwordError, match="both an input and an output"):
            read(tmp_path, outputs=[save(name, content)])


def test_a_frames_column_may_be_a_number_or_lie_within_a_cell(read):
    frame = pandas.DataFrame([["小王", "露营", {"text": "围炉"}], ["小李", "煮茶", {"text": "种草"}]], index=[5, 3])
    assert read(frame, "1") == ["露营", "煮茶"]
    assert read(frame, "2.text") == ["围炉", "种草"]
    with pytest.raises(NewwordError, match="no column '3'"):
        read(frame, "3")


@pytest.mark.parametrize("inputs", ["gone.txt", "data/*.csv", "C:\\my data\\a.txt", "~/corpus/", ["a.txt", "b.txt"]])
def test_a_str_that_looks_like_a_path_gets_a_warning_at_the_callers_line(inputs):
    with pytest.warns(UserWarning, match="is read as text") as caught:
        discover(inputs)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text", ["详见附件a.txt", "Tea and/or coffee.", "a.txt\nb.txt", "GPT-3.5", "http://example.com"]
)
def test_other_texts_get_no_warning(read, text):
    assert read(text) == text.splitlines()
