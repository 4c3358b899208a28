import pytest
from samples import LINES, drawn, pdf, shown, written

from jieba_newword import NewwordError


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
