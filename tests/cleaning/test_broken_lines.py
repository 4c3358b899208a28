"""Wrapped and spaced prose is mended. Lists, poems and tables are not touched. The text is model-written."""

import textwrap
import unicodedata
from itertools import pairwise

import pytest

from jieba_newword import discover


def by_columns(paragraph, columns):
    lines, used = [""], 0
    for character in paragraph:
        width = 1 + (unicodedata.east_asian_width(character) in "WFA")
        if used + width > columns:
            lines.append("")
            used = 0
        lines[-1] += character
        used += width
    return lines


def paragraphs(prose, sentences):
    return ["".join(prose[start : start + sentences]) for start in range(0, len(prose), sentences)]


def mended_share(text, lines):
    """Of the breaks between two Han characters."""
    breaks = [a[-4:] + b[:4] for a, b in pairwise(lines) if (a[-1] + b[0]).isalpha()]
    return sum(joined in text for joined in breaks) / len(breaks)


@pytest.mark.parametrize(("width", "sentences"), [(14, 1), (20, 1), (20, 200), (28, 2), (37, 3), (37, 6), (72, 9)])
@pytest.mark.parametrize("line_end", ["\n", " \n", "\n\n"], ids=ascii)
def test_wrapped_paragraphs_are_joined(cleaned, prose, width, sentences, line_end):
    lines = [line for paragraph in paragraphs(prose, sentences) for line in textwrap.wrap(paragraph, width)]
    assert mended_share(cleaned(line_end.join(lines)), lines) >= 0.97


@pytest.mark.parametrize("margin", ["> ", ">> "])
def test_quoted_paragraphs_are_joined(cleaned, prose, margin):
    wrapped = [textwrap.wrap(paragraph, 37) for paragraph in paragraphs(prose, 3)]
    quoted = "\n".join(f"{margin}{line}".strip() for lines in wrapped for line in (*lines, ""))
    assert mended_share(cleaned(quoted), [line for lines in wrapped for line in lines]) >= 0.97


def test_a_paragraph_goes_on_over_the_end_of_a_page(cleaned, prose):
    lines = textwrap.wrap("".join(prose), 37)
    pages = ["\n".join(["内部讲义", "", *lines[at : at + 9], "", str(at), ""]) for at in range(0, len(lines), 9)]
    assert mended_share(cleaned("\f".join(pages)), lines) >= 0.97


def test_pages_keep_one_copy_of_a_running_line_even_if_each_chapter_has_its_own(cleaned, prose):
    chapters = ["绪论", "方法学", "实验篇", "结束语"]
    pages = [f"{chapters[page // 3]} {page}\n{body}\n云栖出版社\n" for page, body in enumerate(prose[:12])]
    text = cleaned("\f".join(pages))
    assert [text.count(line) for line in (*chapters, "云栖出版社", *prose[:3])] == [1] * 8


def paged(prose, feet):
    return "\f".join(f"{body}\n{foot}\n" for body, foot in zip(prose, feet, strict=False))


@pytest.mark.parametrize(
    "numbers",
    ["九 十 十一", "十九 二十 二十一", "九十九 一百 一百零一", "一〇九 一一〇 一一一", "3 7 8"],
    ids=["ten", "twenty", "hundred", "digit by digit", "an excerpt"],
)
@pytest.mark.parametrize("footer", ["云栖书局 第{}页 共300页", "云栖书局 {}", "云栖书局 第{}页\n版权所有"], ids=ascii)
def test_a_footer_is_the_same_whatever_its_number(cleaned, prose, numbers, footer):
    assert cleaned(paged(prose, map(footer.format, numbers.split()))).count("云栖书局") == 1


def test_a_numeral_within_a_word_is_no_page_number(cleaned, prose):
    rows = ["星期一", "星期二", "星期三"]
    text = cleaned(paged(prose, rows))
    assert all(row in text for row in rows)


@pytest.mark.parametrize("watermark", ["云栖书局", "云栖书局\n请勿外传"], ids=["one line", "two lines"])
def test_a_tiled_watermark_counts_once(cleaned, prose, watermark):
    tiles = "\n".join([watermark] * 12)
    text = cleaned(paged(prose, [f"讲义第{page}页\n{tiles}" for page in range(4)]))
    assert [text.count(line) for line in ("云栖书局", "讲义第", *prose[:4])] == [1] * 6


def test_lettered_choices_stay_apart(cleaned, prose):
    choices = [f"{letter}．{line.replace('，', '')[:14]}" for letter, line in zip("ABCD", prose, strict=False)]
    assert all(cleaned("\n".join(["哪一项是正确的？", *choices])).split("\n"))


