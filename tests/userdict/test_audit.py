"""`audit`, with real jieba as the judge of what it reports and mends."""

import json

import pytest
from hypothesis import given, settings, strategies as st
from support import planted, unread

from jieba_newword import NewwordError, audit, discover


@pytest.fixture
def mend(save, tmp_path):
    """The kinds found on each line, and the mended content. That must pass a second audit."""

    def mend(content, *text, **options):
        path, copy = save("userdict.txt", content), tmp_path / "mended.txt"
        found = audit(path, *text, output=copy, **options)
        assert path.read_bytes() == content.encode()
        assert audit(copy, *text, **options).faults == []
        return {(finding.line, finding.kind) for finding in found.findings}, copy.read_bytes().decode()

    return mend


MISREAD = {
    "螺蛳粉\t5\tnz": "螺蛳粉 5 nz", "螺蛳粉  5": "螺蛳粉 5", "螺蛳粉\u30005": "螺蛳粉 5", "螺蛳粉 5 NZ": "螺蛳粉 5 nz",
    "螺蛳粉 5.0 n": "螺蛳粉 5 n", "螺蛳粉 ５": "螺蛳粉 5", "螺蛳粉 1e3": "螺蛳粉 1000", "螺蛳粉 -5": "螺蛳粉",
    "螺蛳粉 n 5": "螺蛳粉 5 n", "螺蛳粉,5,n": "螺蛳粉 5 n", "螺蛳粉 5 n # 小吃": "螺蛳粉 5 n", "螺蛳粉\u3000": "螺蛳粉",
    "螺蛳粉 5 my_food": "螺蛳粉 5 myfood", "螺蛳粉 5\r剧本杀 5": "螺蛳粉 5\n剧本杀 5",
    "螺蛳粉 剧本杀": "螺蛳粉\n剧本杀",
    "螺蛳粉、剧本杀": "螺蛳粉\n剧本杀", "螺蛳粉\tluo si fen\t5": "螺蛳粉 5",
    '"螺蛳粉","5","n"': "螺蛳粉 5 n", '"螺蛳粉",': "螺蛳粉", "螺蛳粉,,n": "螺蛳粉 n", "螺蛳粉|5|n": "螺蛳粉 5 n",
    "螺蛳粉 5 n 小吃": "螺蛳粉 5 n", "螺蛳粉,5,n,小吃": "螺蛳粉 5 n", "螺蛳粉,5,NZ": "螺蛳粉 5 nz",
    "螺蛳粉,5,小吃": "螺蛳粉 5 n", "| 螺蛳粉 | 5 | n |": "螺蛳粉 5 n", "RTX 4090 Ti 100 nz": "", "小米 11 SE 手机": "",
    "# 小吃": "", "#螺蛳粉 5 n": "", "iPhone 15 9 nz": "", "machine learning": "", "Apple Watch 5 nz": "",
}  # fmt: skip


@pytest.mark.parametrize("line", MISREAD, ids=ascii)
def test_a_misread_line_becomes_what_it_meant(mend, line):
    meant = MISREAD[line] and f"{MISREAD[line]}\n"
    assert mend(f"折叠屏 5 n\n{line}\n") == ({(2, "misread")}, f"折叠屏 5 n\n{meant}")


def test_a_file_in_an_unknown_format_is_not_emptied(save):
    content = "<w>螺蛳粉</w>\n<w>剧本杀</w>\n"
    path = save("userdict.txt", content)
    with pytest.raises(NewwordError, match="would empty"):
        audit(path, in_place=True)
    assert path.read_text(encoding="utf-8") == content
    assert audit(save("userdict.txt", "# 我的词典\n"), in_place=True).written


def test_sound_lines_get_no_finding_and_stay_byte_for_byte(mend):
    content = "\ufeff螺蛳粉\r\n\r\n  剧本杀 n \r\n歼20 5\nC++ 500 nz\nvivo eng\n#话题# 9 n\n北京 34488 ns\nWi-Fi 10 n"
    assert mend(content) == (set(), content)


