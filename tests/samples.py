"""The same two lines in each format that is read."""

import io
import zipfile

import pyarrow
import pyarrow.parquet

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
