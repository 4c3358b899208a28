import pytest

from jieba_newword import NewwordError
from jieba_newword.reading.labels import Label, read_labels

LABELS = {"螺蛳粉": Label(True), "的时候": Label(False), "围炉煮茶": Label(True)}
PLAIN = "word\tlabel\n螺蛳粉\t1\n的时候\t0\n围炉煮茶\t1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_as_spreadsheets_save_it(save, encoding, separator, line_end):
    content = PLAIN.replace("\t", separator).replace("\n", line_end).encode(encoding)
    assert read_labels(save("labels.csv", content)) == LABELS


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("螺蛳粉\t1\n的时候\t0\n围炉煮茶\t1", id="no header"),
        pytest.param(f"新词审核\t\n\n日期\t2024\n{PLAIN}\n\t\n{PLAIN}", id="titles, gaps and a repeat"),
        pytest.param("sep=;\n候选;结果\n螺蛳粉;1,0\n的时候;0,0\n围炉煮茶;1,0\n", id="other headings"),
        pytest.param(',,\n,"螺蛳粉",TRUE\n,"的时候",FALSE\n,"围炉煮茶",TRUE\n', id="an empty first column"),
        pytest.param('螺蛳粉,1,"好吃,\n常见"\n待定,,1\n的时候,0,\n围炉煮茶,1,x\n', id="notes"),
        pytest.param("n\tword\tscore\tLabel\n1\t螺蛳粉\t1\t1\n2\t的时候\t1\t0\n3\t围炉煮茶\t0\t1\n", id="a table"),
        pytest.param("word,score,count,label\n螺蛳粉,1,9,1\n待定,1,1\n的时候,0\n围炉煮茶\t1\n", id="added to a table"),
        pytest.param(
            "word,score,count,av,label\n螺蛳粉,1,,,1\n待定,1,1,,\n的时候,0,3个字,,\n围炉煮茶,1,,,\n",
            id="added in a sheet",
        ),
        pytest.param("螺蛳粉 是\n# 再想想 1\n的时候，否\n待定\n围炉煮茶\u3000１\n", id="typed"),
    ],
)
def test_layouts(save, content):
    assert read_labels(save("labels.tsv", content)) == LABELS


@pytest.mark.parametrize(
    "content",
    [
        "word\tlabel\ttag\n螺蛳粉\t1\tnz\n楚南栀\t\tnr\n的时候\t0\t\n待定\t\t\n",
        "螺蛳粉,1,nz\n楚南栀,,nr\n的时候,0,junk\n",
        "word,label,tag\n螺蛳粉,1.0,nz\n楚南栀,NaN,nr\n的时候,0.0,NA\n",
        "词性,词语,标注\nNZ,螺蛳粉,\n,螺蛳粉,是\n人名,楚南栀,\n,的时候,否\n",
    ],
)
def test_a_tag_may_come_with_or_without_a_decision(save, content):
    expected = {"螺蛳粉": Label(True, "nz"), "楚南栀": Label(None, "nr"), "的时候": Label(False)}
    assert read_labels(save("labels.tsv", content)) == expected


def test_decisions_under_another_heading_are_read_or_refused(save):
    table = "word,score,known,tag,{}\n螺蛳粉,0.9,0,n,0\n围炉煮茶,0.8,0,n,\n"
    assert read_labels(save("a.csv", table.format("是否保留")))["螺蛳粉"].accepted is False
    assert read_labels(save("a.csv", "词语,词性,词频\n螺蛳粉,n,1\n")) == {"螺蛳粉": Label(None, "n")}
    for heading in ("要不要", "My verdict", ""):
        with pytest.raises(NewwordError, match="column 5 holds decisions"):
            read_labels(save("a.csv", table.format(heading)))


@pytest.mark.parametrize(
    "table",
    [
        "word,tag,note,label\n螺蛳粉,n\n",
        "word,score,count,note,label\n螺蛳粉,1,1\n",
        "word,score,note,label\n螺蛳粉,1\n",
    ],
)
def test_a_row_without_its_last_empty_cells_is_undecided(save, table):
    assert read_labels(save("a.csv", table)).get("螺蛳粉", Label()).accepted is None


def test_decisions_beside_the_word_need_no_known_heading(save):
    assert read_labels(save("a.csv", "word,verdict,tag\n螺蛳粉,0,n\n")) == {"螺蛳粉": Label(False, "n")}


def test_the_tag_n_is_not_taken_for_a_no(save):
    assert read_labels(save("labels.csv", "word,tag\n螺蛳粉,n\n")) == {"螺蛳粉": Label(None, "n")}


@pytest.mark.parametrize("content", ["", "word\tlabel\n", "word\tlabel\n螺蛳粉\t\n围炉煮茶\t\n"])
def test_no_decisions_yet(save, content):
    assert read_labels(save("labels.tsv", content)) == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{PLAIN}螺蛳粉\t0\n", "line 5: 螺蛳粉 is both accepted and rejected"),
        (PLAIN.replace("粉\t1", "粉\t也许"), "line 2: '螺蛳粉 也许' is no decision"),
        (f"{PLAIN}\t1\n", "line 5: '1' is no decision"),
        ("螺蛳粉\n围炉煮茶\n", "line 2: '围炉煮茶' is no decision"),
        ("word\tscore\n螺蛳粉\t0.9\n围炉煮茶\t0.8\n", "line 2: .* is no decision"),
        ("word,label,tag\n螺蛳粉,1,n\n螺蛳粉,1,nz\n", "line 3: 螺蛳粉 is tagged both n and nz"),
        ("word,label,tag\n螺蛳粉,1,n 2\n", "line 2: 'n 2' is no tag"),
        ("label,tag\n1,n\n", "line 2: '1 n' is no decision"),
        ("学习,0\n".encode("gbk"), "save it as UTF-8"),
        (PLAIN.replace("的", '"的'), "line 3: a quote opens a cell"),
        ('word\tlabel\tnote\n螺蛳粉\t0\t"\n盲盒\t0\t"\n', "line 2: a quote opens a cell that takes in"),
        ('螺蛳粉\t1\t"同上\n的时候\t0\t"\n', "line 1: a quote opens a cell that takes in"),
        ('螺蛳粉,0,",甲\n盲盒,0,",乙\n', "line 1: a quote opens a cell that takes in"),
    ],
)
def test_refusals(save, content, message):
    with pytest.raises(NewwordError, match=message):
        read_labels(save("labels.tsv", content))
