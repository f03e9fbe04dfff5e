"""A card with a picture, and the images in its PDF."""

import io

import pypdf

ART = "games/orchard/art"
INCH_SQUARE = (
    "{left: 10, top: 10, width: 25.4, height: 25.4, image: art, fit: cover, align: center}"
)


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def with_art(project, data, *nodes):
    project.write("cards/orchard/fruit.yaml", "layout: own\nback: none\ncards: [{id: a}]")
    project.write("layouts/orchard/own.yaml", f"draw: [{', '.join(nodes or [INCH_SQUARE])}]")
    project.write(ART, data)
    return project


def images(output):
    reader = pypdf.PdfReader(output.folder / "cards.pdf")
    found = [reader.get_object(number) for number in reader.xref[0]]
    return [x for x in found if isinstance(x, dict) and x.get("/Subtype") == "/Image"]


def size(image):
    return image["/Width"], image["/Height"]
