"""What each cleaner mends within a line, and what looks like it and must stay. The text is model-written."""

import pytest
from hypothesis import given, strategies as st

from jieba_newword import discover


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("⼤⾬过后⻓江涨⽔", "大雨过后长江涨水"),
        ("\uf90a\uf967换", "金不换"),
        ("用⼾这样说", "用户这样说"),
        ("用⼾這樣說", "用戶這樣說"),
        ("松\u200b弛\u200d\ufeff感\u00ad", "松弛感"),
        ("ＧＰＴ－４和５Ｇ手机", "GPT-4和5G手机"),
        ("马克•吐温和简・奥斯汀", "马克·吐温和简·奥斯汀"),
        (r"\u697c\u4e0b\ud842\udfb7\ud83d店", "楼下𠮷\t店"),
        (r"第一行\n第二行\N第三行\r\nok", "第一行\v第二行\v第三行\vok"),
        ("&#x697c;&#19979;&amp;amp;&amp;quot;好&#10;", '楼下&"好\t'),
        ('预<em class="hit">制</em>菜<br/>真香', "预制菜\t真香"),
        ("<ruby>预<rp>(</rp><rt>yù</rt><rp>)</rp></ruby>制菜", "预制菜"),
        ("迟到了[流泪][doge]", "迟到了\t\t"),
        ("[tv_大哭]别走[笑cry]", "\t别走\t"),
        ("真好吃[捂脸]下次还来[图片]，推荐[旺柴]。", "真好吃\t下次还来\t，推荐\t。"),
        ("松\x08弛\ufe0f感\x7f", "松弛感"),
        ("不错666#春日野餐#好yyds#露营#", "不错666\v#春日野餐#\v好yyds\v#露营#\v"),
        ("#iPhone15#真的很好用#苹果#", "\v#iPhone15#\v真的很好用\v#苹果#\v"),
        ("太难了[小黄人无奈]", "太难了\t"),
        ("回复@南风知意:同感", "\t同感"),
        ("回复 @南风知意 :同感", "\t同感"),
        ("说得对//@青梅_酒:早点睡//@Tom:好", "说得对\v早点睡\v好"),
        ("@南风知意\u2005快看 @lily_88 你也看", "\t 快看 \t 你也看"),
        ("快看@Tony老师 和@小鹿，真好", "快看\t 和\t，真好"),
        ("@🌸暴走萝卜丁 快看 @A.小美 @Tom_Lee 你好", "\t 快看 \t \t 你好"),
        ("@山间的小厨娘 来看\n@山间的小厨娘你也来看看吧", "\t 来看\n\t你也来看看吧"),
        ("真好看@一只爱睡觉的橘猫\n快来@一只爱睡觉的橘猫", "真好看\t\n快来\t"),
        ("回复 青梅 :同感\n回复 南风：好\n回复 小鹿：对", "\t同感\n\t好\n\t对"),
        ("认错人[允悲]真尴尬\n迟到了[允悲]", "认错人\t真尴尬\n迟到了\t"),
        ("今天真开心网页链接", "今天真开心\t"),
        ("详情见 O网页链接 ", "详情见 \t "),
        ("好看 L山间小厨的微博视频", "好看 \t"),
        ("转发微博", "\t"),
        ("今天#春日野餐计划#开始了", "今天\v#春日野餐计划#\v开始了"),
        ("出发 #露营 #周末去哪儿", "出发 \v#露营#\v \v#周末去哪儿#\v"),
        ("#通勤穿搭[话题]#", "\v#通勤穿搭#\v"),
        ("打了 mRNA 疫苗，学了 C++ 语法。", "打了mRNA疫苗，学了C++语法。"),
    ],
)
def test_mended(cleaned, text, expected):
    assert cleaned(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "臺灣的鬆餅，後來很紅。",
        "一家人👨\u200d👩\u200d👧出门了 • 很开心",
        r"梯度是$\nabla f \times \theta$。",
        "若a<b且c>d，则List<T>为空；R&D部门",
        "取a[row][col]的值[1]，见[说明](https://a.b/c)和[[条目]]。",
        "他拔出[霜寒十四州]向前走去。",
        "长老把[焚天诀]传给了弟子。\n[焚天诀]很难练。\n他学会了[焚天诀]。",
        "装备[玄铁剑]。",
        "[徕芬] 新款高速吹风机",
        "打开[应用锁]",
        "记得@我一下藤椒钵钵鸡的地址",
        "记得@我买菜",
        "评论区@三位好友即可抽取玩偶一只 别忘了",
        "用@符号可以提醒群成员",
        "快@你朋友来吃藤椒钵钵鸡吧",
        "@小王明天记得带藤椒钵钵鸡",
        "回复 客户投诉时：先道歉",
        "请复制下面的网页链接",
        "网页链接失效了怎么办",
        "我昨天看了他的微博视频觉得很好",
        "写信给li@example.com或wang_1@qq.com。",
        "加上@Override注解，或者@Autowired。",
        "点击网页链接即可分享图片给朋友。",
        "用C#开发和F#一样，研究员#4和研究员#5都会。",
        "1#楼和2#楼，C#语言#",
        "爱你❤\ufe0f\x01第二列",
        "# 一级标题",
        "床前明月光 疑是地上霜",
        "苹果 香蕉 橘子 西瓜 葡萄 草莓",
        "The quick brown fox",
        "会议定在12:30开始：请准时。",
    ],
)
def test_unharmed(cleaned, text):
    assert cleaned(text) == text


