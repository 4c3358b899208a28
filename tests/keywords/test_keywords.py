import json
from unittest.mock import ANY

import pandas
import pytest

from jieba_newword import Miner, NewwordError, discover, keywords

NEWS = [
    "硅谷银行宣布破产，储户担心存款",
    "政府接管硅谷银行，市场出现恐慌",
    "储户排队从硅谷银行取出存款",
    "硅谷银行持有大量债券",
    "市场关注硅谷银行引发的风险",
    "企业把存款放在硅谷银行",
]


def finding(*words):
    """Options under which discovery finds just these."""
    return {"scorer": lambda table: [1.0 if word in words else float("nan") for word in table["word"]]}


def test_a_find_ranks_whole_beside_known_words():
    rows = {row.word: row for row in keywords(NEWS, **finding("硅谷银行"))}
    best = next(iter(rows.values()))
    assert best == {"word": "硅谷银行", "score": 1, "count": 6, "importance": 1, "new": True, "tag": ANY, "found": True}
    assert (rows["储户"].new, rows["储户"].count, rows["储户"].tag) == (False, 2, "n")
    assert not {"硅谷", "银行"} & rows.keys()


def test_a_short_texts_phrase_ranks_without_discovery_but_enters_no_dictionary():
    result = keywords(NEWS, **finding())
    assert (result[0].word, result[0].count, result[0].found) == ("硅谷银行", 6, False)
    assert result.entries.lines() == []


@pytest.mark.parametrize("format", ["ik", "hanlp", "pkuseg"])
def test_other_dictionaries_get_only_what_discovery_lists(format, tmp_path):
    result = keywords(NEWS, **finding("硅谷银行"))
    assert "储户" in result
    result.save(tmp_path / "out", format=format)
    assert [line.split()[0] for line in (tmp_path / "out").read_text(encoding="utf-8").splitlines()] == ["硅谷银行"]


def test_rime_gets_only_what_discovery_lists_even_from_a_closed_result(tmp_path):
    with keywords(NEWS, per_document=True, **finding("硅谷银行")) as result:
        assert "储户" in result
    result.save(tmp_path / "out", format="rime")
    table = (tmp_path / "out").read_text(encoding="utf-8")
    assert "硅谷银行\tgui gu yin hang\t6\n" in table
    assert "储户" not in table


def test_jiebas_ranking_has_no_phrases():
    assert set(keywords(NEWS, keyword_scorer="jieba_textrank", **finding()).words[:2]) == {"硅谷", "银行"}


def test_common_words_sink_without_a_stop_list():
    text = "没有。可能没有进行，可能进行。" * 4 + "没有芝士，进行烘焙，可能加芝士，没有烤箱。"
    assert {"没有", "可能", "进行"} == set(keywords(text, keyword_scorer="jieba_textrank", top=3, **finding()).words)
    assert not {"没有", "可能", "进行"} & set(keywords(text, top=3, **finding()).words)


def test_a_function_ranks_too_and_a_keyword_scorer_cannot_discover():
    result = keywords(NEWS, keyword_scorer=lambda terms: terms["count"], top=2, **finding("硅谷银行"))
    assert [(row.word, row.score) for row in result] == [("硅谷银行", 6), ("存款", 3)]
    with pytest.raises(NewwordError, match='use `keyword_scorer="keyword"`'):
        discover("文本", scorer="keyword")
    with pytest.raises(NewwordError, match="the keyword scorer trend needs the column 'baseline_size'"):
        keywords("文本", keyword_scorer="trend")


def test_real_texts_are_about_their_own_terms(data):
    textbook = keywords(data / "corpora" / "deep-learning.txt", top=50)
    assert textbook.columns["found"].sum() >= 6
    reviews = keywords(data / "corpora" / "everyday" / "reviews.txt", top=50)
    assert not {"没有", "可能", "进行", "需要"} & {*textbook.words, *reviews.words}


@pytest.mark.parametrize("word", ["𠮷野家", "B站", "楚南栀"])
def test_any_find_ranks_even_if_no_dictionary_can_hold_it(word):
    lines = [line.replace("硅谷银行", word) for line in [*NEWS, "这是USB站"]]
    best = next(iter(keywords(lines, **finding(word))))
    assert (best.word, best.count, best.new) == (word, 6, True)


