import json

import pandas
import pytest

from jieba_newword import NewwordError
from jieba_newword.reading import decoding
from jieba_newword.reading.records import Division

POSTS = [{"id": 7, "text": "露营\n装备"}, {"id": 8, "text": None}, {"id": "a9", "text": "煮茶"}]
CSV = 'id,text\n7,"露营\n装备"\n8,\na9,煮茶\n'


def documents(records):
    """The key and the lines of each document."""
    found = []
    for record in records:
        lines = record.text.splitlines()
        if record.division is Division.LINES:
            found += [(None, [line]) for line in lines]
        elif record.division is Division.WHOLE:
            found.append((record.key, lines))
        else:
            found[-1][1].extend(lines)
    return found


@pytest.mark.parametrize("columns", [["text"], []])
def test_each_row_is_a_document_with_its_key(read, save, columns):
    lines = "\n".join(map(json.dumps, POSTS))
    for given in (save("a.csv", CSV), save("a.jsonl", lines), POSTS, pandas.DataFrame(POSTS)):
        found = documents(read.full(given, *columns, id_column="ID"))
        assert found == [("7", ["露营", "装备"]), ("8", []), ("a9", ["煮茶"])]


def test_a_missing_id_column_is_named(read, save):
    with pytest.raises(NewwordError, match="no column 'key'"):
        read(save("a.csv", CSV), "text", id_column="key")


def test_each_line_of_a_named_file_is_a_document(read, save):
    found = documents(read.full(save("a.txt", "露营\n\n煮茶\n")))
    assert found == [(None, ["露营"]), (None, [""]), (None, ["煮茶"])]


def test_a_file_in_a_folder_is_one_document_unless_it_has_rows(read, save, tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 4)
    notes = save("a.txt", "露营\n装备\n很贵\n")
    save("b.csv", "围炉\n煮茶\n")
    assert documents(read.full(tmp_path)) == [
        (str(notes), ["露营", "装备", "很贵"]),
        (None, ["围炉"]),
        (None, ["煮茶"]),
    ]


def test_each_text_in_a_list_is_a_document(read):
    found = documents(read.full(["露营\n装备", None, "", "煮茶"]))
    assert found == [(None, ["露营", "装备"]), (None, []), (None, []), (None, ["煮茶"])]
