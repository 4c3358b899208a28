import io
import sys
import zipfile
from base64 import b64encode
from datetime import datetime
from email.message import EmailMessage

import pyarrow
import pyarrow.parquet
import pytest

from jieba_newword import Division, NewwordError, Record

LINES = ["露营装备", "围炉煮茶"]
PAGE = """<!DOCTYPE html><html><head><style>p {font-family: 黑体}</style><script>if (a<b) x = "</p>脚本"</script></head>
<body><!-- 注释 --><p>&#x9732;营<b>装</b>备
<p><ruby>围<rp>(</rp><rt>wéi</rt><rp>)</rp></ruby>炉煮茶&nbsp;</body></html>"""
SRT = """1
00:00:01,000 --> 00:00:02,000
{\\an8}<font face="黑体">露营</font>装备

2
00:00:03,000 --> 00:00:04,000
围炉煮茶
"""
VTT = """WEBVTT 标题

00:01.000 --> 00:02.000 align:start
<v 小王>露营<00:01.500>装备

NOTE 注释

第二段
00:03.000 --> 00:04.000
围炉&#x716e;茶
"""
ASS = """[Script Info]
Title: 字幕组

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Comment: 0,0:00:00.00,0:00:01.00,默认,,0,0,0,,注释
Dialogue: 0,0:00:01.00,0:00:02.00,默认,小王,0,0,0,,{\\fn黑体}露营装备\\N围炉煮茶
"""


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def word():
    """A word split into runs by a tracked change, and a text box that is stored twice."""
    box = "<w:txbxContent><w:p><w:r><w:t>围炉煮茶</w:t></w:r></w:p></w:txbxContent>"
    body = f"""<w:document xmlns:w="word" xmlns:mc="compatibility"><w:body>
        <w:p><w:r><w:t>露营</w:t></w:r><w:del><w:r><w:delText>用品</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>装备</w:t></w:r></w:ins><w:r><w:instrText>目录</w:instrText></w:r>
        <mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:p></w:body></w:document>"""
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": body})


def epub(encrypted="font.otf"):
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container xmlns="c"><rootfile full-path="book/index.opf"/></container>',
            "META-INF/encryption.xml": f'<encryption><CipherReference URI="{encrypted}"/></encryption>',
            "book/index.opf": """<package xmlns="p"><item id="a" href="a.html"/><item id="b" href="b%201.html"/>
                <itemref idref="b"/><itemref idref="a"/></package>""",
            "book/a.html": "<html><head><title/></head><body>围炉煮茶</body></html>",
            "book/b 1.html": '<?xml version="1.0" encoding="utf-8"?><html><body><p>露营装备</p></body></html>',
        }
    )


def shown(text):
    return f"<{text.encode('utf-16-be').hex()}> Tj"


def written(page, font="F"):
    lines = " 0 -20 Td ".join(map(shown, page.split("\n")))
    return f"BT /{font} 12 Tf 10 80 Td {lines} ET"


def pdf(pages=LINES, trailer=""):
    return drawn(list(map(written, pages)), trailer)


def drawn(pages, trailer=""):
    """Every reader knows the font F. The font G does not name its characters."""
    font = """<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font
        /Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>"""
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    nameless = font.replace("UniGB-UCS2-H", "Identity-H").replace("GB1", "Identity")
    for drawing in pages:
        resources = f"/Resources<</Font<</F {font}/G {nameless}>>>>/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]{resources}>>")
        objects.append(f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def parquet(**columns):
    buffer = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"text": LINES, **columns}), buffer)
    return buffer.getvalue()


