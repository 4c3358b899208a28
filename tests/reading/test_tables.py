import re
import sys
import zipfile
from datetime import date, datetime

import openpyxl
import pandas
import pytest

from jieba_newword import NewwordError, Reader, Record
from jieba_newword.plugin.registry import Registry

CLEAN = "id,date,text\n1,2023-03-05,露营装备\n2,2023-03-06,围炉煮茶\n"
RECORDS = [Record("露营装备", date(2023, 3, 5)), Record("围炉煮茶", date(2023, 3, 6))]


@pytest.mark.parametrize("name", ["a.csv", "a.TSV", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n,,\n"),
        "三月评论, 导出\n\n" + CLEAN,
        "text,,\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        'sep="\n' + CLEAN,
        '"sep=|"\n' + CLEAN.replace(",", "|"),
        "\ufeff" + CLEAN.replace("date,text", " Date , TEXT "),
        CLEAN.replace("\n2", "\nid,date,text\n2"),
    ],
)
def test_untidy_tables_give_the_clean_result(read, save, name, text):
    assert read.records(save(name, text), "text", time_column="date") == RECORDS


@pytest.mark.parametrize("separator", ",;\t")
def test_without_columns_every_text_cell_is_a_line(read, save, separator):
    text = '露营,12.5,"装备"\n围炉,3,煮茶\n'.replace(",", separator)
    assert read.records(save("a.csv", text)) == [Record("露营\n装备"), Record("围炉\n煮茶")]


def test_cells_may_be_long_and_have_many_lines(read, save):
    path = save("a.csv", f'id,text\r\n1,"上,""联""\r\n下联"\r\n2,{"长" * 200_000}\r\n')
    assert read.records(path, "text") == [Record('上,"联"\n下联'), Record("长" * 200_000)]


def test_a_lone_column_keeps_what_follows_a_comma(read, save):
    assert read(save("a.csv", "text\n露营,装备\n围炉\n煮茶\n"), "text") == ["露营", "装备", "围炉", "煮茶"]


def test_a_cell_may_start_with_a_quotation(read, save):
    assert read(save("a.tsv", 'id\ttext\n1\t"露营"很火\n2\t煮茶\n'), "text") == ['"露营"很火', "煮茶"]


def test_an_open_quote_does_not_swallow_rows(read, save):
    path = save("a.tsv", 'id\ttext\n1\t"露营\n2\t煮茶\n')
    with pytest.raises(NewwordError, match=r"line 2: a quote .* tsv\.quotes=false"):
        read(path, "text")
    read.readers = Registry(options={"tsv.quotes": "false"}).all(Reader)
    assert read(path, "text") == ['"露营', "煮茶"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("text", "body"), r"a\.csv has no column 'text': choose from 'id', 'date', 'body'"),
        (CLEAN.replace("date", "day"), "has no column 'date'"),
        (CLEAN.replace("id", "text"), "2 columns named 'text'"),
        (CLEAN.replace("围炉", "围炉,"), "line 3: 4 cells under a header of 3"),
        (CLEAN.replace("2023-03-06", "03/04/2023"), "line 3: the date '03/04/2023' is ambiguous"),
    ],
)
def test_doubtful_tables_get_a_message(read, save, text, message):
    with pytest.raises(NewwordError, match=message):
        read(save("a.csv", text), "text", time_column="date")


def test_rows_without_a_date_are_kept_and_counted(read, save):
    path = save("a.csv", "date,text\n,露营\nNULL,煮茶\n")
    assert read.records(path, time_column="date") == [Record("露营"), Record("煮茶")]
    assert read.tally == {"rows without a date": 2}


@pytest.fixture
def workbook():
    book = openpyxl.Workbook()
    book.active.title = "评论"
    for row in [[], ["三月评论"], [None, "Date", "text"], [None, datetime(2023, 3, 5, 9), "露营装备"]]:
        book.active.append(row)
    book.active.append([None, "2023/3/6", "围炉煮茶"])
    book.create_sheet("说明").append(["仅供参考", 7])
    book.create_sheet("空白")
    return book


@pytest.mark.parametrize("name", ["a.xlsx", "download"])
def test_workbooks(read, workbook, tmp_path, name):
    workbook.save(tmp_path / name)
    timed = Record("露营装备", datetime(2023, 3, 5, 9))
    assert read.records(tmp_path / name, "text", time_column="date") == [timed, RECORDS[1]]
    assert read.tally == {"sheets without the chosen columns skipped": 1}
    assert read(tmp_path / name) == ["三月评论", "Date", "text", "露营装备", "围炉煮茶", "仅供参考"]


def test_a_hidden_sheet_is_skipped_and_counted(read, workbook, tmp_path):
    workbook["说明"].sheet_state = "hidden"
    workbook.save(tmp_path / "a.xlsx")
    assert "仅供参考" not in read(tmp_path / "a.xlsx")
    assert read.tally["hidden sheets skipped"] == 1