def test_a_mend_keeps_the_bom_and_the_line_ends(mend):
    assert mend("\ufeff# 注\r\n螺蛳粉\t5\r\n 剧本杀\n折叠屏\t5")[1] == "\ufeff螺蛳粉 5\r\n 剧本杀\n折叠屏 5\n"


def test_what_may_be_meant_is_a_note(mend):
    content = "iPhone 15\n台中 0\n螺蛳粉\n"
    assert mend(content) == ({(1, "misread"), (2, "split")}, content)
    assert mend("iPhone 15\n螺蛳粉 5\n")[0] == set()


def test_entries_that_can_never_match(mend, stock_jieba):
    words = ["云岚(北京)", "莱昂·维斯科", "好好吃饭，好好睡觉", "卡拉ＯＫ", "𠮷野家"]
    lines = [f"{word} 1000000 n" for word in words]
    assert [word for word in words if word in stock_jieba(lines).lcut(word)] == []
    assert mend("\n".join(lines)) == ({(line, "dead") for line in range(1, 6)}, "")


def test_duplicates_become_one_line_with_the_last_frequency_and_the_best_tag(mend):
    found, mended = mend("螺蛳粉 5 nr\n剧本杀\n螺蛳粉 7 n\n螺蛳粉\n剧本杀\t9\n")
    assert found == {(1, "duplicate"), (2, "duplicate"), (3, "duplicate"), (4, "duplicate"), (5, "misread")}
    assert mended == "螺蛳粉 7 nr\n剧本杀 9\n"


def test_a_split_entry_gets_the_frequency_that_it_needs(mend, stock_jieba):
    assert mend("大数据 3 n\n中国 1\n") == ({(1, "split"), (2, "split")}, "大数据 13 n\n中国 129470\n")
    assert stock_jieba().suggest_freq("大数据") == 13


def test_a_line_without_a_frequency_wins_against_the_lines_above_and_not_below(mend):
    assert mend("螺蛳粉 900000\n螺蛳粉的\n")[0] == set()
    assert mend("螺蛳粉的\n螺蛳粉 900000\n")[0] == {(1, "split")}


@settings(max_examples=12)
@given(
    entries=st.dictionaries(
        st.lists(st.sampled_from(["螺", "蛳粉", "的", "大", "数据", "A"]), min_size=2, max_size=4).map("".join),
        st.sampled_from([1, 3, 40, 5000, 3_000_000]),
        max_size=8,
    )
)
def test_the_split_entries_are_exactly_those_that_jieba_splits(mend, tmp_path, stock_jieba, entries):
    def split(path):
        tokenizer = stock_jieba(path)
        words = [line.split()[0] for line in path.read_text(encoding="utf-8").splitlines()]
        return [word for word in words if _first_step(tokenizer, word) < len(word)]

    mend("".join(f"{word} {frequency} n\n" for word, frequency in entries.items()))
    path = tmp_path / "userdict.txt"
    assert [finding.word for finding in audit(path).findings if finding.kind == "split"] == split(path)
    assert split(tmp_path / "mended.txt") == []


def _first_step(tokenizer, word):
    route = {}
    tokenizer.calc(word, tokenizer.get_DAG(word), route)
    return route[0][1] + 1


def test_an_entry_that_breaks_a_known_word_is_lowered(mend, stock_jieba):
    assert stock_jieba(["华人民 9000000"]).lcut("中华人民") == ["中", "华人民"]
    found, mended = mend("华人民 9000000\n螺蛳粉 5\n")
    assert found == {(1, "breaks-known")}
    assert [stock_jieba(mended.splitlines()).lcut(word) for word in ("中华人民", "华人民")] == [
        ["中华人民"],
        ["华人民"],
    ]


def test_an_entry_that_takes_from_its_neighbours_in_the_text_is_lowered(mend, stock_jieba):
    text = "这里的牛肉很好"
    assert "牛肉" not in stock_jieba(["肉很 900000 n"]).lcut(text)
    found, mended = mend("肉很 900000 n\n", text)
    assert found == {(1, "breaks-known")}
    assert "牛肉" in stock_jieba(mended.splitlines()).lcut(text)


