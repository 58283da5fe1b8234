"""Recognizes the kinds of zip file that printkit cannot read, and says what to do with each."""

from printkit.core.problems import Place, mistake
from printkit.lists.workbook.archive import Archive

COPY_HINT = "copy the list into a spreadsheet or a Word document, and save it as XLSX, CSV or DOCX"
SAVE_HINT = "open it, and save it as XLSX or CSV"
MANIFEST = "META-INF/manifest.xml"
OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
OPEN_DOCUMENT_KINDS = {
    b"text": ("an OpenDocument text (ODT)", "open it, and save it as a Word document (DOCX)"),
    b"presentation": ("an OpenDocument presentation (ODP)", COPY_HINT),
    b"graphics": ("an OpenDocument drawing (ODG)", COPY_HINT),
}


def check_is_readable(archive: Archive, place: Place) -> None:
    if other := _unreadable_kind(archive):
        kind, hint = other
        raise mistake(f"this is {kind}, which printkit cannot read", place, hint)


def _unreadable_kind(archive: Archive) -> tuple[str, str] | None:
    """Returns a description of the file and a hint, or None if it is a kind that printkit reads."""
    media_type = archive.content("mimetype")
    for ending, kind in OPEN_DOCUMENT_KINDS.items():
        if media_type.startswith(OPEN_DOCUMENT + ending):
            return kind
    if MANIFEST in archive and archive.elements(MANIFEST, "encryption-data"):
        return "a password-protected file", "save it without a password"
    if "content.xml" in archive:
        return None
    main = archive.main_part().lower()
    if main.startswith("ppt/") or "ppt/presentation.xml" in archive:
        return "a PowerPoint presentation (PPTX)", COPY_HINT
    if main.endswith(".bin") or "xl/workbook.bin" in archive:
        return "a binary Excel workbook (XLSB)", SAVE_HINT
    if main:
        return None
    if archive.has_folder("index/", "index.zip", "index.xml", "index.apxl"):
        # Numbers, Pages and Keynote all save these parts, so the message cannot say which program it was.
        hint = "choose File > Export To, and then Excel (XLSX) or CSV in Numbers, or Word (DOCX) in Pages"
        return "a file of Apple's Numbers, Pages or Keynote", hint
    if archive.has_folder("collection.anki2"):
        return "an Anki package (APKG)", "in Anki, export the deck as 'Notes in Plain Text'"
    return "a zip archive", "unpack it, and give the list itself, as XLSX, ODS, DOCX or CSV"
