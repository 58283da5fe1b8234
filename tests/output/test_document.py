from xml.etree import ElementTree

from reading import reader, texts


def test_properties_bookmarks_and_fonts(build):
    title = "Zażółć (a\\b) <i>"
    result = build("- text: '# Q&A (1)'\n- text: '*Hello*'", f"title: {title}\nlanguage: pl")
    pdf = reader(result.pdf)
    assert pdf.metadata.title == title and title in texts(result.pdf)[0]
    assert pdf.root_object["/Lang"] == "pl"
    assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert [mark.title for mark in pdf.outline] == ["Q&A (1)"]
    assert "Hello" in pdf.pages[0].extract_text()
    fonts = [font.get_object() for font in pdf.pages[0]["/Resources"]["/Font"].values()]
    assert len(fonts) == 3
    assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)


def test_the_metadata_claims_pdf_ua_and_keeps_the_title_as_text(build):
    pdf = reader(build("- text: Hello", 'title: "</rdf:li> & {about}"\nabout: "a\\x01b"').pdf)
    metadata = ElementTree.fromstring(pdf.root_object["/Metadata"].get_data())
    assert metadata.findtext(".//{http://www.aiim.org/pdfua/ns/id/}part") == "1"
    assert pdf.xmp_metadata.dc_title == {"x-default": "</rdf:li> & {about}"}


def test_the_file_s_id_follows_what_is_painted(build):
    pdfs = [build(f"- {block}").pdf for block in ("text: a", "text: b", "figure: die-1", "figure: die-2")]
    assert len({reader(pdf).trailer["/ID"][0].original_bytes for pdf in pdfs}) == 4


def test_more_letters_than_one_of_reportlab_s_subsets_holds(build):
    letters = [chr(code) for code in (*range(0xC0, 0x17F), *range(0x410, 0x450), *range(0x1EA0, 0x1EFA))]
    assert texts(build(f"- text: {' '.join(letters)}").pdf)[0].split()[: len(letters)] == letters


def test_a_full_font_of_shaped_text_is_followed_by_another(build, monkeypatch):
    monkeypatch.setattr("printkit.output.shaped_fonts.MOST_CLUSTERS", 3)
    pdf = build("- text: שלום עולם\n- text: בוקר טוב").pdf
    assert texts(pdf)[0].startswith("שלום עולם בוקר טוב")
    assert sum(font["/Subtype"] == "/Type0" for font in reader(pdf).pages[0]["/Resources"]["/Font"].values()) == 2


def test_a_tower_of_accents_does_no_harm(build):
    assert texts(build("- text: q" + "\u0301" * 200 + " end").pdf)[0].startswith("q\u0301")
