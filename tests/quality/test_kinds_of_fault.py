"""What users report against other tools, each kind with the default scorer. The sentences are model-written."""

import pytest
from support import planted

from jieba_newword import discover


def fragments(word):
    return {word[start:stop] for start in range(len(word)) for stop in range(start + 2, len(word) + 1)} - {word}


@pytest.mark.parametrize(
    "word",
    [
        pytest.param("嘴替", id="slang"),
        pytest.param("云原生", id="holds a known word"),
        pytest.param("碳排放配额", id="a phrase of known words"),
        pytest.param("嫑嫑饼", id="characters that jieba has never seen"),
        pytest.param("𠮷祥斋", id="characters that jieba cannot join"),
        pytest.param("K线图", id="mixed script"),
    ],
)
def test_a_word_comes_out_whole_and_alone(find, word):
    words = set(find(planted(word)).words)
    assert word in words
    assert not words & fragments(word)
    assert not [other for other in words if word in other and other != word]


def test_rare_slang_is_listed_and_short_phrases_are_not(find):
    """None of them is in the training files."""
    slang, phrases = ["猛撩", "爆磕", "怒囤", "尬蹭"], ["刚搬", "也穿", "很酸"]
    uses = ["她又在{}了。", "网友{}半天", "别{}行不行", "看完直接{}，", "我们一起{}吧。"]
    lines = [f"{number}楼：{use.format(word)}" for number, word in enumerate(slang + phrases) for use in uses]
    assert set(find(lines).words) & {*slang, *phrases} == set(slang)


def test_a_long_term_is_a_candidate_by_default(find):
    term = "磷酸铁锂动力电池隔膜"
    assert term not in find(planted(term), max_len=8).words
    words = set(find(planted(term)).words)
    assert term in words
    assert not words & fragments(term)


def test_a_name_that_only_opens_sentences(find):
    deeds = ["站了起来", "推开窗户", "没有说话", "把茶喝完", "忽然回头", "摇了摇头", "从桥上走过", "也不明白"]
    words = find([f"裴照野{deed}。" for deed in deeds]).words
    assert "裴照野" in words
    assert not set(words) & fragments("裴照野")


def test_a_name_sheds_the_verbs_beside_it(find):
    lines = ["他找顾砚辞借书。", "我找顾砚辞下棋。", "快找顾砚辞帮忙。", "别问顾砚辞为什么。", "去问顾砚辞吧。"]
    lines += ["她问顾砚辞几点了。", "顾砚辞说好。", "后来顾砚辞说了实话。", "只听顾砚辞说完。", "都在等顾砚辞。"]
    assert [word for word in find(lines).words if "砚" in word] == ["顾砚辞"]
    assert "找顾砚辞" in find(lines, top=100, no_filter="overlaps").words
    assert "找顾砚辞" not in find(lines, top=100).words


def test_a_name_that_jieba_cuts_across(find, stock_jieba):
    lines = ["芈瑶传播出以后很火。", "等芈瑶传播完再看。", "听说芈瑶传奇怪地停了。", "看芈瑶传统计了台词。"]
    lines += ["喜欢芈瑶传说明有品位。", "今晚芈瑶传来了。", "我在追芈瑶传的花絮。", "推荐芈瑶传给你。"]
    assert "传播" in stock_jieba().lcut(lines[0])
    assert [word for word in find(lines).words if "瑶" in word] == ["芈瑶传"]


def test_a_term_and_its_longer_form_both_stay_if_each_is_used(find):
    assert {"消息队列", "分布式消息队列"} <= set(find(planted("消息队列", "分布式消息队列")).words)
    rarely_alone = [*planted("分布式消息队列"), "这个消息队列很快。"]
    assert [word for word in find(rarely_alone).words if "队列" in word] == ["分布式消息队列"]


@pytest.mark.parametrize(
    "junk",
    [
        "七十九斤",
        "第十九关",
        "3个月",
        "5000毫安",
        "220伏",
        "五千流明",
        "500ml水",
        "月12日",
        "不少网友",
        "哈哈哈哈哈",
        "好玩好玩",
    ],
)
def test_quantities_and_runs_are_no_words(find, junk):
    unfiltered = find(planted(junk), top=1000, no_filter=["numerals", "runs"]).words
    assert junk in unfiltered
    assert junk not in find(planted(junk), top=1000).words


