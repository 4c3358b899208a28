import pytest
from samples import LINES, PAGE, zipped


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
