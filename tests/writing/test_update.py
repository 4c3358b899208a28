"""`update`: a dictionary that the user keeps is only ever added to."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import partial

import pytest
from support import FILTERS, listing, planted, unfiltered

from jieba_newword import NewwordError, audit, discover, evaluate, explain
from jieba_newword.userdict import loading


def add(path, *words):
    return listing(words, planted(*words), update=path)


@pytest.mark.parametrize(
    "own",
    [
        "",
        "\ufeff",
        "剧本杀 7 nz\n",
        "剧本杀 7 nz",
        "\ufeff剧本杀\r\n\r\n  盲盒 n \r\n",
        "盲盒\r\n剧本杀",
        "剧本杀\r",
        "# 注\n盲盒\t5\n",
    ],
    ids=ascii,
)
def test_the_users_bytes_stay_and_jieba_loads_old_and_new(save, stock_jieba, own):
    path = save("userdict.txt", own)
    before = stock_jieba(path)
    add(path, "生椰拿铁")
    assert path.read_bytes().startswith(own.encode())
    after = stock_jieba(path)
    assert after.lcut("生椰拿铁") == ["生椰拿铁"]
    assert after.FREQ.get("剧本杀") == before.FREQ.get("剧本杀")
    assert len(after.FREQ) == len(before.FREQ) + len(["生椰", "生椰拿", "生椰拿铁"])


def test_new_lines_end_as_the_old_ones_do(save):
    path = save("userdict.txt", "剧本杀\r\n")
    add(path, "螺蛳粉", "折叠屏")
    assert path.read_bytes().count(b"\r\n") == path.read_bytes().count(b"\n") == 3


@pytest.mark.parametrize("line", ["螺蛳粉", "螺蛳粉 5 n", "\ufeff螺蛳粉 5", "螺蛳粉\t5\tn", "螺蛳粉 0"], ids=ascii)
def test_its_words_count_as_known(save, line):
    assert add(save("userdict.txt", line), "螺蛳粉", "折叠屏").words == ["折叠屏"]


@pytest.mark.parametrize(
    "options",
    [{}, {"top": 5}, {"scorer": "ami_lw", "top": 60, "min_count": 2}, {"include_known": True}],
    ids=str,
)
def test_a_second_run_changes_nothing(reviews, tmp_path, options):
    path = tmp_path / "userdict.txt"
    discover(reviews, update=path, **options)
    first = path.read_bytes(), path.stat().st_ino
    assert first[0]
    discover(reviews, update=path, **options)
    assert (path.read_bytes(), path.stat().st_ino) == first


def test_nor_does_it_add_what_the_first_withheld(data, tmp_path):
    path, text = tmp_path / "userdict.txt", data / "yardstick" / "sets" / "forum" / "raw.txt"
    assert any("break" in reason for reason in unfiltered(text, update=path).entries.withheld.values())
    assert unfiltered(text, update=path).entries.lines() == []


def test_an_edit_made_during_the_run_is_kept(save):
    path = save("userdict.txt", "剧本杀\n")

    def texts():
        yield from planted("螺蛳粉")
        save("userdict.txt", "剧本杀\n盲盒\n")

    listing(["螺蛳粉"], texts(), update=path)
    assert path.read_text(encoding="utf-8").startswith("剧本杀\n盲盒\n螺蛳粉 ")


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_a_file_that_jieba_could_not_load_is_refused_with_the_remedy(save, encoding):
    path = save("userdict.txt", "剧本杀 5 n\n".encode(encoding))
    with pytest.raises(NewwordError, match=r"userdict\.txt(, line 1:| is UTF-16).*save the file as UTF-8"):
        add(path, "螺蛳粉")
    assert path.read_bytes() == "剧本杀 5 n\n".encode(encoding)


def test_the_lines_that_jieba_would_misread_are_reported(save):
    sound = [
        "词甲",
        "词甲 5",
        "词甲 n",
        "词甲 5 nz",
        "歼20",
        "歼20 5",
        "",
        "  词甲 5 n\r",
        "iPhone 15 nz",
        "vivo eng",
        "C++ 5 n",
    ]
    misread = [
        "词甲 5 NZ", "词甲 5 n1", "词甲 5 new_word", "词甲\t5\tn", "词甲\u30005", "词甲  5",
        "词甲 5.0 n", "词甲 -5", "词甲 1e3", "词甲 ５", "词甲 n 5", "# 注释", "#注释", "词甲 5 n # c",
        "iPhone 15", "machine learning", "iPhone 15 9 nz", "词甲 5\r词乙 5", "词甲 5 n\u3000",
    ]  # fmt: skip
    lines = sound + misread
    messages = add(save("userdict.txt", "\n".join(lines)), "螺蛳粉").run.lists.updated.misread
    reported = [line for number, line in enumerate(lines, 1) if any(f"line {number}:" in text for text in messages)]
    assert reported == misread


@pytest.mark.parametrize("exists", [True, False])
def test_the_dictionary_cannot_also_be_an_output(save, tmp_path, exists):
    path = save("userdict.txt", "剧本杀\n") if exists else tmp_path / "userdict.txt"
    with pytest.raises(NewwordError, match=r"userdict\.txt"):
        listing(["螺蛳粉"], planted("螺蛳粉"), update=path, output=path, format="tsv")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == ["剧本杀\n".encode()] * exists


def test_a_word_that_another_run_adds_meanwhile_is_not_repeated_and_the_rest_still_win(save, stock_jieba):
    path = save("userdict.txt", "")

    def meanwhile(stage, done, total):
        if stage == "writing":
            save("userdict.txt", "折叠屏 5 n\n螺蛳 9000000 n\n")

    result = listing(["螺蛳粉", "折叠屏"], planted("螺蛳粉", "折叠屏"), update=path, progress=meanwhile)
    assert result.details["added"] == ["螺蛳粉"]
    assert path.read_text(encoding="utf-8").split()[::3] == ["折叠屏", "螺蛳", "螺蛳粉"]
    assert stock_jieba(path).lcut("螺蛳粉") == ["螺蛳粉"]


def test_an_addition_does_not_split_the_users_entries(save, stock_jieba):
    path = save("userdict.txt", "螺蛳粉的 1 n\n")
    listing(["螺蛳粉"], [f"{number}个螺蛳粉" for number in range(999)], update=path, keep_repeats=True)
    assert [stock_jieba(path).lcut(word) for word in ("螺蛳粉", "螺蛳粉的")] == [["螺蛳粉"], ["螺蛳粉的"]]


WRITER = """
import sys
from jieba_newword import Generator, Miner
path, writer = sys.argv[1], int(sys.argv[2])
words = []
miner = Miner(plugins=[Generator("given", "", lambda run: words)], generator="given", scorer="frequency", threshold=0)
print(flush=True)
sys.stdin.read()
for turn in range(20):
    words[:] = ["螺蛳" + chr(0x7FB0 + turn), "螺蛳" + chr(0x7FB0 + turn) + chr(0x9B40 + writer)]
    miner.discover("，".join(words * 3), no_filter=sys.argv[3:], no_refiner="tags", update=path).close()