def test_words_that_only_begin_like_quantities_stay(find):
    assert {"三汁焖锅", "千层蛋糕"} <= set(find(planted("三汁焖锅", "千层蛋糕"), top=100).words)


@pytest.mark.parametrize("name", ["第五人格", "第三方支付", "第一性原理", "95号汽油", "第6代战机"])
def test_a_name_may_begin_like_an_ordinal_or_a_serial_number(find, name):
    assert name in find(planted(name)).words


@pytest.mark.parametrize("phrase", ["第二天中午", "第八章习题", "16号上午"])
def test_the_model_rejects_the_phrases_that_begin_so(find, phrase):
    assert phrase in find(planted(phrase), top=1000).words
    assert phrase not in find(planted(phrase)).words


@pytest.mark.parametrize(
    "dose", ["阿司匹林100mgtid", "血钾4.9mmol", "胰岛素12IU", "肝素5000U", "营收2023Q3", "地塞米松5毫克", "电池4500mAh"]
)
def test_a_name_with_its_dose_or_value_is_no_word(find, dose):
    assert dose in find(planted(dose), top=1000, no_filter="numerals").words
    assert dose not in find(planted(dose), top=1000).words


@pytest.mark.parametrize("product", ["酷睿8250U", "小米11U", "小米12mini", "苹果13pm"])
def test_a_product_may_end_like_a_dose(find, product):
    assert product in find(planted(product), top=1000).words


def test_a_percentage_does_not_join_its_noun(find):
    lines = [line.replace("90", f"90{sign}") for line, sign in zip(planted("白鸭绒90"), "%%%%％％～%", strict=True)]
    assert "白鸭绒90" in find(lines, top=100, no_filter="counted").words
    assert "白鸭绒90" not in find(lines, top=100).words


@pytest.mark.parametrize(
    ("piece", "written"),
    [
        ("英超第", "英超第{}轮"),
        ("万摩拉", "{}万摩拉"),
        ("强赛", "{}强赛"),
        ("内质网C", "B.内质网 C.{}"),
        ("泼尼松30", "泼尼松30—{}"),
    ],
)
def test_a_piece_of_a_number_or_of_a_label_does_not_join_its_neighbour(find, piece, written):
    fillings = zip(planted(piece), ["3", "两", "十", "12", "20", "八", "五", "4"], strict=True)
    lines = [line.replace(piece, written.format(number)) for line, number in fillings]
    assert piece in find(lines, top=100, no_filter="counted").words
    assert piece not in find(lines, top=100).words


@pytest.mark.parametrize(("word", "written"), [("胱抑素C", "胱抑素C."), ("星露谷", "上星露谷"), ("小米14", "小米14——")])
def test_a_word_may_mostly_end_a_sentence_or_follow_a_verb(find, word, written):
    assert word in find([*planted(written)[:6], *planted(word)[6:]], top=100).words


def test_a_grade_after_a_roman_numeral_does_not_join_its_noun(find):
    numerals = ["Ⅵ", "Ⅶ", "Ⅷ", "IV", "I", "X", "Ⅻ", "Ⅲ"]
    lines = [line.replace("型", f"{numeral}型") for line, numeral in zip(planted("型胶原"), numerals, strict=True)]
    assert "型胶原" in find(lines, top=100, no_filter="counted").words
    assert "型胶原" not in find(lines, top=100).words


def test_the_start_of_several_names_is_no_name(find):
    lines = [
        line.replace("郭宗", f"郭宗{last}") for line, last in zip(planted("郭宗"), "福旭利辉贵柱坤锋", strict=True)
    ]
    assert "郭宗" in find(lines, top=100, no_filter="stems").words
    assert "郭宗" not in find(lines, top=100).words
    assert "郭宗" in find(planted("郭宗")).words


def test_a_name_with_one_longer_namesake_is_no_stem(find):
    assert "郭宗" in find([*planted("郭宗文")[:6], *planted("郭宗")[6:]], top=100).words


def test_a_name_before_known_words_is_no_stem(data):
    assert "狄瓦" in discover(data / "corpora" / "everyday" / "fiction.txt", threshold=0.2).words


