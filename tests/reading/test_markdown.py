import pytest
from samples import LINES


def test_markdown_hides_no_word(read, save):
    text = "**露营**装备，[围炉](a.md)煮茶\n2 ** 3 ** 4"
    assert read(save("a.md", text)) == ["露营装备，围炉煮茶", "2 ** 3 ** 4"]
    untouched = ["王**、赵**到庭", "138****1234说好，139****5678说好", "好吃[捂脸](螺蛳粉/酸辣粉)", "文献[3](见2.1节)"]
    assert read(save("b.md", "\n".join(untouched))) == untouched
    assert read(save("masks.md", "张**诉李**\n赵**到庭")) == ["张**诉李**", "赵**到庭"]
    assert read(save("c.md", "[首页](/)[丢弃法](/丢弃_(网络))")) == ["首页\t丢弃法"]
    assert read(save("a.txt", "张**和李**")) == ["张**和李**"]


@pytest.mark.parametrize(
    "code",
    ["```python\ndef f(**kwargs): ...\n# 双星号**是乘方\n```", "    y = x**2", "写成`张**`", "传入**kwargs即可", "***"],
    ids=["fenced", "indented", "inline", "bare", "rule"],
)
def test_the_stars_of_code_are_no_masks(read, save, code):
    assert read(save("a.md", f"**露营**装备\n{code}")) == ["露营装备", *code.split("\n")]


def test_the_stars_of_code_pair_with_no_others(read, save):
    assert read(save("a.md", "`f(**kwargs)`是**露营**装备")) == ["`f(**kwargs)`是露营装备"]


@pytest.mark.parametrize(
    "picture",
    ["![截屏 1](/笔记/截屏 (1).png)", '![](图床/截屏.png "标题")', "[![徽章](a.svg)](/首页)", "![[截屏.png]]"],
    ids=["local", "titled", "linked", "Obsidian"],
)
def test_a_picture_in_markdown_leaves_a_gap(read, save, picture):
    assert read(save("a.md", picture.join(LINES))) == ["\t".join(LINES)]
