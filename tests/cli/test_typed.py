"""Arguments as users type them give what was meant, or a message that names the slip."""

import pytest
from support import planted

NOODLES, LATTE = ("\n".join(planted(word)) for word in ("螺蛳粉", "生椰拿铁"))


def words(done):
    assert done.code == 0, done.err
    return {line.split()[0] for line in done.out.splitlines()}


def test_wildcards_name_inputs_and_lists_but_no_lock_file(run, save):
    save("[2024]评论/a.txt", NOODLES)
    save("[2024]评论/b.txt", LATTE)
    save("[2024]评论/~$a.txt", b"\0\1\2")
    save("lists/a.txt", "旧词")
    save("lists/b.txt", "螺蛳粉")
    assert words(run("discover", "[2024]评论/*")) == {"螺蛳粉", "生椰拿铁"}
    assert "repeated" not in run("discover", "[2024]评论/**").err
    assert words(run("discover", "*评论/**/?.txt")) == {"螺蛳粉", "生椰拿铁"}
    assert words(run("discover", "*评论/")) == {"螺蛳粉", "生椰拿铁"}
    assert words(run("discover", "[2024]评论/?.txt", "--block", "lists/*.txt")) == {"生椰拿铁"}


def test_brackets_and_patterns_to_strip_are_no_wildcards(run, save):
    save("评论1.txt", LATTE)
    assert "cannot read 评论[1].txt" in run("discover", "评论[1].txt").err
    save("评论[1].txt", NOODLES)
    done = run("discover", "评论[1].txt", "--strip", "评论*.txt")
    assert words(done) == {"螺蛳粉"}
    assert "warning: --strip matched nothing: 评论*.txt" in done.err
    assert "warning" not in run("discover", "评论[1].txt", "--strip", "最近").err


@pytest.mark.parametrize("typed", ["“own.txt”", "'own.txt'", "~/own.txt"])
def test_a_name_in_quotes_or_under_home_is_that_file(run, save, tmp_path, monkeypatch, typed):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    own = save("own.txt", "旧词 5 n\n")
    assert run("discover", save("a.txt", NOODLES), "--update", typed).code == 0
    assert "螺蛳粉" in own.read_text(encoding="utf-8")


def test_chinese_punctuation_within_options(run, save):
    text = save("a.txt", NOODLES)
    done = run("discover", text, "--show", "ami_lw，pmi、av", "--min", "count＝3", "--format", "tsv")
    assert {"ami_lw", "pmi", "av", "螺蛳粉"} <= set(done.out.split())
    assert "螺蛳粉 is listed" in run("explain", "“螺蛳粉”", text).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["－－top", "5"], "plain hyphen"),
        (["-o", "words。csv"], "no format has the extension"),
        (["-o", "results/"], "there is no folder results/"),
    ],
)
def test_a_slip_is_named_and_makes_no_file(run, save, tmp_path, arguments, cause):
    text = save("a.txt", NOODLES)
    done = run("discover", text, *arguments)
    assert done.code == 1
    assert cause in done.err
    assert list(tmp_path.iterdir()) == [text]


def test_a_dictionary_that_powershell_redirected_names_the_cause(run, save):
    assert "PowerShell" in run("audit", save("own.txt", "\ufeff螺蛳粉 5 n\r\n".encode("utf-16-le"))).err
