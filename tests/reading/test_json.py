import json
from datetime import date, datetime

import pytest

from jieba_newword import NewwordError, Record
from jieba_newword.reading import decoding

ROWS = [{"id": 1, "date": "2023-03-05", "text": "露营装备"}, {"id": 2e30, "date": 1678060800, " Text": "围炉煮茶"}]
RECORDS = [Record("露营装备", date(2023, 3, 5)), Record("围炉煮茶", datetime(2023, 3, 6, 8))]
FORMS = [
    json.dumps(ROWS),
    json.dumps(ROWS, indent=2, ensure_ascii=False),
    "\r\n\r\n".join(map(json.dumps, ROWS)),
    json.dumps({"code": 0, "data": {"items": ROWS}}),
    json.dumps(dict(enumerate(ROWS))),
]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.txt"])
@pytest.mark.parametrize("text", FORMS)
def test_layouts_give_the_same_text(read, save, name, text):
    assert read.records(save(name, text), "text", time_column="date") == RECORDS
    assert read(save(name, text)) == ["露营装备", "围炉煮茶"]


@pytest.mark.parametrize("text", FORMS)
@pytest.mark.parametrize("block", [1, 7, 50])
def test_values_may_straddle_blocks(read, save, monkeypatch, text, block):
    monkeypatch.setattr(decoding, "BLOCK", block)
    assert read.records(save("a.json", text), "text", time_column="date") == RECORDS


def test_an_object_of_columns_is_read_row_by_row(read, save):
    columns = {"date": {"3": "2023-03-05", "7": 1678060800000}, "text": {"3": "露营装备", "7": "围炉煮茶"}}
    assert read.records(save("a.json", json.dumps(columns)), "text", time_column="date") == RECORDS


@pytest.mark.parametrize("columns", [(), ("text",)])
def test_an_object_of_columns_needs_no_exact_name(read, save, columns):
    path = save("a.json", json.dumps({"Text": {"3": "露营装备", "7": "围炉煮茶"}}))
    assert read.records(path, *columns) == [Record("露营装备"), Record("围炉煮茶")]


@pytest.mark.parametrize("columns", [(), ("title", "text")])
def test_a_nested_record_is_one_document(read, save, columns):
    post = {"id": 1, "title": "露营", "body": {"text": "装备"}}
    records = read.full(save("a.json", json.dumps([post, post])), *columns, id_column="id")
    assert [record.text for record in records] == ["露营\n装备"] * 2


def test_a_days_list_of_posts_is_many_documents(read, save):
    path = save("a.json", json.dumps({"date": "2023-03-05", "posts": ["露营", "煮茶"]}))
    assert [record.text for record in read.full(path, time_column="date")] == ["露营", "煮茶"]


def test_a_deeper_date_is_offered(read, save):
    with pytest.raises(NewwordError, match=r"'meta\.date'"):
        read(save("a.json", '{"text": "楼主", "meta": {"date": "2023-03-05"}}'), "text", time_column="date")


def test_dotted_names_and_inherited_dates(read, save):
    post = {"meta": {"day": "2023-03-05"}, "text": "楼主", "replies": [{"text": "沙发"}, {"text": ["板凳", "地板"]}]}
    path, day = save("a.json", json.dumps(post)), date(2023, 3, 5)
    assert read(path, "text") == ["楼主"]
    assert read.records(path, "replies.text", time_column="meta.day") == [
        Record("沙发", day),
        Record("板凳\n地板", day),
    ]


def test_what_rows_lack_is_counted(read, save):
    path = save("a.jsonl", '{"text": "露营\\ud83d", "date": null}\n{"id": 2}\n')
    assert read.records(path, "text", time_column="date") == [Record("露营\ufffd")]
    assert read.tally == {
        "rows without a date": 1,
        "rows without the chosen columns": 1,
        "broken characters replaced": 1,
    }


@pytest.mark.parametrize("text", ['["露营"]很火', "[图片]露营", '"露营"很火', "{露营}"])
def test_prose_in_brackets_is_not_json(read, save, text):
    assert read(save("a.txt", text)) == [text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"body": "a"}', "has no column 'text': choose from 'body'"),
        ('{"text": "a"}\n{"text": "b}\n{"text": "c"}\n', "line 2: not valid JSON"),
        ('[{"text": "a"},\n{"text": "b"}', "line 2: .*cut short"),
        ("[" * 100_000, "nested"),
        ('{"text":' * 300 + '"a"' + "}" * 300, "nested"),
    ],
    ids=["field", "string", "array", "very deep", "deep"],
)
def test_bad_json_gets_a_message(read, save, text, message):
    with pytest.raises(NewwordError, match=message):
        read(save("a.json", text), "text")
