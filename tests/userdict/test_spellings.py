"""The user's lists, where a word has several spellings: in letter case, width or script."""

import pickle

import pytest
from support import listing, planted

from jieba_newword import audit, discover, keywords

CASES = [*planted("C位"), *planted("c位")[:3]]


@pytest.mark.parametrize("verb", [discover, keywords])
@pytest.mark.parametrize("rejected", ["c位", "Ｃ位"])
def test_a_rejected_spelling_takes_back_no_accepted_one(verb, rejected):
    written = verb(CASES, labels={"C位": True, rejected: False}, keep_repeats=True).entries.frequencies
    assert "C位" in written
    assert rejected not in written


def test_a_rejected_variant_takes_back_no_accepted_keyword():
    assert "螺蛳粉" in keywords(planted("螺蛳粉"), labels={"螺蛳粉": True, "螺螄粉": False})


def test_keywords_write_no_rejected_script_for_an_accepted_one():
    text = [*planted("螺蛳粉"), *planted("螺螄粉")[:4]]
    result = keywords(text, labels={"螺蛳粉": False, "螺螄粉": True}, keep_repeats=True)
    assert "螺蛳粉" in result
    assert "螺蛳粉" not in result.entries.frequencies


def test_an_audit_spares_other_cases_of_a_stop_word_and_the_tag_of_a_rejected_one(save):
    path = save("userdict.txt", "Go语言 50 n\ngo语言 5 n\nB站 30 nt\n")
    labels = save("labels.tsv", "word\tlabel\ttag\nB站\t1\t\nb站\t0\tn\n")
    audit(path, block={"go语言"}, labels=labels, in_place=True)
    assert path.read_text(encoding="utf-8") == "Go语言 50 n\nB站 30 nt\n"


def test_an_audit_drops_a_rejected_word_in_every_case_that_is_not_accepted(save):
    path = save("userdict.txt", "C位 5 n\nc位 3 n\nB站 5 n\nb站 3 n\n")
    labels = save("labels.tsv", "word\tlabel\ttag\nC位\t0\t\nB站\t1\tnt\nb站\t0\t\n")
    audit(path, labels=labels, in_place=True)
    assert path.read_text(encoding="utf-8") == "B站 5 nt\n"


def test_an_audit_keeps_an_accepted_word_and_its_tag_in_every_case(save):
    path = save("userdict.txt", "B站 10 n\nAT&T公司 3 nt\n螺蛳粉 6 n\n")
    labels = save("labels.tsv", "word\tlabel\ttag\nb站\t1\tn\nat&t公司\t1\tn\n")
    options = {"labels": labels, "drop_unused": True, "retag": True}
    audit(path, planted("螺蛳粉"), in_place=True, **options)
    assert path.read_text(encoding="utf-8") == "B站 10 n\nAT&T公司 3 n\n螺蛳粉 6 n\n"
    assert not audit(path, planted("螺蛳粉"), **options).faults


def test_each_spelling_and_edition_gets_its_own_labels_tag(save):
    labels = save("labels.tsv", "word\tlabel\ttag\nC位\t1\tnz\nc位\t1\tv\n巫师3\t1\tn\n巫师3Pro\t\tnz\n")
    tags = discover([*CASES, *planted("巫师3"), "巫师3Pro很好"], labels=labels, keep_repeats=True).entries.tags
    assert [tags[word] for word in ("C位", "c位", "巫师3", "巫师3Pro")] == ["nz", "v", "n", "nz"]


def test_keywords_add_the_script_that_the_updated_file_lacks(save):
    path = save("userdict.txt", "螺蛳粉 5 n\n")
    assert keywords(planted("螺螄粉"), update=path).details["added"] == ["螺螄粉"]
    assert keywords(planted("螺螄粉"), update=path).details["added"] == []


def test_a_slice_without_its_text_keeps_the_entries_that_shield_it(stock_jieba):
    result = listing(["小米11", "小米11Pro"], [*planted("小米11"), *planted("小米11Pro")[:4]])
    best = pickle.loads(pickle.dumps(result))[:1]
    assert best.words == ["小米11"]
    assert stock_jieba(best.entries.lines()).lcut("小米11Pro") == ["小米11Pro"]


@pytest.mark.parametrize(
    ("word", "dosed"), [("泼尼松30", "泼尼松30mg"), ("泼尼松30", "泼尼松30MG"), ("二甲双胍0.5", "二甲双胍0.5g")]
)
def test_a_dose_is_no_edition(word, dosed):
    assert list(listing([word], planted(word)).entries.lines())
    assert not list(listing([word], planted(word, dosed)).entries.lines())


def test_a_second_update_adds_no_edition_that_a_longer_one_covers(save):
    path = save("userdict.txt", "")
    labels = save("labels.tsv", "word\tlabel\n星曜7\t1\n岚图星曜7\t1\n")
    lines = [*planted("星曜7"), *planted("岚图星曜7"), "岚图星曜7Pro很好"]
    assert "岚图星曜7Pro" in discover(lines, labels=labels, update=path).details["added"]
    assert discover(lines, labels=labels, update=path).details["added"] == []
