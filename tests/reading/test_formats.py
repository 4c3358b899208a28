"""What holds for every format."""

import sys

import pytest
from samples import ASS, LINES, PAGE, SRT, VTT, epub, parquet, pdf, word, zipped

from jieba_newword import Division, NewwordError

PROSE = {"a.html": PAGE.encode(), "a.docx": word(), "a.epub": epub(), "a.pdf": pdf()}
SUBTITLES = {"a.srt": SRT.encode(), "a.vtt": VTT.encode(), "a.ass": ASS.encode("utf-16")}
BINARY = {"a.docx": word(), "a.epub": epub(), "a.pdf": pdf(), "a.parquet": parquet()}
PASSWORD = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
LOCKED_BY_OFFICE = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
LOCKED = {
    "a.pdf": pdf(trailer=PASSWORD),
    "a.epub": epub(encrypted="book/a.html"),
    "a.docx": LOCKED_BY_OFFICE,
    "a.xlsx": LOCKED_BY_OFFICE,
    "a.parquet": b"PARE" + bytes(20) + b"PARE",
}


@pytest.mark.parametrize("name", PROSE | SUBTITLES)
def test_a_format_gives_its_text_alone_as_one_document(read, save, name):
    path = save(name, (PROSE | SUBTITLES)[name])
    assert read(path) == LINES
    first, *rest = read.full(path)
    assert (first.division, first.key) == (Division.WHOLE, str(path))
    assert all(record.division is Division.CONTINUED for record in rest)


@pytest.mark.parametrize("name", PROSE | BINARY)
def test_a_format_is_known_without_its_extension_and_within_an_archive(read, save, name):
    content = (PROSE | BINARY)[name]
    assert read(save("download", content)) == LINES
    assert read(save("a.zip", zipped({name: content}))) == LINES


@pytest.mark.parametrize("name", PROSE | SUBTITLES)
def test_a_format_without_columns_is_skipped_beside_a_table_and_refused_by_name(read, save, tmp_path, name):
    path = save(name, (PROSE | SUBTITLES)[name])
    save("b.csv", "text\n种草\n")
    assert read(tmp_path, "text") == ["种草"]
    with pytest.raises(NewwordError, match="has no column 'text'"):
        read(path, "text")


@pytest.mark.parametrize("name", BINARY)
def test_a_file_cut_short_is_named(read, save, name):
    with pytest.raises(NewwordError, match=f"cannot read .*{name}"):
        read(save(name, BINARY[name][:60]))


@pytest.mark.parametrize("name", LOCKED)
def test_an_encrypted_file_is_refused_by_name_and_counted_in_a_folder(read, save, tmp_path, name):
    with pytest.raises(NewwordError, match=f"{name} is encrypted"):
        read(save(name, LOCKED[name]))
    assert read(tmp_path) == []
    assert read.tally == {"encrypted files skipped": 1}


@pytest.mark.parametrize(("extra", "library"), [("pdf", "pypdfium2"), ("parquet", "pyarrow.parquet")])
def test_a_missing_extra_is_named(read, save, monkeypatch, extra, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(NewwordError, match=rf"pip install .*\[{extra}\]"):
        read(save(f"a.{extra}", BINARY[f"a.{extra}"]))


@pytest.mark.parametrize("head", [b"Rar!\x1a\x07\x01\x00", b"7z\xbc\xaf\x27\x1c\x00\x04"])
def test_an_archive_that_cannot_be_read_is_named_as_one(read, save, head):
    with pytest.raises(NewwordError, match="unpack it first"):
        read(save("download", head + bytes(40)))


def test_a_folder_skips_a_shortcut_but_not_short_texts_with_a_class(read, save, tmp_path):
    save("最新章节.url", "[InternetShortcut]\nURL=书".encode("gbk"))
    save("a.tsv", "露营装备\tshop\n围炉煮茶\tfood\n")
    assert read(tmp_path) == ["露营装备", "shop", "围炉煮茶", "food"]
