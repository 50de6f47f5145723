"""Form fields over the tick boxes and ruled lines of a PDF."""

from collections.abc import Mapping, Sequence
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)  # fmt: skip

POINTS = 0.75  # in a CSS pixel
PRINTED = 4
HELVETICA = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}


def add_fields(writer: PdfWriter, pages: Sequence[Mapping[str, tuple[float, float, float, float]]]) -> None:
    if not any(pages):
        return
    marks = {
        "Yes": _drawing(writer, b"1.2 w 2.5 2.5 m 7.5 7.5 l 2.5 7.5 m 7.5 2.5 l S"),
        "Off": _drawing(writer, b""),
    }
    tick = {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": {"N": marks}}
    line = {"FT": "/Tx", "DA": TextStringObject("/Helv 10 Tf 0 g")}
    fields = []
    for number, boxes in enumerate(pages):
        height = float(writer.pages[number].mediabox.height)
        for name, (x1, y1, x2, y2) in boxes.items():
            left, right = sorted((x1 * POINTS, x2 * POINTS))
            bottom, top = sorted((height - y1 * POINTS, height - y2 * POINTS))
            widget = {
                "Type": "/Annot", "Subtype": "/Widget", "F": NumberObject(PRINTED), "Rect": [left, bottom, right, top],
                "T": TextStringObject(f"page{number + 1}-{name}"), **(tick if name.startswith("tick") else line),
            }  # fmt: skip
            fields.append(writer.add_annotation(number, _object(widget)).indirect_reference)
    form = {"Fields": fields, "DR": {"Font": {"Helv": HELVETICA}}, "DA": line["DA"]}
    writer.root_object[NameObject("/AcroForm")] = _object(form)


def _drawing(writer: PdfWriter, steps: bytes) -> PdfObject:
    stream = StreamObject()
    stream.set_data(steps)
    stream.update(_object({"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, 10, 10]}))
    return writer._add_object(stream)


def _object(value: object) -> Any:
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{key}"): _object(each) for key, each in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_object, value))
    return NameObject(value) if isinstance(value, str) else FloatObject(f"{value:.2f}")
