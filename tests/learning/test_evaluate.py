import json
from itertools import accumulate, pairwise

import pytest

from jieba_newword import Miner, NewwordError, Reader, Record, evaluate

GOLD = """我 爱 吃 螺蛳粉 。
螺蛳粉 有点 辣 ， 3.5 元 一 碗
这家 的 螺蛳粉 不错
折叠屏 手机 很 贵
他 买 了 折叠屏
折叠屏 不 耐 摔
情绪 价值 很 重要
"""
ENTRIES = ["螺蛳粉 9 n", "情绪价值", "没出现过 3 n"]


def f1(tokenizer):
    def spans(tokens):
        return set(pairwise(accumulate(map(len, tokens), initial=0)))

    pairs = [(spans(line.split()), spans(tokenizer.lcut("".join(line.split())))) for line in GOLD.splitlines()]
    return 200 * sum(len(gold & cut) for gold, cut in pairs) / sum(len(gold) + len(cut) for gold, cut in pairs)


def test_the_figures_are_those_of_real_jieba(save, stock_jieba):
    found = evaluate(GOLD, save("userdict.txt", "\n".join(ENTRIES)))
    assert (found.f1_before, found.f1_after) == pytest.approx((f1(stock_jieba()), f1(stock_jieba(ENTRIES))))
    assert found.f1_gain > 0
    assert (found.right, found.wrong, found.missed) == (["螺蛳粉"], ["情绪价值"], ["折叠屏"])
    assert (found.entries, found.precision, found.recall) == (3, 0.5, 0.5)


def test_a_miners_own_reader_reads_the_gold(save):
    userdict = save("userdict.txt", "\n".join(ENTRIES))
    backwards = Reader("rev", "", lambda document: [Record("".join(document.pieces())[::-1])], extensions=(".rev",))
    assert Miner(plugins=[backwards]).evaluate(save("gold.rev", GOLD[::-1]), userdict) == evaluate(GOLD, userdict)


def test_tagged_text_in_another_encoding_gives_the_same_figures(save):
    userdict = save("userdict.txt", "\n".join(ENTRIES))
    tagged = "\r\n".join("  ".join(f"{word}/n" for word in line.split()) for line in GOLD.splitlines())
    assert evaluate(save("gold.txt", tagged.encode("gbk")), userdict) == evaluate(GOLD, userdict)


def test_the_command_prints_them(command, save):
    arguments = "evaluate", save("gold.txt", GOLD), "--userdict", save("userdict.txt", "螺蛳粉 9 n\n情绪价值\t5\n")
    done = command(*arguments, "--json")
    assert json.loads(done.stdout)["recall"] == 0.5
    assert "line 2" in done.stderr
    assert "Missed     折叠屏" in command(*arguments).stdout


def test_bad_input_is_named(save, reviews, tmp_path):
    with pytest.raises(NewwordError, match="does not look segmented"):
        evaluate(reviews, save("userdict.txt", ""))
    with pytest.raises(NewwordError, match="no such file"):
        evaluate(GOLD, tmp_path / "absent.txt")


@pytest.mark.parametrize(
    "written",
    [
        lambda words: " ".join(f"{word}_NN" for word in words),
        lambda words: "[" + " ".join(f"{word}/NOUN" for word in words) + "]nt",
        " / ".join,
        "/ ".join,
        "/".join,
    ],
)
def test_other_ways_to_write_the_gold_text(save, written):
    userdict, gold = (
        save("userdict.txt", "\n".join(ENTRIES)),
        "\n".join(written(line.split()) for line in GOLD.splitlines()),
    )
    assert evaluate(gold, userdict) == evaluate(GOLD, userdict)


@pytest.mark.parametrize("gold", ["螺 B\n蛳 M\n粉 E\n", "螺蛳粉\tNOUN\n很\tADV\n辣\tADJ\n"])
def test_gold_in_another_format_is_refused(save, gold):
    with pytest.raises(NewwordError, match="does not look segmented"):
        evaluate(gold, save("userdict.txt", ""))


def test_a_table_of_gold_needs_its_segmented_column(save):
    userdict = save("userdict.txt", "\n".join(ENTRIES))
    rows = [{"raw": line.replace(" ", ""), "cut": line, "tokens": line.split()} for line in GOLD.splitlines()]
    assert evaluate(rows, userdict, column="cut") == evaluate(GOLD, userdict)
    with pytest.raises(NewwordError, match="raw sentences beside the segmented ones"):
        evaluate(rows, userdict, column=["raw", "cut"])
    with pytest.raises(NewwordError, match="one word on nearly every line"):
        evaluate(rows, userdict, column="tokens")


@pytest.mark.parametrize("layout", ["{raw}\t{cut}", "7\t{cut}\t{raw}", "{raw}\n{cut}\n{cut}", "{cut}\n{raw}真是没想到"])
def test_raw_sentences_are_noticed_wherever_they_stand(save, layout):
    lines = [layout.format(raw=line.replace(" ", ""), cut=line) for line in GOLD.splitlines()]
    with pytest.raises(NewwordError, match="raw sentences beside the segmented ones"):
        evaluate("\n".join(lines), save("userdict.txt", ""))


def test_gold_may_be_queries_of_which_most_are_one_word(save):
    queries = "螺蛳粉\n蓝牙耳机\n苹果 手机\n空气炸锅\n充电宝"
    assert evaluate(queries, save("userdict.txt", "螺蛳粉 9 n")).right == ["螺蛳粉"]


def test_advice_on_the_dictionary_names_the_keyword(save):
    with pytest.raises(NewwordError, match=r'`output="userdict\.txt"` writes one'):
        evaluate(GOLD, save("words.idf", "螺蛳粉 9.5\n"))