PROSE = {"a.html": PAGE.encode(), "a.docx": word(), "a.epub": epub(), "a.pdf": pdf()}
SUBTITLES = {"a.srt": SRT.encode(), "a.vtt": VTT.encode(), "a.ass": ASS.encode("utf-16")}
BINARY = {"a.docx": word(), "a.epub": epub(), "a.pdf": pdf(), "a.parquet": parquet()}
PASSWORD = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
LOCKED_BY_OFFICE = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
LOCKED = {
    "a.pdf": pdf(trailer=PASSWORD),
    "a.epub": epub(encrypted="book/a.html"),
    "a.docx": LOCKED_BY_OFFICE,
    "a.xlsx": LOCKED_BY_OFFICE,
    "a.parquet": b"PARE" + bytes(20) + b"PARE",
}


@pytest.mark.parametrize("name", PROSE | SUBTITLES)
def test_a_format_gives_its_text_alone_as_one_document(read, save, name):
    path = save(name, (PROSE | SUBTITLES)[name])
    assert read(path) == LINES
    first, *rest = read.full(path)
    assert (first.division, first.key) == (Division.WHOLE, str(path))
    assert all(record.division is Division.CONTINUED for record in rest)


@pytest.mark.parametrize("name", PROSE | BINARY)
def test_a_format_is_known_without_its_extension_and_within_an_archive(read, save, name):
    content = (PROSE | BINARY)[name]
    assert read(save("download", content)) == LINES
    assert read(save("a.zip", zipped({name: content}))) == LINES


@pytest.mark.parametrize("name", PROSE | SUBTITLES)
def test_a_format_without_columns_is_skipped_beside_a_table_and_refused_by_name(read, save, tmp_path, name):
    path = save(name, (PROSE | SUBTITLES)[name])
    save("b.csv", "text\n种草\n")
    assert read(tmp_path, "text") == ["种草"]
    with pytest.raises(NewwordError, match="has no column 'text'"):
        read(path, "text")


@pytest.mark.parametrize("name", BINARY)
def test_a_file_cut_short_is_named(read, save, name):
    with pytest.raises(NewwordError, match=f"cannot read .*{name}"):
        read(save(name, BINARY[name][:60]))


@pytest.mark.parametrize("name", LOCKED)
def test_an_encrypted_file_is_refused_by_name_and_counted_in_a_folder(read, save, tmp_path, name):
    with pytest.raises(NewwordError, match=f"{name} is encrypted"):
        read(save(name, LOCKED[name]))
    assert read(tmp_path) == []
    assert read.tally == {"encrypted files skipped": 1}


