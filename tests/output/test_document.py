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
