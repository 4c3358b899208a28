"""Each line keeps its time and its document, however the text is cut into shards."""

from collections import Counter
from datetime import date, datetime
from types import SimpleNamespace

import pytest

from jieba_newword import Cleaner
from jieba_newword.arrays import to_text
from jieba_newword.corpus.lines import DAY, UNDATED
from jieba_newword.corpus.sharding import read_lines
from jieba_newword.reading.records import Division, Record
from jieba_newword.runtime.memory import Load, plan_budget
from jieba_newword.runtime.workspace import Workspace


@pytest.fixture
def read():
    workspace = Workspace(plan_budget(None, 1, Load(0)), None, None, None)

    def read(*sources, cleaners=(), **options):
        given = [SimpleNamespace(path=None, size=1, records=lambda _, own=records: iter(own)) for records in sources]
        return read_lines(given, cleaners, workspace, Counter(), keep_repeats=False, **options)

    yield read
    workspace.close()


def rows(lines, column):
    """Each line that has text, with its value in that column."""
    passages = [shard.passage() for shard in lines.shards]
    pairs = [zip(to_text(one.text).split("\n")[1:-1], getattr(one, column).tolist(), strict=True) for one in passages]
    return [(text, value) for pair in pairs for text, value in pair if text]


@pytest.mark.parametrize("small_shards", [False, True])
def test_documents_are_numbered_across_sources(read, monkeypatch, small_shards):
    if small_shards:
        for name in ("SHARD_CHARACTERS", "LONGEST_LINE", "BATCH_BYTES"):
            monkeypatch.setattr(f"jieba_newword.corpus.sharding.{name}", 1)
    plain = [Record("一\n\n三，\v仍是三，\v还是三\n四")]
    table = [
        Record("", None, Division.WHOLE, "empty"),
        Record("标题\n正文\n结尾", None, Division.WHOLE, "a7"),
        Record("附言", None, Division.CONTINUED),
    ]
    lines = read(plain, table)
    numbers = {"一": 0, "三，": 2, "仍是三，": 2, "还是三": 2, "四": 3, "标题": 5, "正文": 5, "结尾": 5, "附言": 5}
    assert dict(rows(lines, "documents")) == numbers
    assert lines.documents == 6
    assert lines.document_keys() == {4: "empty", 5: "a7"}


def test_lines_that_are_documents_can_be_kept_apart(read):
    joiner = Cleaner("joiner", "joins all that it is given", lambda text, tally: text.replace("\n", ""))
    records = [Record("一\n\n三\n"), Record("上\n下", None, Division.WHOLE)]
    assert rows(read(records, cleaners=[joiner], lines_apart=True), "documents") == [("一", 0), ("三", 2), ("上下", 3)]


def test_times_are_kept_to_the_minute(read):
    day = date(2024, 3, 1)
    midnight = day.toordinal() * DAY
    lines = read([Record("早", datetime(2024, 3, 1, 8, 5, 59)), Record("某时", day), Record("无")])
    assert rows(lines, "times") == [("早", midnight + 485), ("某时", midnight), ("无", UNDATED * DAY)]
    assert len(rows(lines.during(midnight, midnight + DAY - 1), "times")) == 2
    assert rows(lines.during(midnight + 1, midnight + 485), "times") == [("早", midnight + 485)]


def test_a_repeat_keeps_its_earliest_copy(read):
    text = "同一句话，说了两遍。"
    lines = read([Record(text, datetime(2024, 3, 1, 9)), Record(text, datetime(2024, 3, 1, 8))])
    assert rows(lines, "documents") == [(text, 1)]
    assert rows(lines.with_repeats(), "documents") == [(text, 0), (text, 1)]


@pytest.mark.parametrize(("copies", "counted"), [(5, 1), (25, 25)])
def test_a_short_dated_post_counts_every_time_if_many_wrote_it(read, copies, counted):
    texts = [text for number in range(copies) for text in (f"第{number}条，早。", f"第{number}条，晚。", "尊嘟假嘟")]
    lines = read([Record(text, date(2024, 5, 1), Division.WHOLE) for text in texts])
    assert [text for text, _ in rows(lines, "times")].count("尊嘟假嘟") == counted
