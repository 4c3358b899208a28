import csv
import json
import subprocess
import sys

from jieba_newword import hot

DATED = ("--column", "text", "--time-column", "date")


def test_the_table_has_a_trend_line_whatever_the_consoles_encoding(command, posts):
    lines = command("hot", posts, *DATED, env={"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}).stdout.splitlines()
    assert lines[0].split()[:5] == ["word", "score", "count", "before", "ratio"]
    cells = lines[1].split()
    assert (cells[0], *cells[2:4], *cells[6:9]) == ("云栖夜市", "14", "0", "dict,period", "▁▁▁█", "rising")


def test_the_table_treats_text_as_text(tmp_path):
    result = hot([f"<b>熊猫\x1b[2J\x07\u202e{number}" for number in range(9)], history="昨天" * 50)
    result.save(tmp_path / "table", format="table")
    row = (tmp_path / "table").read_text(encoding="utf-8").splitlines()[1]
    assert "熊猫 [2J" in row and row.isprintable()


def test_a_long_example_is_cut_round_its_word(tmp_path, monkeypatch):
    monkeypatch.setattr("jieba_newword_plugins.sinks.table.FILE_WIDTH", 100)
    result = hot([f"{word * 200}呀熊猫{word * 200}" for word in "啊吧吗呢哦嘛"], history="昨天" * 5000)
    result.save(tmp_path / "table", format="table")
    line = (tmp_path / "table").read_text(encoding="utf-8").splitlines()[1]
    assert "呀熊猫" in line and line.endswith("…") and len(line) < 100


def test_files_and_the_count_of_undated_rows(command, posts, save, tmp_path, stock_jieba):
    more = save("more.csv", "date,text\n,云栖夜市没写日期\nNULL,也没写\n")
    table, rows, userdict = (tmp_path / name for name in ("hot.tsv", "hot.jsonl", "hot.txt"))
    done = command("hot", posts, more, *DATED, "-o", table, "-o", rows, "-o", userdict)
    assert done.stdout == "" and "rows without a date: 2" in done.stderr
    best = next(csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    assert (best["word"], best["count"]) == ("云栖夜市", "14")
    assert sum(json.loads(rows.read_text(encoding="utf-8").splitlines()[0])["series"]) == 14
    assert "暴雨" not in userdict.read_text(encoding="utf-8")
    assert stock_jieba(userdict).lcut("去云栖夜市") == ["去", "云栖夜市"]


def test_history_takes_several_files(command, save):
    now = save("now.txt", "".join(f"熊猫{number}\n" for number in range(30)))
    before = [save(f"{name}.txt", f"{name}熊猫{f'。昨天{name}' * 99}") for name in "甲乙丙"]
    row = json.loads(command("hot", now, "--history", *before, "--format", "jsonl").stdout)
    assert (row["word"], row["count"], row["baseline_count"]) == ("熊猫", 30, 3)


def test_the_api_needs_neither_pandas_nor_jieba():
    program = (
        "import sys, jieba_newword as j; j.hot('今天', history='昨天'); j.keywords('今天');"
        "print({'pandas', 'jieba'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"