def test_an_entry_that_breaks_latin_words_goes_unless_it_does_more_good(mend):
    both = {(1, "breaks-latin"), (2, "breaks-latin")}
    assert mend("AI 9 n\nB站 9 n\n", "发EMAIL到USB站") == (both, "")
    assert mend("AI 9 n\nB站 9 n\n", [*planted("AI", "B站"), "发EMAIL到USB站"]) == (both, "B站 9 n\n")


@pytest.mark.parametrize(("breaks", "left"), [(4, "B站 9 n\n"), (5, "")])
def test_an_entry_that_is_sometimes_right_goes_only_on_enough_evidence(mend, breaks, left):
    text = ["去B站看", *(f"{place}有USB站" for place in "东南西北中"[:breaks])]
    assert mend("B站 9 n\n", text) == ({(1, "breaks-latin")}, left)


def test_dropping_an_edition_is_noted_on_its_product(mend):
    own = "魅族18 9 n\n魅族18Pro 9 n\n魅族18手机 9 n\n"
    assert mend(own, block={"魅族18Pro"})[0] == {(1, "breaks-latin"), (2, "blocked")}
    assert (1, "breaks-latin") not in mend(own.replace("18 9", "18 0"), block={"魅族18Pro"})[0]
    assert mend(own, block={"魅族18手机"})[0] == {(3, "blocked")}
    assert mend(own, block={"魅族18", "魅族18Pro"})[0] == {(1, "blocked"), (2, "blocked")}


def test_a_vague_tag_does_not_overwrite_jiebas(mend):
    assert mend("北京 n\n上海 nt\n苹果 nz\n") == ({(1, "tag")}, "北京 ns\n上海 nt\n苹果 nz\n")


def test_blocked_and_rejected_words_go_and_labelled_tags_apply(mend, save):
    labels = save("labels.tsv", "word\tlabel\ttag\n剧本杀\t0\t\n楚南栀\t1\tnr\n")
    found, mended = mend("螺蛳粉\t5\n剧本杀\n楚南栀 5 n\n", block=save("junk.txt", "螺蛳粉\n"), labels=labels)
    assert found == {(1, "misread"), (1, "blocked"), (2, "rejected"), (3, "tag")}
    assert mended == "楚南栀 5 nr\n"


@pytest.mark.parametrize("text", [None, ["歌手曲婉婷发布了新专辑", "我们周末去延庆区爬山"]], ids=["alone", "with text"])
def test_only_the_default_tags_are_replaced_and_only_when_asked(mend, text):
    kept = f"宋冬野 5 nz\n曹方 5\n{'长' * 60} 5 n\n"
    content = f"曲婉婷 5 n\n延庆区 5 n\n{kept}"
    assert mend(content, text)[1] == content
    assert mend(content, text, retag=True)[1].startswith("曲婉婷 5 nr\n延庆区 5 ns\n宋冬野 5 nz\n曹方 5\n")


def test_unused_entries_go_only_when_asked_and_not_if_accepted(mend, shrink):
    shrink(2)
    content, text = "螺蛳粉\n剧本杀\n折叠屏\n螺蛳粉店\n", [*planted("某物"), "去螺蛳粉店"]
    unused = {(2, "unused"), (3, "unused")}
    assert mend(content, text) == (unused, content)
    assert mend(content, text, drop_unused=True, labels={"折叠屏"}) == (unused, "螺蛳粉\n折叠屏\n螺蛳粉店\n")


@pytest.mark.parametrize("text", [None, "", "别的文本"])
def test_no_text_or_the_wrong_one_does_not_empty_the_dictionary(save, text):
    path = save("userdict.txt", "螺蛳粉\n")
    with pytest.raises(NewwordError, match="drop_unused"):
        audit(path, text, drop_unused=True, in_place=True)
    assert path.read_bytes() == "螺蛳粉\n".encode()


def test_a_log_that_changed_places_with_the_dictionary_is_not_mended(save):
    queries = "村超 赛程\n今天天气\n今天天气\n"
    log = save("log.txt", queries)
    with pytest.raises(NewwordError, match="dictionary before the text"):
        audit(log, save("userdict.txt", "村超 9 n\n"), in_place=True)
    assert log.read_text(encoding="utf-8") == queries