@pytest.mark.parametrize(
    "layout",
    [
        "2024-05-0{n} 09:1{n}:00 {name}: {text}",
        "[2024/5/{n} 下午9:1{n}:00] {name}：{text}",
        "5/{n}/24, 9:1{n} PM - {name}: {text}",
        "[09:1{n}] <{name}> {text}",
        "09:1{n}\t{name}\t{text}",
        "{name} (2024-05-0{n} 09:1{n}): {text}",
        "2024-05-0{n} 9:1{n}:00 {name}(10001)\n{text}\n",
        "{name} 2024年5月{n}日 09:1{n}\n{text}",
        "{name}  09:1{n}:07\n{text}",
        "{name}\n2024年05月0{n}日 09:1{n}\n{text}\n",
        "{name}\n09:1{n}\n{text}",
        "2024-05-0{n}T09:1{n}:00 {name}: {text}",
        "[2024-05-0{n} 09:1{n}:00] 【{name}】{text}",
        "{name}(2024-05-0{n} 09:1{n}:00):{text}",
        "2024-05-0{n} 9:1{n}:00 【活跃】{name}(10001)\n{text}\n",
        "2024/5/{n} 晚上9:1{n} - {name}: {text}",
    ],
)
def test_a_chat_keeps_only_its_messages(cleaned, layout):
    messages = ["到哪了", "注意：别迟到", "马上到", "我先点菜", "好的", "12:30见"]
    names = ["芝士猫", "Leo 张"] * 3
    chat = [layout.format(n=n, name=names[n - 1], text=text) for n, text in enumerate(messages, 1)]
    chat.append(layout.format(n=7, name=names[0], text="撤回了一条消息"))
    assert cleaned("\n".join(chat)).split() == messages
    assert " ".join(cleaned(*"\n".join(chat).split("\n"))).split() == messages  # a record for each line


def test_a_chat_may_have_a_blank_line_after_every_line(cleaned):
    messages = ["露营装备", "围炉煮茶", "生椰拿铁", "电子榨菜"]
    chat = [f"2023-03-05 12:01:1{n} {'甲乙'[n % 2]}同学\n\n{text}" for n, text in enumerate(messages)]
    assert cleaned("\n\n".join(chat)).split() == messages


def test_the_verb_stays_however_often_it_is_used(cleaned):
    posts = ["转发并@三位好友即可抽奖", "关注并@三位好友即可抽奖"]
    assert cleaned(*posts) == posts


@pytest.mark.parametrize(
    "lines",
    [
        ["09:00\u3000开幕式", "09:30\u3000主题演讲：城市更新", "10:30\u3000圆桌：社区", "11:30\u3000问答：预算"],
        [f"2024-05-01 09:1{n}:00\t露营装备" for n in range(6)],
        ["09:00 城市专场：更新", "10:00 城市专场：交通", "11:00 乡村专场：民宿", "14:30 乡村专场：电商"],
        [f"2024-05-01 10:00:0{n} {part}：温度过高" for n, part in enumerate(["磁盘阵列", "主板", "电源"])],
        [f"2024-05-01 10:00:0{n} 磁盘阵列告警：温度过高" for n in range(6)],
        [f"{text}\n09:1{n}" for n, text in enumerate(["到哪了", "马上到", "我先点菜", "好的"])],
        [f"09:1{n}\t{query}\t{'北南东'[n // 2]}京" for n, query in enumerate(["露营装备", "围炉煮茶"] * 3)],
        [f"09:1{n}\t{query}\t广东省深圳市\tiOS" for n, query in enumerate(["露营装备", "围炉煮茶"] * 3)],
        [f"09:1{n}\t{'甲乙'[n % 2]}牌风扇\t{page}" for n, page in enumerate(["好评", "差评", "我的订单"] * 2)],
        ["09:12 寒武纪：盘中涨停", "09:31 宁德时代：发布麒麟电池", "09:47 寒武纪：成交额超百亿"],
    ],
    ids=[
        "timetable",
        "log",
        "timetable of tracks",
        "log of parts",
        "log of alarms",
        "times under messages",
        "search log",
        "search log with long cells",
        "ratings",
        "headlines",
    ],
)
def test_other_timed_lines_are_no_chat(cleaned, lines):
    assert cleaned("\n".join(lines)) == "\n".join(lines)


