"""Defines what a PDF says about itself, such as its title and language."""

from html import escape
from typing import NamedTuple

from printkit.core.problems import printable

CREATOR, PRODUCER = "printkit", "printkit and ReportLab"
XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{about}</rdf:li></rdf:Alt></dc:description>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>
"""


class Properties(NamedTuple):
    title: str
    about: str
    language: str

    def as_xmp(self) -> bytes:
        """Returns the XMP metadata, which also claims to meet PDF/UA-1, the standard for accessible PDFs."""
        return XMP.format(title=_as_xml(self.title), about=_as_xml(self.about)).encode()


def _as_xml(text: str) -> str:
    return escape(printable(text))