"""


def test_eight_processes_updating_twenty_times_lose_and_repeat_nothing(tmp_path):
    """At each turn all add one word that they share, and one of their own."""
    path = tmp_path / "userdict.txt"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        commands = ([sys.executable, "-c", WRITER, path, str(writer), *FILTERS] for writer in range(8))
        writers = [stack.enter_context(subprocess.Popen(command, **pipes)) for command in commands]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            writer.stdin.close()
    assert [writer.returncode for writer in writers] == [0] * 8
    words = path.read_text(encoding="utf-8").split()[::3]
    assert len(words) == len(set(words)) == 20 + 8 * 20
    assert list(tmp_path.iterdir()) == [path]


def test_the_command_warns_as_audit_does_and_a_dry_run_only_shows(command, reviews, save):
    content = "大数据 3 n\n莱昂·维斯科 9 nr\n"
    path = save("userdict.txt", content)
    shown = command("discover", reviews, "--update", path, "--dry-run")
    assert path.read_bytes() == content.encode()
    assert "螺蛳粉 6 " in shown.stdout
    assert f"Would add {len(shown.stdout.splitlines())} entries" in shown.stderr
    warned = command("discover", reviews, "--update", path).stderr
    assert path.read_bytes() == (content + shown.stdout).encode()
    assert f"warning: {path}:1: split" in warned
    assert f"warning: {path}:2: dead" in warned


def test_a_dictionary_that_is_loaded_ahead_gets_the_same_lines(save, monkeypatch):
    own = "生椰 900000 n\n拿铁\n"
    in_turn = save("in_turn.txt", own)
    add(in_turn, "生椰拿铁")
    loaded_ahead, load = threading.Event(), loading.load
    monkeypatch.setattr(loading, "MANY_LINES", 1)
    monkeypatch.setattr(loading, "load", lambda *given: loaded_ahead.set() or load(*given))  # only the thread sees this
    ahead = save("ahead.txt", own)
    listing(["生椰拿铁"], planted("生椰拿铁"), update=ahead, jobs=2, memory="2G")
    assert loaded_ahead.wait(10)
    assert ahead.read_bytes() == in_turn.read_bytes() != own.encode()


@pytest.mark.parametrize("name", ["words.csv", "words.tsv", "words.jsonl", "words.html", "words.idf", "a.dict.yaml"])
def test_an_output_in_another_format_is_no_dictionary(tmp_path, name):
    path, text = tmp_path / name, planted("螺蛳粉")
    discover(text, output=path)
    before = path.read_bytes()
    uses = [partial(discover, text, update=path), partial(audit, path, in_place=True), partial(evaluate, "我 来", path)]
    for use in uses:
        with pytest.raises(NewwordError, match="in another format"):
            use()
    assert path.read_bytes() == before


def test_the_summary_says_what_the_other_outputs_leave_out(command, reviews, save):
    path = save("userdict.txt", "螺蛳粉 6 n\n折叠屏 6 n\n")
    said = command("discover", reviews, "--update", path, "-o", path.with_suffix(".dic")).stderr
    assert f"leaves out 2 finds that {path} has already" in said


def test_the_advice_to_audit_names_the_lists(command, reviews, save):
    lists = "--block", save("junk.txt", "螺蛳粉\n")
    said = command("discover", reviews, "--update", save("userdict.txt", "螺蛳粉 6 n\n"), *lists).stderr
    assert "with the same --labels and --block" in said


def test_a_dictionary_that_is_only_read_need_not_be_writable(save, monkeypatch):
    own = save("own.txt", "螺蛳粉 5 n\n")
    monkeypatch.setattr(os, "access", lambda path, mode, **_: not mode & os.W_OK or path != own)
    text = planted("螺蛳粉")
    assert "already" in explain("螺蛳粉", text, update=own).reasons[0]
    assert discover(text, update=own, dry_run=True).details["added"] == []
    with pytest.raises(NewwordError, match="read-only"):
        discover(text, update=own)


def test_a_scorer_without_a_threshold_adds_nothing_unasked(save):
    path = save("userdict.txt", "剧本杀 5 n\n")
    options = {"scorer": lambda table: table["count"], "update": path}
    with pytest.raises(NewwordError, match="has no threshold"):
        discover(planted("螺蛳粉"), **options)
    assert path.read_text(encoding="utf-8") == "剧本杀 5 n\n"
    discover(planted("螺蛳粉"), top=1, **options)
    assert "螺蛳粉" in path.read_text(encoding="utf-8")