def test_a_text_named_in_the_dictionarys_place_is_neither_mended_nor_added_to(reviews, save):
    path = save("a.txt", reviews.read_bytes())
    with pytest.raises(NewwordError, match="holds sentences"):
        audit(path, reviews, in_place=True)
    with pytest.raises(NewwordError, match="holds sentences"):
        discover(unread(), update=path)
    assert path.read_bytes() == reviews.read_bytes()


@pytest.mark.parametrize(
    "line",
    ["好好吃饭，好好睡觉 10 l", "螺蛳粉，5，n", "# 说明，必读。", f"螺蛳粉 {'9' * 5000} n"],
    ids=lambda line: ascii(line[:5]),
)
def test_a_dictionary_of_one_odd_line_is_still_audited(save, line):
    assert len(audit(save("userdict.txt", line)).faults) == 1


def test_the_dictionary_is_not_its_own_text(save, tmp_path):
    save("text.txt", "吃螺蛳粉")
    assert [finding.word for finding in audit(save("own.txt", "螺蛳粉\n剧本杀\n"), tmp_path).findings] == ["剧本杀"]


def test_a_skipped_kind_is_neither_reported_nor_mended(mend):
    assert mend("# 注\n北京 n\n", skip="misread tag,")[0] == set()
    assert mend("# 注\n北京 n\n", skip="misread") == ({(2, "tag")}, "# 注\n北京 ns\n")


def test_what_discover_writes_has_no_fault(reviews, tmp_path):
    discover(reviews, scorer="ami_lw", top=300, min_count=2, output=tmp_path / "userdict.txt")
    found = audit(tmp_path / "userdict.txt", reviews)
    assert found.entries > 30
    assert found.findings == []


def test_an_edit_during_a_mend_in_place_is_kept(save):
    path = save("userdict.txt", "螺蛳粉\t5\n")

    def edit(stage, done, total):
        if stage == "checking":
            save("userdict.txt", "剧本杀\n")

    with pytest.raises(NewwordError, match="edited during"):
        audit(path, in_place=True, progress=edit)
    assert path.read_bytes() == "剧本杀\n".encode()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"output": "userdict.txt"}, "in_place"),
        ({"output": "prose.txt"}, "force"),
        ({"output": "copy.txt", "in_place": True}, "not both"),
        ({"skip": "typo"}, "breaks-known"),
    ],
)
def test_a_bad_option_is_refused_before_the_text_is_read(save, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    save("prose.txt", "这是我的文章，不能丢。")
    with pytest.raises(NewwordError, match=message):
        audit(save("userdict.txt", "螺蛳粉\n"), unread(), **options)


def test_the_command_suits_ci_and_programs(command, save):
    path = save("userdict.txt", "螺蛳粉 5 n\n大数据 3\n\x1bc\n")  # click itself strips a code with a bracket
    failed = command("audit", path, check=False)
    assert failed.returncode == 3
    assert failed.stdout.startswith(f"{path}:2: split: 大数据 is still cut as 大/数据")
    assert "\x1b" not in failed.stdout
    report = json.loads(command("audit", path, "--json", "--in-place").stdout)
    assert (report["entries"], report["faults"]) == (3, 2)
    assert {"line": 2, "kind": "split", "word": "大数据", "mend": "大数据 13"}.items() <= report["findings"][0].items()
    assert command("audit", path).stdout == ""
    assert command("audit", path.with_name("missing.txt"), check=False).returncode == 1


def test_a_word_with_a_chinese_tag_is_kept_and_lines_keep_their_numbers(save):
    path = save("userdict.txt", "# 注释\n算力网 50 品牌\n云原生 1 N\n云原生 20 nz\n")
    found = audit(path, in_place=True)
    assert path.read_text(encoding="utf-8") == "算力网 50 n\n云原生 20 nz\n"
    assert [finding.message for finding in found.findings if finding.kind == "duplicate"] == [
        "云原生 is listed again on line 4, which wins"
    ]
