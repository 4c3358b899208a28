"""Known words, and the filters that drop what is no word."""

import pytest
from support import FILTERS, planted, unfiltered

from jieba_newword import NewwordError, discover


def found(text, **options):
    return discover(text, scorer="ami_lw", top=200, **options).words


def test_a_known_word_is_left_out_unless_asked_for():
    assert "巧克力" not in found(planted("巧克力"))
    rows = discover(planted("巧克力", "螺蛳粉"), scorer="ami_lw", top=200, include_known=True)
    assert {"巧克力": True, "螺蛳粉": False}.items() <= {row.word: row.known for row in rows}.items()


@pytest.mark.parametrize("word", ["区块链", "中华人"], ids=["contains a known word", "begins a known word"])
def test_only_the_known_word_itself_is_known(word):
    assert word in unfiltered(planted(word), no_filter=set(FILTERS) - {"known"}).words


@pytest.mark.parametrize("option", ["known", "block"])
def test_the_words_of_several_lists_are_left_out(save, option):
    text = planted("螺蛳粉", "剧本杀", "折叠屏")
    lists = [save("a.txt", "螺蛳粉 5 n\n"), save("b.txt", "剧本杀\n"), save("empty.txt", "")]
    assert {"螺蛳粉", "剧本杀", "折叠屏"} <= set(found(text))
    assert {"螺蛳粉", "剧本杀", "折叠屏"} & set(found(text, **{option: lists})) == {"折叠屏"}


def test_a_blocked_word_stays_out_when_known_ones_come_in(save):
    words = save("words.txt", "螺蛳粉\n")
    assert "螺蛳粉" in found(planted("螺蛳粉"), known=words, include_known=True)
    assert "螺蛳粉" not in found(planted("螺蛳粉"), block=words, include_known=True)


def test_a_main_dictionary_replaces_jiebas(save):
    words = found(planted("巧克力", "螺蛳粉"), dict=save("dict.txt", "螺蛳粉 10 n\n最近 50\n的 900 uj\n"))
    assert "巧克力" in words
    assert "螺蛳粉" not in words


def test_a_main_dictionary_that_jieba_would_refuse_is_refused(save):
    with pytest.raises(NewwordError, match=r"line 2.*`known`"):
        found("文本", dict=save("dict.txt", "最近 50\n螺蛳粉\n"))


@pytest.mark.parametrize(
    ("name", "text", "junk"),
    [
        ("pieces", planted("人工智能"), "人工智"),
        ("known", planted("巧克力"), "巧克力"),
        ("stop_characters", planted("公司的"), "公司的"),
        ("runs", planted("嘎嘎嘎嘎嘎"), "嘎嘎嘎嘎嘎"),
        ("numerals", planted("三十五斤"), "三十五斤"),
        ("misaligned", [f"{number}，经济发展" for number in range(5)], "济发"),
    ],
)
def test_each_filter_drops_its_junk_and_can_be_turned_off(name, text, junk):
    assert junk in unfiltered(text).words
    result = unfiltered(text, no_filter=set(FILTERS) - {name})
    assert junk not in result.words
    assert result.dropped[name]
    assert junk not in found(text)


@pytest.mark.parametrize("name", ["红米9s", "是景科技", "天问2号", "第五人格", "第3代半导体", "95号汽油", "11号线"])
def test_no_filter_takes_a_name_for_a_quantity_or_a_phrase(name):
    assert name in found(planted(name))


def test_a_title_is_neither_a_quantity_nor_a_piece_of_its_frame():
    title = "一年一度喜剧大赛"
    assert title in found([f"如何评价《{title}》{part}？" for part in "头尾景词人曲规"])


@pytest.mark.parametrize("junk", ["第三百零七", "第3章", "第3章中", "第九关", "第2季度3月", "95号", "5号前", "3号8点"])
def test_an_ordinal_or_a_serial_number_that_names_nothing_is_a_numeral(junk):
    assert junk in unfiltered(planted(junk)).words
    assert junk not in unfiltered(planted(junk), no_filter=set(FILTERS) - {"numerals"}).words


def test_a_particle_that_only_stands_beside_a_phrase_still_drops_it():
    assert "是景科技" not in found(planted("是景科技", "景科技"))


def test_the_second_half_of_a_dotted_name_is_no_template():
    assert "洛维泽" in found(planted("安德烈·洛维泽"))


def test_a_word_that_always_follows_another_in_a_list_is_no_template():
    assert "螺蛳粉" in found(planted("桂林米粉、螺蛳粉"))


def test_a_doubled_name_is_listed_without_its_half_but_a_doubled_word_is_not():
    words = found(planted("哔哩哔哩", "呷哺呷哺", "好吃好吃", "笑死笑死", "冲鸭冲鸭"))
    assert {word for word in words if word[:2] == word[2:] or word == "哔哩"} == {"哔哩哔哩", "呷哺呷哺"}


def test_a_main_dictionary_may_have_a_byte_order_mark(save):
    words = found(planted("巧克力", "螺蛳粉"), dict=save("dict.txt", "\ufeff螺蛳粉 10 n\n最近 50\n"))
    assert "螺蛳粉" not in words
