"""Prints what python-pptx finds in a deck, as JSON."""

import json
import sys

from pptx import Presentation

deck = Presentation(sys.argv[1])
slides = [
    {
        "title": slide.shapes.title.text if slide.shapes.title else None,
        "notes": slide.notes_slide.notes_text_frame.text,
        "alt": slide.element.xpath("//p:cNvPr/@descr"),
        "pictures": len(slide.element.xpath("//p:pic")),
        "texts": {
            shape.xpath(".//p:cNvPr/@name")[0]: "".join(shape.xpath(".//a:t/text()"))
            for shape in slide.element.xpath("//p:sp")
        },
    }
    for slide in deck.slides
]
print(json.dumps({"size": [deck.slide_width, deck.slide_height], "slides": slides}))