@pytest.mark.parametrize(("extra", "library"), [("pdf", "pypdfium2"), ("parquet", "pyarrow.parquet")])
def test_a_missing_extra_is_named(read, save, monkeypatch, extra, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(NewwordError, match=rf"pip install .*\[{extra}\]"):
        read(save(f"a.{extra}", BINARY[f"a.{extra}"]))


def test_running_headers_and_footers_count_once(read, save):
    bodies = ["露营装备", "围炉煮茶", "生椰拿铁"]
    pages = [f"内部讲义第{page}页\n{body}\n{page}" for page, body in enumerate(bodies)]
    assert read(save("a.pdf", pdf(pages))) == ["内部讲义第0页", *bodies]
    assert read.tally == {"PDF headers and footers removed": 5}


def test_a_header_that_is_drawn_after_the_body_counts_once(read, save):
    bodies = ["露营装备", "围炉煮茶", "生椰拿铁"]
    pages = [f"{body}\n内部讲义\n{page}" for page, body in enumerate(bodies)]
    assert read(save("a.pdf", pdf(pages))) == [bodies[0], "内部讲义", *bodies[1:]]


def test_a_form_keeps_its_rows(read, save):
    pages = [f"出院小结\n司美格鲁肽{dose}mg\n达格列净{dose}mg\n随诊" for dose in range(4)]
    assert set(read(save("a.pdf", pdf(pages)))) == set("\n".join(pages).split())


def test_blank_pages_do_not_hide_a_footer(read, save):
    pages = ["露营装备\n讲义 1", "", "", "围炉煮茶\n讲义 4", "生椰拿铁\n讲义 5"]
    assert read(save("a.pdf", pdf(pages))) == ["露营装备", "讲义 1", "围炉煮茶", "生椰拿铁"]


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


def test_cdata_is_text(read, save):
    page = "<script>//<![CDATA[\nvar a;\n//]]></script><p>露营<![CDATA[装备 a<b]]></p><p>围炉煮茶</p>"
    assert read(save("a.xhtml", page)) == ["露营装备 a<b", "围炉煮茶"]
    page = "<script>//<![CDATA[</script>露营装备<script>a[b[0]]>1</script><![CDATA[<style>宋体</style><p>围炉煮茶]]>"
    assert read(save("b.xhtml", page)) == LINES


def test_scanned_pages_are_named(read, save):
    with pytest.raises(NewwordError, match=r"scanned .* OCR"):
        read(save("a.pdf", pdf(["", ""])))
    assert read(save("a.pdf", pdf(["", *LINES]))) == LINES
    assert read.tally == {"PDF pages without text (scanned or blank)": 1}


def pictured(text, size=100):
    return f"q {size} 0 0 {size} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q {written(text)}"


def test_a_stamp_is_not_the_text_of_a_scan(read, save):
    scans = [pictured(f"云栖扫描 {page}") for page in range(3)]
    for pages in (scans, [pictured("9"), pictured("10")]):
        with pytest.raises(NewwordError, match=r"scanned .* OCR"):
            read(save("a.pdf", drawn(pages)))
    assert read(save("a.pdf", drawn([written("露营装备"), *scans]))) == ["露营装备", "云栖扫描 0"]
    assert read.tally == {"PDF pages without text (scanned or blank)": 2}


def test_slides_and_a_page_with_a_logo_are_no_scans(read, save):
    assert read(save("a.pdf", drawn(list(map(pictured, LINES))))) == LINES
    assert read(save("a.pdf", drawn([pictured("露营装备", size=20)] * 2))) == ["露营装备"] * 2
    assert read(save("poster.pdf", drawn([pictured("露营装备")]))) == ["露营装备"]


def test_fonts_that_do_not_name_their_characters_give_no_words(read, save):
    garbled = written("生椰拿铁", font="G")
    with pytest.raises(NewwordError, match=r"fonts .* OCR"):
        read(save("a.pdf", drawn([garbled])))
    assert read(save("a.pdf", drawn([garbled, *map(written, LINES)]))) == LINES
    assert read.tally == {"PDF pages skipped whose fonts do not name their characters (they need OCR)": 1}


def test_a_shadow_doubles_no_character(read, save):
    def line(left, bottom):
        """As Chromium draws it, a character at a time."""
        spelled = {text: f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>> BDC" for text in "力行"}
        glyphs = [f"{spelled[text]} {shown(text)} EMC" if text in spelled else shown(text) for text in "注意力行行好好"]
        return f"BT /F 12 Tf {left} {bottom} Td {' 12 0 Td '.join(glyphs)} ET"

    assert read(save("a.pdf", drawn([f"{line(10.7, 79.3)} {line(10, 80)}"]))) == ["注意力行行好好"]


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


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def field(*instructions):
    return "".join(f"<w:r><w:instrText>{part}</w:instrText></w:r>" for part in instructions)


@pytest.mark.parametrize(
    "first",
    [
        f"<w:p>{run('露')}<w:del><w:r><w:br/></w:r></w:del>{run('营装备')}</w:p>",
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('露')}</w:p><w:p>{run('营装备')}</w:p>",
        "<w:p>" + run("露") + run("答案", "<w:vanish/>") + run("营装备", '<w:vanish w:val="0"/>') + "</w:p>",
        "<w:p>" + field(r"EQ \* jc2 \o\ad(\s\up 9(", "lù),露)", r"EQ \o\ad(\s\up 9(yíng),营)") + run("装备") + "</w:p>",
    ],
    ids=["deleted break", "deleted paragraph mark", "hidden run", "phonetic guide"],
)
def test_a_word_document_gives_what_word_shows(read, save, first):
    body = f'<w:document xmlns:w="word">{first}<w:p>{run("围炉煮茶")}</w:p></w:document>'
    assert read(save("a.docx", zipped({"word/document2.xml": body}))) == LINES


def importing(target, kind, members):
    """A Word file that imports a part twice, between two paragraphs."""
    chunk = '<w:altChunk r:id="chunk"/>'
    body = f"<w:p>{run('前言')}</w:p>{chunk}<w:p>{run('后记')}</w:p>{chunk}"
    index = {
        "[Content_Types].xml": f"<Types>{kind}</Types>",
        "word/document.xml": f'<w:document xmlns:w="word" xmlns:r="links">{body}</w:document>',
        "word/_rels/document.xml.rels": f'<Relationships><Relationship Id="chunk" Target="{target}"/></Relationships>',
    }
    return zipped(index | members)


@pytest.mark.parametrize(
    ("target", "kind", "content"),
    [
        (
            "/word/a.dat",
            '<Override PartName="/word/a.dat" ContentType="message/rfc822"/>',
            f"Content-Type: text/html; charset=utf-8\n\n{PAGE}",
        ),
        ("a.dat", '<Default Extension="dat" ContentType="text/html"/>', PAGE),
        ("../word/a.dat", '<Default Extension="dat" ContentType="text/plain"/>', "\n".join(LINES)),
    ],
    ids=["saved page", "page", "text"],
)
def test_what_a_word_document_imports_is_read_in_its_place(read, save, target, kind, content):
    assert read(save("a.docx", importing(target, kind, {"word/a.dat": content}))) == ["前言", *LINES, "后记"]
    assert read(save("b.docx", importing(target, kind, {}))) == ["前言", "后记"]
    assert read.tally == {"parts of Word files skipped (save the file again in Word)": 1}


def test_an_import_of_another_format_is_counted(read, save):
    kind = '<Default Extension="rtf" ContentType="application/rtf"/>'
    assert read(save("a.docx", importing("a.rtf", kind, {"word/a.rtf": r"{\rtf1}"}))) == ["前言", "后记"]
    assert read.tally == {"parts of Word files skipped (save the file again in Word)": 1}


def test_words_hyphen_that_never_breaks_is_a_hyphen(read, save):
    body = f'<w:document xmlns:w="word"><w:p>{run("歼")}<w:r><w:noBreakHyphen/></w:r>{run("20")}</w:p></w:document>'
    assert read(save("a.docx", zipped({"word/document.xml": body}))) == ["歼-20"]


def test_an_invitation_in_a_western_encoding_keeps_its_text_and_its_subject(read, save):
    message = EmailMessage()
    message.set_content("René", charset="windows-1252")
    message.add_alternative("BEGIN:VCALENDAR", "calendar")
    subject = b"Subject: =?gb2312?B?" + b64encode("镕炉".encode("gbk")) + b"?=\n"
    assert read(save("a.eml", subject + message.as_bytes())) == ["镕炉", "René"]


def test_a_caption_that_is_shown_again_was_said_once(read, save):
    cues = ["露营装备", "露营装备\n围炉煮茶", "围炉煮茶", "好", "露营装备"]
    rolling = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert read(save("a.srt", rolling)) == [*LINES, "好", "露营装备"]
    apart = "".join(f"{n}\n00:0{n}:00,000 --> 00:0{n}:01,000\n好\n\n" for n in (1, 2))
    assert read(save("b.srt", apart)) == ["好", "好"]
    layer = "Dialogue: {},0:00:0{}.00,0:00:09.00,默认,,0,0,0,,{}\n"
    layers = [layer.format(depth, *cue) for depth in (0, 1) for cue in enumerate(LINES)]
    assert read(save("a.ass", ASS.partition("Comment")[0] + "".join(layers))) == LINES


@pytest.mark.parametrize(("kind", "transfer"), [("plain", "base64"), ("html", "quoted-printable")])
def test_mail_gives_its_subject_and_its_text(read, save, kind, transfer):
    text = "已阅"
    message = EmailMessage()
    message["Subject"] = "露营装备"
    message.set_content(text if kind == "plain" else f"<p>{text}</p>", kind, charset="gbk", cte=transfer)
    message.add_attachment("附件", filename="a.txt")
    forwarded = EmailMessage()
    forwarded.set_content("请看网页版")
    forwarded.add_alternative("<p>围炉煮茶</p>", "html")
    message.add_attachment(forwarded)
    assert read(save("a.eml", message.as_bytes())) == ["露营装备", text, "围炉煮茶"]


@pytest.mark.parametrize("head", [b"Rar!\x1a\x07\x01\x00", b"7z\xbc\xaf\x27\x1c\x00\x04"])
def test_an_archive_that_cannot_be_read_is_named_as_one(read, save, head):
    with pytest.raises(NewwordError, match="unpack it first"):
        read(save("download", head + bytes(40)))


def test_a_folder_skips_a_shortcut_but_not_short_texts_with_a_class(read, save, tmp_path):
    save("最新章节.url", "[InternetShortcut]\nURL=书".encode("gbk"))
    save("a.tsv", "露营装备\tshop\n围炉煮茶\tfood\n")
    assert read(tmp_path) == ["露营装备", "shop", "围炉煮茶", "food"]


def test_a_page_in_gbk(read, save):
    page = f"<meta charset=gb2312><script>{'var a = 1;' * 9000}</script><p>今天我们去山里露营，晚上一起围炉煮茶。"
    assert read(save("a.html", page.encode("gbk"))) == ["今天我们去山里露营，晚上一起围炉煮茶。"]


def test_parquet_has_columns_dates_and_keys(read, save):
    moment = datetime(2023, 3, 5, 9)
    path = save("a.parquet", parquet(Date=[moment, None], id=[7, 8], user=[{"name": "小王"}, {"name": "小李"}]))
    assert read.full(path, "text", time_column="date", id_column="id") == [
        Record("露营装备", moment, Division.WHOLE, "7"),
        Record("围炉煮茶", None, Division.WHOLE, "8"),
    ]
    assert read(path, "user.name") == ["小王", "小李"]
    with pytest.raises(NewwordError, match="no column 'body': choose from 'text', 'Date'"):
        read(path, "body")


def test_parquet_strings_may_be_bare_bytes(read, save):
    path = save("a.parquet", parquet(body=["冲锋衣".encode(), b"\xff"], date=[b"2023-03-05"] * 2, id=[b"a", b"b"]))
    first, second = read.full(path, "body", time_column="date", id_column="id")
    assert (first.text, first.day.isoformat(), first.key, second.text) == ("冲锋衣", "2023-03-05", "a", "")
    assert read.tally == {"binary cells skipped that are not UTF-8": 1}


def test_lyrics_lose_their_times(read, save):
    lyrics = "[length: 04:29]\n[00:05.24][01:05.24]露营装备\n[00:09.00]<00:09.00>围炉<00:09.50>煮茶\n"
    assert read(save("a.lrc", lyrics)) == ["", "露营装备", "围炉煮茶"]


@pytest.mark.parametrize(("named", "expected"), [(4, "到了 请坐 开始 好的"), (2, "芝士猫：到了 小张：请坐 开始 好的")])
def test_a_transcripts_speakers_go_if_most_cues_name_one(read, save, named, expected):
    said = ["芝士猫：到了", "小张：请坐", "芝士猫: 开始", "小张: 好的"]
    texts = [*said[:named], *(text.split()[-1] for text in said[named:])]
    cues = [f"00:00:0{n}.000 --> 00:00:0{n}.500\n{text}\n" for n, text in enumerate(texts)]
    assert read(save("meeting.vtt", "\n".join(["WEBVTT\n", *cues]))) == expected.split()