def test_a_row_that_stops_short_is_read_and_counted(read, save):
    assert read(save("a.csv", "text,note\n露营装备\n围炉煮茶,好\n"), "text", "note") == ["露营装备", "围炉煮茶", "好"]
    assert read.tally == {"rows shorter than their header": 1}


@pytest.mark.parametrize(
    ("cell", "column", "message"),
    [
        ("B5", "text", "sheet 评论, row 5: '昨天'"),
        ("A1", "body", "no column 'body'"),
        ("XFD999999", "text", "XFD999999"),
    ],
)
def test_bad_workbooks_get_a_message(read, workbook, tmp_path, cell, column, message):
    workbook.active[cell] = "昨天"
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(NewwordError, match=message):
        read(tmp_path / "a.xlsx", column, time_column="date")


def test_a_false_workbook_and_a_missing_extra_are_named(read, save, monkeypatch):
    path = save("a.xlsx", b"PK\3\4" + CLEAN.encode())
    with pytest.raises(NewwordError, match=r"cannot read .*a\.xlsx"):
        read(path)
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(NewwordError, match=r"\.\[xlsx\]"):
        read(path)


def test_an_empty_cell_with_a_style_may_lie_far_away(read, workbook, tmp_path):
    workbook.active["XFD999999"].font = openpyxl.styles.Font(bold=True)
    workbook.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx", "text") == ["露营装备", "围炉煮茶"]


def test_a_far_cell_is_refused_even_if_the_sheet_does_not_state_its_size(read, workbook, tmp_path):
    workbook.active["XFD999999"] = "远方"
    workbook.save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as stated, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as unstated:
        for member in stated.namelist():
            unstated.writestr(member, re.sub(rb"<dimension[^>]*>", b"", stated.read(member)))
    with pytest.raises(NewwordError, match="XFD999999: delete the stray cells"):
        read(tmp_path / "b.xlsx")


EXPORTED_PAGE = """<html><style>td {color: red}</style><table>
<tr><th>id</th><th>date</th><th>text</th></tr>
<tr><td>1<td>2023-03-05<td><b>露营</b>装备
<tr><td></td><td>2023-03-06</td><td> 围炉煮茶 </td></tr></table>"""


@pytest.mark.parametrize("name", ["a.xls", "a.xlsx"])
@pytest.mark.parametrize("content", [CLEAN.replace(",", ";"), CLEAN.replace(",", "\t").encode("gbk"), EXPORTED_PAGE])
def test_an_export_that_is_only_named_a_workbook_gives_the_clean_result(read, save, name, content):
    encoding = "gbk" if isinstance(content, bytes) else None
    assert read.records(save(name, content), "text", time_column="date", encoding=encoding) == RECORDS


@pytest.mark.parametrize(
    "content",
    [
        "",
        bytes(2000),
        '{"code":401,\n"msg":"请登录",\n"data":null}',
        "<html><p>请先登录，再导出数据</p></html>",
        "<Workbook><Table><Row/></Table></Workbook>",
    ],
)
def test_a_failed_download_stops_the_run_even_in_a_folder(read, save, content):
    with pytest.raises(NewwordError, match="holds no table"):
        read(save("exports/a.xls", content).parent)


def test_a_pages_spans_and_tables_are_laid_out_as_a_spreadsheet_does(read, save):
    page = """<table><tr><td>导出说明<table><tr><th colspan=2>id<th>date<th>text<th>user
    <tr><td>1<td>a<td rowspan=2>2023-03-05<td>露营装备<td rowspan=2>张三
    <tr><td>2<td>b<td>围炉<br>煮茶</table></table>"""
    day = date(2023, 3, 5)
    expected = [Record("露营装备", day), Record("围炉\n煮茶", day)]
    assert read.records(save("a.xls", page), "text", time_column="date") == expected
    assert read.tally == {"sheets without the chosen columns skipped": 1}


@pytest.mark.parametrize(
    "page",
    [
        "<table><tr><th>date<th>text<tr><td>{0}<td><table><tr><td>{1}</table><tr><td>{2}<td>{3}</table>",
        "<table><tr><th>date<th>text</table><table><tr><td>{0}<td><table><tr><td>{1}</table><tr><td>{2}<td>{3}</table>",
        "<table><tr><th>date<th>text</table><table><tr><th>{0}<td>{1}<tr><th>{2}<td>{3}</table>",
        "<table><thead><th>date<th>text</thead><tr><td>{0}<td>{1}<tr><td>{2}<td>{3}</table>",
        "<table><tr><td>date<td>text<tr><td>{0}<td>{1}</table><table><tr><td>text<td>date<tr><td>{3}<td>{2}</table>",
        "<table><tr><th>date<th>text<tr><td colspan=2><table><tr><td>{0}<td>{1}<tr><td>{2}<td>{3}</table><td></table>",
        "<table><tr><th>date<th>text</table><table><thead></thead><tr><td>{0}<td>{1}<tr><td>{2}<td>{3}</table>",
        "<table><tr><th>date<th>text<tr><td>{0}<td>{1}<tr><td>{2}<td>{3}</table><table><tr><th>导出人<td>张三</table>",
        "<table><tr><th>date<th>text<tr><td>{0}<td><![CDATA[{1}]]><tr><td>{2}<td>{3}</table>",
    ],
    ids=[
        "a table in a cell",
        "and the headings apart",
        "row headings",
        "headings in no row",
        "another order",
        "scrolling",
        "empty head",
        "a summary",
        "cdata",
    ],
)
def test_a_page_gives_the_rows_that_a_browser_shows(read, save, page):
    cells = [cell for record in RECORDS for cell in (record.day, record.text)]
    assert read.records(save("a.xls", page.format(*cells)), "text", time_column="date") == RECORDS


