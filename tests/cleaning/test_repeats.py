"""Reposts count once, and what many people typed counts every time. The text is model-written."""

import random

import pytest
from support import listing, planted

from jieba_newword import discover
from jieba_newword.arrays import to_text

ADVERT = "关注云朵优选官方店铺，转发这条就有机会抽中海盐芝士饼干一整箱，周五晚上八点开奖"


def count(word, text, **options):
    return listing([], text, **options).run.corpus.count([word])[0]


def test_a_repeated_line_counts_once_even_in_another_file(save):
    files = [save(name, "加微信领红包\n" * 5) for name in ("a.txt", "b.txt")]
    assert count("领红包", files) == 1
    assert count("领红包", files, keep_repeats=True) == 10


@pytest.mark.parametrize(
    "layout",
    [
        "{text} https://t.example.com/A{n}",
        "@用户{n}号 {text}",
        "{text}[心]{marks}",
        "转{n}{text}第{n}次",
        "好//@甲{n}:{text}",
    ],
)
def test_reposts_count_once(layout, shrink):
    shrink()
    assert count("芝士饼干", [layout.format(text=ADVERT, n=n, marks="！" * n) for n in range(30)]) == 1


def test_reposts_with_a_few_characters_changed_count_once(prose):
    chance = random.Random(0)
    copies = []
    for _ in range(40):
        characters = list(ADVERT)
        for place in chance.sample([*range(20), *range(28, len(ADVERT))], 2):
            characters[place] = chance.choice("啊呀哦呢哈嘿")
        copies.append("".join(characters))
    assert count("芝士饼干", [*prose, ADVERT, *copies]) <= 2


def test_four_in_five_copies_with_a_change_at_each_end_are_caught():
    chance = random.Random(0)
    lines = ["".join(chr(chance.randrange(0x4E00, 0x9000)) for _ in range(30)) for _ in range(2000)]
    copies = [f"{line[:4]}啊{line[5:25]}呀{line[26:]}" for line in lines]
    assert 1600 < listing([], [*lines, *copies]).run.lines.repeats <= 2000


def test_lines_that_share_only_a_frame_all_count(prose):
    assert count("据本台记者了解", [f"据本台记者了解，{line}" for line in prose]) == len(prose)
    assert count("热门话题", planted("露营", "骑行", "飞盘")) == 3


def test_a_search_log_counts_every_query(prose, save):
    queries = ["冲锋衣", "冲锋衣 推荐", "天气", "冲锋衣", "高铁票？"] * 10
    assert count("冲锋衣", save("log.txt", "\n".join([*prose, *queries]))) == 30


def test_a_catchphrase_among_longer_comments_counts_every_time(prose):
    comments = [*prose, *["尊嘟假嘟！"] * 40]
    random.Random(0).shuffle(comments)
    assert count("尊嘟假嘟", comments) == 40


def test_headings_cells_and_spam_count_once(prose, save):
    manual = [text for line in prose for text in ("注意事项说明", line)]
    assert count("事项说明", save("manual.txt", "\n".join(manual))) == 1
    assert count("数码配件", save("goods.csv", "类别,名称\n" + "数码配件,充电线\n" * 100)) == 1
    assert count("返现", ["私聊返现，手慢无"] * 100) == 1


def test_a_hashtag_is_mined_but_repeating_it_makes_no_word(prose):
    posts = [f"#晚风漫游季#{line}" for line in prose]
    result = listing([], posts)
    assert result.run.corpus.count(["晚风漫游季"])[0] == 1
    assert not [word for word in discover(posts).words if "漫游" in word]
    tagged = [f"#{line[:-1].replace('，', '')}#" for line in planted("云吸猫")]
    assert "云吸猫" in discover([*prose, *tagged]).words


def test_every_use_of_a_hashtag_is_a_mention_but_in_a_repost(prose):
    result = listing([], [f"#晚风漫游季#{line}" for line in prose[:10] * 2])
    lines = result.run.lines.with_hashtags()
    assert sum(to_text(shard.text()).count("晚风漫游季") for shard in lines.shards) == 10
