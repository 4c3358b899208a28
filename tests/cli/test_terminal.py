"""What the command prints."""

import sys

import pytest
from support import planted


def test_the_dictionary_goes_to_standard_output_and_the_summary_beside_it(run, reviews):
    done = run("discover", reviews)
    assert done.code == 0
    assert "minimum count 2" in done.err
    assert "maximum length 12" in done.err
    assert done.out.split()[0] in done.err
    assert all(len(line.split(" ")) == 3 for line in done.out.splitlines())


def test_with_an_output_file_and_quiet_nothing_is_printed(run, reviews, tmp_path):
    done = run("discover", reviews, "-o", "userdict.txt", "-q")
    assert (done.code, done.out, done.err) == (0, "", "")
    assert (tmp_path / "userdict.txt").read_text(encoding="utf-8") == run("discover", reviews).out


def test_the_summary_counts_what_was_withheld_and_why(run, save):
    text = save("text.txt", "\n".join(planted("𠮷野家", "螺蛳粉")))
    done = run("discover", text, "--scorer", "frequency")
    assert "Withheld 1 from the dictionary, with characters that jieba never joins: 𠮷野家" in done.err
    assert "𠮷野家" not in done.out


def test_the_summary_of_an_update(run, reviews, save):
    own = save("own.txt", "剧本杀 5 n\n盲盒\t5\n")
    done = run("discover", reviews, "--update", own)
    assert done.out == ""
    assert "own.txt:2" in done.err
    assert f"Added {len(own.read_bytes().splitlines()) - 2} entries" in done.err


@pytest.mark.parametrize(
    ("text", "options", "reasons"),
    [
        ("", [], ["the input is empty"]),
        ("加微信领红包\n" * 9, [], ["--min-count", "--keep-repeats"]),
        (
            "\n".join(planted("巧克力", "螺蛳粉")),
            ["--threshold", 99],
            ["--no-filter pieces", "--include-known", "--threshold"],
        ),
        ("\n".join(planted("螺蛳粉")), ["--scorer", "frequency", "--min", "av=99"], ["--min av"]),
    ],
    ids=["empty", "spam", "threshold", "min"],
)
def test_an_empty_result_says_why_and_what_to_change(run, save, text, options, reasons):
    done = run("discover", save("text.txt", text), *options)
    assert (done.code, done.out) == (0, "")
    assert [reason for reason in ["Found nothing", *reasons] if reason not in done.err] == []


@pytest.mark.parametrize(("text", "is_warned"), [("id,text\n1,????\n", True), ("1,iPhone 好\n", False)])
def test_a_text_without_chinese_gets_a_warning(run, save, text, is_warned):
    assert ("no Chinese character:" in run("discover", save("text.txt", text)).err) == is_warned


def test_the_summary_counts_the_users_words(run, save):
    lists = ["--known", save("known.txt", "班味 盲盒\n"), "--labels", save("labels.tsv", "螺蛳粉\t0\n")]
    said = run("discover", save("text.txt", "文本"), *lists).err
    assert "Your lists: 2 known, 1 blocked or rejected." in said


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("discover missing.txt", "missing.txt"),
        ("discover picture.png", "picture.png"),
        ("discover", "PATH"),
        ("dicsover text.txt", "dicsover"),
        *((f"discover text.txt {option} missing.txt", "missing.txt") for option in ("--known", "--block", "--dict")),
        *((f"discover text.txt {option} folder", "folder") for option in ("--known", "--dict", "--update", "-o")),
        ("discover text.txt --scorer best", "ami_lw"),
        ("discover text.txt --format docx", "tsv"),
        ("discover text.txt --top many", "--top"),
        ("discover text.txt --topp 3", "--topp"),
        ("discover text.txt --max-len 1000000000", "--max-len"),
        ("discover text.txt --min cohesion", "COLUMN=NUMBER"),
        ("discover text.txt --option s", "PLUGIN.NAME=VALUE"),
        ("discover text.txt --memory 1M", "at least"),
        ("discover text.txt --workdir missing", "--workdir"),
        ("discover text.txt --update -", "--update"),
        ("discover text.txt -o text.txt", "text.txt"),
    ],
)
def test_a_mistake_gets_one_clear_line(run, save, arguments, named):
    save("text.txt", "文本")
    save("folder/picture.png", "")
    save("picture.png", b"\x89PNG\r\n\x1a\n" + bytes(100))
    done = run(*arguments.split())
    assert done.code != 0
    assert done.out == ""
    (line,) = done.err.splitlines()
    assert line.startswith("error: ")
    assert named in line


@pytest.mark.parametrize("on_terminal", [True, False])
def test_a_long_run_shows_a_bar_only_on_a_terminal(run, reviews, monkeypatch, on_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    monkeypatch.setenv("TERM", "xterm")
    done = run("discover", reviews)
    assert ("\x1b[" in done.err) == on_terminal
    assert "螺蛳粉" in done.out
    assert "\x1b" not in done.out


def test_timings_name_the_stages_and_a_tag_can_be_left_out(run, checkout):
    story = checkout / "examples" / "story.txt"
    assert " nr\n" in run("discover", story).out
    done = run("discover", story, "--no-tag", "nr", "--timings")
    assert done.out
    assert " nr\n" not in done.out
    assert " s  counting\n" in done.err