def test_traditional_words_have_their_simplified_tags():
    rows = list(keywords("我們認為經濟發展需要銀行，因為銀行支持經濟", no_refiner="tagger", **finding()))
    assert {row.word for row in rows} == {"認為", "經濟", "發展", "需要", "銀行", "支持"}
    assert not any(row.new for row in rows)


def test_a_labelled_tag_holds_in_any_letter_case(save):
    labels = save("labels.tsv", "k歌房\t1\tnz\n")
    assert keywords("去K歌房，订K歌房", labels=labels)["K歌房"].tag == "nz"


def test_pos_chooses_among_known_words_only():
    result = keywords(NEWS, pos="v", **finding("硅谷银行"))
    assert result[0].word == "硅谷银行" and set(result.columns["tag"][1:]) == {"v"}
    with pytest.raises(NewwordError, match="no word is tagged 'noun'"):
        keywords(NEWS, pos="noun")


def test_latin_words_rank_unless_pos_leaves_them_out():
    lines = [line.replace("硅谷银行", "ChatGPT，2023") for line in NEWS]
    assert "ChatGPT" not in keywords(lines, pos=["n", "v"], **finding()).words
    words = keywords(lines, **finding()).words
    assert words[0] == "ChatGPT" and "2023" not in words


def test_a_main_dictionary_needs_no_tags(save):
    main = save("main.txt", "储户 10\n存款 10\n")
    assert set(keywords("储户的存款", dict=main, **finding()).words) == {"储户", "存款"}


def test_top_counts_keywords_and_leaves_discovery_alone(reviews):
    usual = keywords(reviews)
    assert len(usual) == 20
    assert list(keywords(reviews, top=3)) == list(usual)[:3]


def test_the_users_words_are_cut_whole_and_are_not_new(save):
    best = next(iter(keywords(NEWS, known=save("known.txt", "硅谷银行\n"), **finding())))
    assert (best.word, best.new) == ("硅谷银行", False)


def test_blocked_words_are_not_listed(save):
    words = keywords(NEWS, block=save("block.txt", "储户\n"), **finding()).words
    assert "储户" not in words and "存款" in words


def test_a_blocked_word_takes_its_pieces_with_it_in_any_case():
    lines = [line.replace("硅谷", "Zed") for line in NEWS]
    words = keywords(lines, block={"zed银行"}, top=100, **finding()).words
    assert "存款" in words and not [word for word in words if "银行" in word or "Zed" in word]


def test_a_word_that_jieba_has_but_splits_is_whole_if_the_user_lists_it():
    lines = [line.replace("硅谷银行", "电子技术") for line in NEWS]
    assert "电子" in keywords(lines, **finding()).words
    assert keywords(lines, known={"电子技术"}, **finding())[0].word == "电子技术"
    for option in ("known", "block"):
        assert not {"电子", "技术"} & set(keywords(lines, **{option: {"电子技术"}}, **finding()).words)


def test_a_word_counts_the_same_once_it_is_known():
    lines = [f"第{number}批，数据集{after}" for number in range(200) for after in ("的样本", "中的误差")]
    found = keywords(lines, keep_repeats=True, **finding("数据集"))["数据集"]
    assert keywords(lines, keep_repeats=True, known={"数据集"}, **finding())["数据集"].count == found.count == 400


def test_a_few_traditional_lines_do_not_make_a_common_word_rare():
    lines = [f"{number}号机器学习" for number in range(50)]
    learned = Miner().learn([*lines, "他在學習", "學習很難"], keep_repeats=True, **finding()).learned
    assert learned.document_counts["学习"] == 52


@pytest.mark.parametrize(("known", "written"), [("Wi-Fi", "Wi-Fi"), ("wi-fi", "Wi-Fi"), ("马克·吐温", "马克·吐温")])
def test_the_users_word_with_a_sign_ranks_whole(known, written):
    best = keywords([line.replace("硅谷银行", written) for line in NEWS], known={known}, **finding())[0]
    assert (best.word, best.count, best.new) == (written, 6, False)


def test_update_adds_the_new_keywords_once(tmp_path):
    path = tmp_path / "userdict.txt"
    runs = [keywords(NEWS, update=path, **finding("硅谷银行")) for _ in range(2)]
    assert [run.words[0] for run in runs] == ["硅谷银行", "硅谷银行"]
    assert path.read_text(encoding="utf-8").split()[:-1] == ["硅谷银行", "6"]