@pytest.mark.parametrize(
    ("ending", "heads"),
    [("斯克", "鄂木 托木 明 库尔 顿涅 卢甘 平 奥尔"), ("莫夫", "卡里 阿西 叶菲 马克西 特罗菲 纳乌 阿布拉 克里")],
)
def test_the_model_tells_the_end_of_several_names_by_its_neighbours(find, ending, heads):
    lines = [line.replace(ending, head + ending) for line, head in zip(planted(ending), heads.split(), strict=True)]
    assert ending in find(lines, threshold=0.01).words
    assert ending not in find(lines, threshold=0.2).words
    assert ending in find(planted(ending)).words


@pytest.mark.parametrize("title", ["下雪了", "归否归否"])
def test_people_seldom_type_a_titles_marks(find, title):
    assert title in find([*planted(title), f"昨天看了《{title}》。", "今天下雪，明天也下雪。"], top=1000).words


def test_one_title_makes_no_word_of_a_date(find):
    assert "2008年" not in find([*planted("2008年"), "昨天看了《2008年》。"], top=1000).words


@pytest.mark.parametrize("title", ["下雪了", "归否归否", "108次告白"])
def test_a_title_may_have_any_form(find, title):
    others = ["今天下雪，明天也下雪。", f"《{title}", f"《》{title}》"]
    assert title not in find([*planted(title), *others], top=1000).words
    assert title in find([*planted(f"《{title}》"), *others]).words


@pytest.mark.parametrize("junk", ["Lv.30", "咗旺角", "旺角嘅"])
def test_a_level_and_a_cantonese_particle_make_no_words(find, junk):
    assert junk not in find(planted(junk), top=1000).words


def test_a_measure_word_does_not_join_its_noun(find):
    numbers = ["3 ", "两", "十", "几", "20 ", "每", "五", "一"]
    lines = [line.replace("台", f"{number}台") for line, number in zip(planted("台扫描仪"), numbers, strict=True)]
    assert "台扫描仪" in find(lines, top=100, no_filter="counted").words
    assert "台扫描仪" not in find(lines, top=100).words


def test_spam_makes_no_words_whether_repeated_or_templated(find):
    repeated = ["私聊返现包邮券，手慢就没了"] * 300
    templated = [f"尾号{number}的顾客你好，私聊返现券，赶紧联系客服{number}号" for number in range(300)]
    for lines in (repeated, templated):
        assert not [word for word in find(lines, top=200).words if "返现" in word]
    assert "私聊返现券" in find(templated, top=200, no_filter="templates").words


@pytest.mark.parametrize("generator", ["ngram", "tokens"])
def test_boundaries_stop_words_and_addresses_join_nothing(find, generator):
    lines = planted("合同(草案)_附录", "豆浆和油条", " https://shop.example.org/goods?page=2 ")
    words = set(find(lines, generator=generator, top=100_000).words)
    assert not words & {"同草", "案附", "合同草案", "豆浆油条", "https", "shop", "example", "goods", "page"}
    assert len(words) > 20


def test_latin_entries_do_no_harm(find, stock_jieba):
    result = find([*planted("VR", "4K", "C位"), "打开OVRLIB文件。", "还有64KB内存。"], generator="tokens")
    assert {"VR", "4K", "C位"} <= set(result.words)
    tokenizer = stock_jieba(result.entries.lines())
    assert {"OVRLIB", "64KB", "C位"} <= set(tokenizer.lcut("打开OVRLIB文件，还有64KB内存，她站C位"))


def test_traditional_text_gives_finds_and_variants_as_it_spells_them(find, stock_jieba):
    result = find(planted("氛圍感", "圖書館"))
    variant = dict(zip(result.words, result.columns["variant"].tolist(), strict=True))
    assert (variant["氛圍感"], variant["圖書館"]) == (False, True)
    assert "氛围感" not in variant
    assert "圖書館" in stock_jieba(result.entries.lines()).lcut("他在圖書館裡看書")


def test_a_simplified_word_is_no_variant_of_a_traditional_entry(find, stock_jieba):
    assert stock_jieba().FREQ["适用於"]
    (row,) = (row for row in find(planted("适用于"), top=1000) if row.word == "适用于")
    assert not row.variant
