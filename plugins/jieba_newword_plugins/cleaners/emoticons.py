"""An exported post has a code such as [捂脸] where the app showed a picture."""

import re
from collections import Counter
from collections.abc import Iterator

from jieba_newword import Cleaner, hookimpl

from ._text import GAP, HAN_CLASS, Marked, note, outside

EMOTICON = Marked(
    "]",
    rf"""\[(?<!\[\[)(?:
        (?=\w{{0,18}}[{HAN_CLASS}])(?:\w{{1,7}}|[^\W_]{{1,8}}_\w{{1,10}})\]  # [捂脸], [笑cry], [tv_微笑]
      | (?:doge|cry|good|OK|ok|NO)\]
      | (?<![A-Za-z0-9_)]\[)(?<![a-z0-9]\]\[)[A-Za-z]{{2,8}}\](?=[ ]?[^\0-\x7f]|\[|$)  # no index, as in a[row]
    )(?!\([!-~])                                                           # and no link of Markdown's""",
    re.VERBOSE | re.MULTILINE,
)
AFTER_TERM = re.compile("[的和与與或是中里裡、]")
BEFORE_TERM = re.compile(
    "(?<=[把被将將在和与與或从從为為、])|(?<=[获獲]得|得到|打[开開]|[点點][击擊]|[选選][择擇]|使用|[进進]入)"
)
"""These need a noun beside them."""
HEADING = rf"(?m)^\[[{HAN_CLASS}]+\] \w"
"""Slow to compile, so that waits for a text with a code."""
BEFORE_EMOTICON = "]吧啊呢吗嗎啦呀哈哦嘛"
CLAUSE_STARTS = "。！？，了"
LOOSE_SHARE = 0.25
USUAL_NAMES = (
    "微笑 撇嘴 色 发呆 得意 流泪 害羞 闭嘴 睡 大哭 尴尬 发怒 调皮 呲牙 惊讶 难过 囧 抓狂 吐 偷笑 愉快 白眼 傲慢 困 "
    "惊恐 憨笑 悠闲 咒骂 疑问 嘘 晕 衰 敲打 再见 擦汗 抠鼻 鼓掌 坏笑 鄙视 委屈 快哭了 阴险 亲亲 可怜 笑脸 生病 脸红 "
    "破涕为笑 恐惧 失望 无语 嘿哈 捂脸 奸笑 机智 皱眉 耶 吃瓜 加油 汗 天啊 社会社会 旺柴 好的 打脸 哇 翻白眼 "
    "让我看看 叹气 苦涩 裂开 嘴唇 爱心 心碎 拥抱 强 弱 握手 胜利 抱拳 勾引 拳头 合十 啤酒 咖啡 蛋糕 玫瑰 凋谢 月亮 "
    "太阳 庆祝 礼物 红包 烟花 爆竹 猪头 跳跳 发抖 转圈 流汗 奋斗 哈欠 左哼哼 右哼哼 允悲 笑哭 泪奔 泪 哈哈 嘻嘻 "
    "可爱 挖鼻 吃惊 挤眼 爱你 怒 思考 拜拜 黑线 馋嘴 二哈 喵喵 摊手 费解 憧憬 并不简单 跪了 酸 赞 心 鲜花 悲伤 舔屏 "
    "污 打call 比心 送心 灵机一动 尬笑 黑脸 狗头 滑稽 妙啊 星星眼 辣眼睛 喜极而泣 图片 表情 动画表情 视频 语音 文件 "
    "链接 位置"
)
USUAL_CODES = {f"[{name}]" for name in USUAL_NAMES.split()}
"""Those of WeChat, QQ, Weibo and the video sites, which need not stand loose."""


def clean(text: str, tally: Counter[str]) -> str:
    """A title or a term may stand in brackets too, but within its sentence. So a code must often stand loose."""
    loose, bound = Counter[str](), Counter[str]()
    matches = EMOTICON.matches(text)
    for match in matches:
        before, after = text[match.start() - 1], text[match.end()]
        if BEFORE_TERM.match(text, match.start()) or AFTER_TERM.match(after) or _heads_a_line(match):
            bound[match[0]] += 1
        elif before in BEFORE_EMOTICON or after in "[#" or after.isspace() or _is_plainly_code(match[0]):
            loose[match[0]] += 1
        elif not (after.isalnum() and (before.isspace() or before in CLAUSE_STARTS)):  # either may open a clause
            bound[match[0]] += 1
    terms = {code for code in bound if loose[code] < LOOSE_SHARE * (loose[code] + bound[code])}
    spans = [match.span() for match in matches if match[0] not in terms]
    note(tally, "emoticon codes removed", len(spans))
    return GAP.join(outside(text, spans))


def _heads_a_line(match: re.Match[str]) -> bool:
    """As a brand does in a product's title: [徕芬] 高速吹风机."""
    return bool(re.compile(HEADING).match(match.string, match.start())) and not _is_plainly_code(match[0])


def _is_plainly_code(bracketed: str) -> bool:
    return bracketed in USUAL_CODES or bracketed.isascii() or "_" in bracketed


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("emoticons", "removes codes such as [捂脸] and [doge]", clean, order=40, batched=True)