def test_records_and_frames():
    records, expected = [{"id": "编号", "text": line} for line in NEWS], list(keywords(NEWS))
    assert list(keywords(records, column="text")) == expected
    assert list(keywords(pandas.DataFrame(records), column="text")) == expected


@pytest.mark.parametrize("text", ["", "的", "，。"])
def test_a_text_without_words_has_no_keywords(text):
    assert keywords(text).words == keywords(text, per_document=True).words == []
    assert discover(text, importance=True).words == []


def test_the_command_prints_a_table_or_the_format_asked_for(command, reviews):
    expected = keywords(reviews, top=5).words
    table = command("keywords", reviews, "--top", 5).stdout.splitlines()
    assert [line.split()[0] for line in table] == ["word", *expected]
    rows = command("keywords", reviews, "--top", 5, "--format", "jsonl").stdout.splitlines()
    assert [json.loads(row)["word"] for row in rows] == expected


def test_a_long_texts_words_are_weighed_as_it_uses_them():
    lines = [f"第{number}次来，蛋糕有点甜，咖啡也有点苦。" for number in range(200)]
    read = keywords(lines, keep_repeats=True, **finding())
    unread = keywords(lines, keep_repeats=True, no_refiner="tagger", **finding())
    assert read["蛋糕"].score == pytest.approx(unread["蛋糕"].score, rel=0.1)
    assert read["有点"].score < unread["有点"].score / 2


def test_english_function_words_are_no_keywords_but_abbreviations_are():
    lines = [f"The model and the IT desk aren't with 第{number}个模型" for number in range(5)]
    assert {word for word in keywords(lines).words if word.isascii()} == {"model", "IT", "desk"}


def test_an_english_function_word_by_itself_is_a_term():
    assert "can" in keywords("can总线是汽车总线，can协议规定了can报文，can控制器收发can帧。").words


def test_amounts_are_no_keywords():
    assert set(keywords("牛奶，10ml，5G", **finding()).words) == {"牛奶", "5G"}


def test_json_lines_are_those_of_the_standard_library(tmp_path):
    result = keywords(NEWS, top=4)
    odd = {'50% "x"': [1e-7, 1234567.8, float("nan"), 2], "mixed": [None, 'a"\n', [1, 2], 0.1234567]}
    result.columns |= {name: pandas.Series(values).to_numpy() for name, values in odd.items()}
    result.save(tmp_path / "rows.jsonl")
    lines = (tmp_path / "rows.jsonl").read_text(encoding="utf-8").splitlines()
    rows = list(map(json.loads, lines))
    assert lines == [json.dumps(row, ensure_ascii=False) for row in rows]
    assert [[row[name] for row in rows] for name in odd] == [
        [1e-7, 1234570, None, 2],
        [None, 'a"\n', [1, 2], 0.123457],
    ]


@pytest.mark.parametrize(
    ("text", "word"),
    [("我在看 Game of Thrones 这部剧", "of"), ("The Verge 报道了苹果手机", "The"), ("I love cats and dogs", "and")],
)
def test_a_lone_function_word_among_english_is_no_keyword(text, word):
    found = keywords(text).words
    assert found
    assert word not in found


def test_both_scripts_count_together_in_a_whole_text_and_each_document_keeps_its_own():
    texts = ["车站很大", "車站很新", "车站很远"]
    assert [(row.word, row.count) for row in keywords(texts) if "站" in row.word] == [("车站", 3)]
    assert [row.word for row in keywords(texts, per_document=True, pos="n")] == ["车站", "車站", "车站"]


def test_an_adverb_that_jieba_mistags_joins_no_phrase():
    assert not {"车站很", "房间较"} & set(keywords("车站很新，车站很远。房间较旧，房间较吵。").words)


def test_a_miners_lists_hold_for_each_text_and_absent_words_change_nothing():
    miner = Miner(known={"青柠气泡", "雾山茶园", "不在文中"}, block={"红枣蛋糕"})
    for text, word in (("青柠气泡配红枣蛋糕", "青柠气泡"), ("霧山茶園的红枣蛋糕", "霧山茶園")):
        assert miner.keywords(text).words == [word]
        assert list(miner.keywords(text)) == list(keywords(text, known={word}, block={"红枣蛋糕"}))