SAID = ["到哪了", "马上到", "我先点菜", "好的", "别迟到", "楼下见"]
CHAT = "\n".join(f"2024-05-01 09:1{n}:00 {'甲乙'[n % 2]}同学\n{text}" for n, text in enumerate(SAID))


@pytest.mark.parametrize("length", [3, 30])
def test_a_chat_and_the_file_beside_it_are_each_cleaned_as_if_alone(cleaned, prose, length):
    transcript = "\n".join(f"00:00:{n:02} 第{n}段的要点\n{line}" for n, line in enumerate(prose[:length]))
    assert cleaned(CHAT, transcript) == [cleaned(CHAT), cleaned(transcript)]
    assert cleaned(transcript).count("的要点") == length


@pytest.mark.parametrize("layout", ["09:1{n}\t{name}\t{text}", "{name}\n09:1{n}\n{text}", "09:1{n} {name}: {text}"])
@pytest.mark.parametrize("names", ["甲乙丙甲乙丙", "甲乙甲丙丁丙"])
def test_short_talks_are_chats_too(cleaned, layout, names):
    lines = [layout.format(n=n + 1, name=f"{names[n]}同学", text=text) for n, text in enumerate(SAID)]
    assert " ".join(cleaned("\n".join(lines[:3]), "\n".join(lines[3:]))).split() == SAID


@pytest.mark.parametrize(
    "said",
    [
        ["哈哈哈", "来了", "上链接", "来了"] * 2,
        ["九点开会，请准时。", *["收到"] * 7],
        ["打卡", "早安"] * 4,
        ["打卡"] * 8,
    ],
)
def test_a_group_may_have_more_people_than_things_to_say(cleaned, said):
    chat = [f"09:1{n}\t{'甲乙丙丁'[n // 2]}同学\t{text}" for n, text in enumerate(said)]
    assert cleaned("\n".join(chat)).split() == said


def test_a_message_that_opens_with_a_time_stays(cleaned):
    chat = CHAT.replace("我先点菜", "14:00 评审会改到三楼\n")
    assert cleaned(chat).split() == [*SAID[:2], "14:00", "评审会改到三楼", *SAID[3:]]


def test_a_comment_above_its_time_is_no_nickname(cleaned):
    blocks = [f"网友{n}\n{text}\n2023-03-05 12:0{n}\n回复 {n}" for n, text in enumerate(["绝绝子", "好吃"] * 3)]
    assert cleaned("\n".join(blocks)).count("绝绝子") == 3


PIECES = [
    *"好的 \n\t\x1e\v#@[]:/\\<>&;，。a1\0\ud800\u200b",
    "\x1e\n",
    "12:00:00 ",
    "回复",
    "网页链接",
    r"\u000a",
    "&#30;",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), min_size=2, max_size=4))
def test_any_records_keep_their_lines(cleaned, texts):
    assert len(cleaned(*texts)) == len(texts)


def test_strip_removes_a_users_boilerplate(prose):
    pages = [f"{line}本文首发于墨香阁{line[:3]}" for line in prose]
    assert [word for word in discover(pages, top=200).words if "墨香阁" in word]
    result = discover(pages, top=200, strip="本文首发于.*$")
    assert result.words == discover(prose, top=200).words
    assert result.run.tally["pieces of boilerplate stripped"] == len(prose)


def test_a_cleaner_can_be_turned_off():
    assert discover("好吃[馋嘴]", no_cleaner="emoticons").run.corpus.size == 4
    assert discover("好吃[馋嘴]").run.corpus.size == 2


def test_the_summary_is_told_what_went():
    tally = discover("回复@南风知意:好\u200b吃[馋嘴][馋嘴]").run.tally
    assert tally == {"mentions removed": 1, "invisible characters removed": 1, "emoticon codes removed": 2}


@pytest.mark.parametrize("line", ["[笑哭R]今天真开心", "[脱单doge] 今天真开心", "[炸毛]今天真开心"])
def test_an_unusual_code_goes_at_the_start_of_a_line(cleaned, line):
    assert cleaned(line).strip() == "今天真开心"