def test_latin_may_be_half_as_wide(cleaned, prose):
    mixed = [line.replace("，", "（see Transformer2017），", number % 3 // 2) for number, line in enumerate(prose)]
    lines = [line for paragraph in paragraphs(mixed, 5) for line in by_columns(paragraph, 60)]
    assert mended_share(cleaned("\n".join(lines)), lines) >= 0.9


def test_one_short_paragraph_in_a_cell(cleaned, prose):
    paragraph = "".join(prose[:2])
    assert cleaned("\n".join(textwrap.wrap(paragraph, 28))).strip() == paragraph


def test_records_are_never_joined(cleaned, prose):
    lines = textwrap.wrap("".join(prose[:20]), 20)
    assert cleaned(*lines) == lines


def test_a_numbered_item_opens_a_paragraph(cleaned, prose):
    items = [f"{number}、{''.join(prose[number : number + 3])}"[:80] for number in range(1, 6)]
    text = cleaned("\n".join(line for item in items for line in textwrap.wrap(item, 20)))
    assert all(f"\n{item[:30]}" in f"\n{text}" for item in items)


VERSE = ["远山含黛水含烟，一叶轻舟到日边", "两岸芦花飞似雪，半江渔火照无眠", "旧时明月今犹在，别后故人各一天"]
UNTOUCHED = {
    "verse": VERSE * 4,
    "titles with decimals": [f"正品包邮{size}.5升大容量家用空气炸锅" for size in range(1, 10)],
    "verse with stops": [line + stop for line in VERSE * 4 for stop in ("", "。")],
    "list": [f"{place}市第三人民医院门诊部" for place in ("南京", "苏州", "无锡", "常州", "镇江", "扬州")] * 2,
    "table": [f"| 商品{name} | 很好用。已经回购 | 华东仓库发货" for name in "甲乙丙丁戊己庚辛"],
    "spaced table": [f"{name} 男 北京 28 教师" for name in ("张伟", "王强", "李军", "刘洋", "陈杰")],
    "abstracts": [
        "研究果园的灌溉。滴灌节水，果园增产",
        "研究桥梁的裂缝。桥梁检测依靠无人机，桥梁检测很快",
        "研究冰川的消融。气温升高，冰川后退",
        "完",
    ],
    "prices": ["苹果 5", "香蕉 3", "橘子 4", "西瓜 12"],
    "words": ["春 夏 秋 冬", "东 南 西 北", "金 木 水 火 土"],
    "code": ["for row in rows:", "    total += row.price  # sum", "    count += row.items  # sum", "print(total)"],
}


@pytest.mark.parametrize("kind", UNTOUCHED)
def test_other_lines_of_like_length_stay(cleaned, kind):
    text = "\n".join(UNTOUCHED[kind])
    assert cleaned(text) == text


def test_comments_without_full_stops_stay(cleaned, prose):
    text = "\n".join(line if number % 4 == 0 else line[:-1] for number, line in enumerate(prose))
    assert cleaned(text) == text


@pytest.mark.parametrize("space", [" ", "  ", "\u3000"], ids=ascii)
def test_spaced_characters_and_words_are_joined(cleaned, prose, stock_jieba, space):
    tokenizer = stock_jieba()
    for cut in (list, tokenizer.lcut):
        assert cleaned("\n".join(space.join(cut(line)) for line in prose)) == "\n".join(prose)


def test_spaced_characters_need_no_punctuation(cleaned, prose):
    lines = ["".join(filter(str.isalpha, line)) for line in prose]
    assert cleaned("\n".join(map(" ".join, lines))) == "\n".join(lines)


def test_text_that_is_spaced_and_wrapped(cleaned, prose):
    lines = textwrap.wrap("".join(prose), 24)
    assert mended_share(cleaned("\n".join(map(" ".join, lines))), lines) >= 0.97


@pytest.mark.parametrize("name", ["ZETA 汽车", " ZETA 汽车"])
def test_sentences_with_as_many_gaps_are_no_table(cleaned, name):
    frames = ["听说{}出事了", "我在{}上过班", "今天{}上新闻", "朋友说{}要裁员", "大家都在骂{}"]
    text = "\n".join(frame.format(name) for frame in frames)
    assert cleaned(text) == text.replace(" ", "")


@pytest.mark.parametrize("read", [iter, list], ids=["open file", "readlines"])
def test_an_open_file_is_mended_as_its_path_is(prose, save, read):
    path = save("wrapped.txt", "\n".join(textwrap.wrap("".join(prose), 20)))
    with path.open(encoding="utf-8") as file:
        result = discover(read(file))
    named = discover(path)
    assert result.words == named.words
    assert result.run.tally["wrapped lines joined"] == named.run.tally["wrapped lines joined"] > 0
    assert result.run.lines.documents == named.run.lines.documents


def test_other_values_may_follow_lines():
    lines = discover(["第一行\r\n", "\n", "第三行\n", "两行\n的文本\n", None, {"text": "记录"}]).run.lines
    assert lines.documents == 6


def test_queries_that_share_a_pair_are_no_table(cleaned):
    text = "\n".join(f"RSV 疫苗 {asked}" for asked in ("价格", "副作用", "预约", "年龄", "进口"))
    assert cleaned(text) == text.replace("RSV ", "RSV")
    log = "\n".join(f"INFO {event} 3" for event in ("启动", "连接", "重试", "关闭", "启动"))
    assert cleaned(log) == log