def test_exports_that_were_joined_have_a_bom_each(read, save):
    joined = "".join(f'\ufeff"date","text"\n{record.day},{record.text}\n' for record in RECORDS)
    assert read.records(save("a.csv", joined), "text", time_column="date") == RECORDS


def test_a_cell_that_spells_a_heading_is_no_header(read, save):
    path = save("a.csv", ",标题,内容\n0,甲,你好\n1,乙,内容\n2,丙,再见")
    assert read(path, "内容") == ["你好", "内容", "再见"]
    assert read(save("b.csv", "范围,内容,\n序号,作者,内容\n1,张三,你好"), "内容") == ["你好"]
    assert read(save("c.csv", ",内容\n内容,点赞\n你好,3"), "内容") == ["你好"]


def test_a_merged_text_or_heading_is_not_repeated(read, tmp_path):
    book = openpyxl.Workbook()
    for cells in [("date", "text"), (), ("2023-03-05", "露营装备"), (), ("2023-03-06", "围炉煮茶")]:
        book.active.append(cells)
    for cells in ("A1:A2", "B1:B2", "A3:A4", "B3:B4"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    assert read.records(tmp_path / "a.xlsx", "text", time_column="date") == RECORDS


@pytest.mark.parametrize(("top", "left"), [(1, 1), (3, 2)])
def test_a_merged_date_holds_for_each_of_its_rows(read, tmp_path, top, left):
    book = openpyxl.Workbook()
    rows = [("date", "text"), ("2023-03-05", "露营"), (None, "装备"), (None, "围炉"), ("2023-03-06", "煮茶")]
    for row, cells in enumerate(rows, top):
        for column, cell in enumerate(cells, left):
            book.active.cell(row, column, cell)
    book.active.merge_cells(start_row=top + 1, end_row=top + 2, start_column=left, end_column=left)
    book.save(tmp_path / "a.xlsx")
    days = [record.day for record in read.records(tmp_path / "a.xlsx", "text", time_column="date")]
    assert days == [date(2023, 3, 5), date(2023, 3, 5), None, date(2023, 3, 6)]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_rows_are_numbered_as_pandas_numbers_them(read, tmp_path, name):
    frame = pandas.DataFrame({"text": ["露营装备", "", None, "围炉煮茶"]})
    (frame.to_csv if name.endswith(".csv") else frame.to_excel)(tmp_path / name, index=False)
    assert [record.text for record in read.full(tmp_path / name, "text")] == ["露营装备", "", "", "围炉煮茶"]


def test_a_blank_line_is_no_row(read, save):
    assert len(read.full(save("a.csv", CLEAN.replace("\n", "\r\r\n")), "text")) == 2
    assert not read.tally
    assert len(read.full(save("b.csv", 'text\n露营\n\n  \n""\n装备\n'), "text")) == 3


def test_a_table_without_a_chosen_column_is_mentioned(read, save):
    read(save("a.csv", CLEAN))
    assert read.tally == {"tables read with their header and every column (--column chooses)": 1}


@pytest.mark.parametrize(
    "page",
    [
        "<table><tr><th>date<th>text</table><table><tr><td>2023-03-05<td>露营装备<tr><td>2023-03-06<td>围炉煮茶</table>",
        "<table><form><tbody><tr><td>date<td>text<tr><td>2023-03-05<td>露营<script>a=1</script>装备"
        "<tr><td>2023-03-06<td>围炉<span style='display:none'>广告</span>煮茶</table>",
    ],
)
def test_a_grid_in_parts_and_markup_in_its_cells(read, save, page):
    assert read.records(save("a.xls", page), "text", time_column="date") == RECORDS


def test_a_header_of_two_levels_below_a_note(read, tmp_path):
    book = openpyxl.Workbook()
    rows = [("条件", "date"), ("date", "反馈"), (None, "text", "评分"), ("2023-03-05", "露营"), (None, "装备")]
    for cells in rows:
        book.active.append(cells)
    for cells in ("A2:A3", "B2:C2", "A4:A5"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    day = date(2023, 3, 5)
    assert read.records(tmp_path / "a.xlsx", "text", time_column="date") == [Record("露营", day), Record("装备", day)]
