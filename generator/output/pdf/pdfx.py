"""What makes a CMYK file PDF/X-4: its output intent and its metadata."""

import re
import uuid
from html import escape

from generator.output.cmyk.profile import Profile
from generator.output.pdf.file import CREATOR, PRODUCER
from generator.output.pdf.objects import Objects
from generator.output.pdf.syntax import text_string

VERSION = "PDF/X-4"
PDF_VERSION = (1, 6)
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def declare_pdfx(objects: Objects, title: str, profile: Profile) -> None:
    """Call it last, since the ids in the metadata depend on all that is in the file."""
    file, title = objects.file, _NOT_IN_XML.sub(" ", title)
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": f"({profile.condition or 'Custom'})",
        "Info": text_string(profile.description),
        "DestOutputProfile": objects.stream(profile.data, {"N": 4}),
    }
    if profile.condition:
        intent["RegistryName"] = "(http://www.color.org)"
    date = file.date()
    info = {
        "Title": text_string(title),
        "Creator": f"({CREATOR})",
        "Producer": f"({PRODUCER})",
        **dict.fromkeys(("CreationDate", "ModDate"), f"(D:{date:%Y%m%d%H%M%S}+00'00')"),
        "Trapped": "/False",
        "GTS_PDFXVersion": f"({VERSION})",
    }
    identity = uuid.uuid5(uuid.NAMESPACE_OID, file.digest() + title)
    alternative = f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(title)}</rdf:li></rdf:Alt>'
    properties = {
        "dc:format": "application/pdf",
        "dc:title": alternative,
        "pdf:Producer": PRODUCER,
        "pdf:Trapped": "False",
        "pdfxid:GTS_PDFXVersion": VERSION,
        "xmp:CreatorTool": CREATOR,
        **{f"xmp:{k}Date": f"{date:%Y-%m-%dT%H:%M:%S}Z" for k in ("Create", "Modify", "Metadata")},
        **dict.fromkeys(("xmpMM:DocumentID", "xmpMM:InstanceID"), f"uuid:{identity}"),
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
    }
    file.set_metadata(info, _xmp(properties))
    file.add_to_catalog({"OutputIntents": f"[{objects.add(intent)}]"})


def _xmp(properties: dict[str, str]) -> bytes:
    namespaces = "".join(f' xmlns:{prefix}="{name}"' for prefix, name in _NAMESPACES.items())
    lines = [
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">',
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
        f'<rdf:Description rdf:about=""{namespaces}>',
        *(f"<{name}>{value}</{name}>" for name, value in properties.items()),
        "</rdf:Description></rdf:RDF></x:xmpmeta>",
        '<?xpacket end="w"?>',
    ]
    return "\n".join(lines).encode()
