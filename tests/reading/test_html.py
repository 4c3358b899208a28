import pytest
from samples import LINES


def test_cdata_is_text(read, save):
    page = "<script>//<![CDATA[\nvar a;\n//]]></script><p>露营<![CDATA[装备 a<b]]></p><p>围炉煮茶</p>"
    assert read(save("a.xhtml", page)) == ["露营装备 a<b", "围炉煮茶"]
    page = "<script>//<![CDATA[</script>露营装备<script>a[b[0]]>1</script><![CDATA[<style>宋体</style><p>围炉煮茶]]>"
    assert read(save("b.xhtml", page)) == LINES


@pytest.mark.parametrize(
    "page",
    [
        "<td>露营装备</td><td>围炉煮茶",
        "露营装备<br>围炉煮茶",
        "露营装备</br>围炉煮茶",
        "<a>露营装备</a><a>围炉煮茶</a>",
        "<html><body>露营装备</body></html><html><body>围炉煮茶",
        "<font>" * 5000 + "露营装备<p>围炉煮茶",
        "<ruby><rb>露<rt>lu<rb>营<rt>ying</ruby>装备<p>围炉煮茶",
        "<p>露\n <ruby>\n  营\n  <rt>ying</rt>\n </ruby>\n <ruby>装<rt>zhuang</rt></ruby>\n 备</p>\n<p>围炉煮茶",
        '露<span style="display: none">广<b>告</b></span>营装备<div style="display:none">围炉煮茶</div>',
        "<label>露</label>营<st1:place>装</st1:place>备<p>围炉煮茶",
        "<label>露营装备</label><label>围炉煮茶</label>",
        '<p>露营装备<span style="display:none">广告<p>围炉煮茶</p>',
    ],
    ids=[
        "cells",
        "break",
        "break as an end tag",
        "menu",
        "two pages",
        "unclosed tags",
        "open ruby",
        "indented",
        "hidden",
        "inline",
        "form",
        "open span",
    ],
)
def test_untidy_pages_lose_nothing_and_join_nothing(read, save, page):
    assert read(save("a.htm", page)) == LINES


def test_danmaku_are_read_without_their_numbers(read, save):
    comments = "".join(f'<d p="12.5,1,25,16777215,1677945600,0,9f3a,7">{line}</d>' for line in LINES)
    assert read(save("a.xml", f'<?xml version="1.0" encoding="UTF-8"?><i>{comments}</i>')) == LINES


def test_a_page_in_gbk(read, save):
    page = f"<meta charset=gb2312><script>{'var a = 1;' * 9000}</script><p>今天我们去山里露营，晚上一起围炉煮茶。"
    assert read(save("a.html", page.encode("gbk"))) == ["今天我们去山里露营，晚上一起围炉煮茶。"]
