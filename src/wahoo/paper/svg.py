"""Pictures as SVG, painted by attributes alone because the pages allow no inline style."""

from xml.etree.ElementTree import Element, tostring

from wahoo.paper.shapes import BASELINE, Box, Circle, Line, Paint, Picture, Shape, Text


def inline_svg(picture: Picture, description: str | None = None) -> str:
    """An `<svg>` for a page. Without a description it is decoration."""
    return tostring(_root(picture, description), encoding="unicode")


def svg_file(picture: Picture, description: str, width: int) -> str:
    """An `<svg>` that stands alone, so many pixels wide."""
    root, height = _root(picture, description), round(width * picture.height / picture.width)
    root.attrib.update(xmlns="http://www.w3.org/2000/svg", width=str(width), height=str(height))
    return tostring(root, encoding="unicode")


def _root(picture: Picture, description: str | None) -> Element:
    root = element(
        "svg",
        viewBox=" ".join(map(number, picture[1:])),
        font_family="Georgia, 'Times New Roman', serif",
        font_weight="bold",
        **({"role": "img", "aria_label": description} if description else {"aria_hidden": "true"}),
    )
    root.extend(map(_shape, picture.shapes))
    return root


def element(tag: str, text: str | None = None, /, **attributes: str | float) -> Element:
    """Underscores in names stand for hyphens, and a last one is dropped, as in `class_`."""
    made = Element(tag)
    made.text = text
    for name, value in attributes.items():
        made.set(name.rstrip("_").replace("_", "-"), value if isinstance(value, str) else number(value))
    return made


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _shape(shape: Shape) -> Element:
    match shape:
        case Circle((x, y), radius, paint):
            return element("circle", cx=x, cy=y, r=radius, **_painted(paint))
        case Box((x, y), width, height, paint, rounding):
            left, top = x - width / 2, y - height / 2
            return element("rect", x=left, y=top, width=width, height=height, rx=rounding, **_painted(paint))
        case Line(points, paint, closed):
            path = " ".join(f"{number(x)},{number(y)}" for x, y in points)
            return element("polygon" if closed else "polyline", points=path, **_painted(paint))
        case Text((x, y), text, size, color, angle, anchor):
            # Browsers set type badly at the tiny sizes that a board's units would give it.
            place = f"translate({number(x)} {number(y)}) rotate({number(angle)}) scale({size / 16:.5f})"
            return element(
                "text", text, transform=place, y=16 * BASELINE, font_size=16, text_anchor=anchor, fill=color
            )


def _painted(paint: Paint) -> dict[str, str | float]:
    attributes: dict[str, str | float] = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke_width": paint.width}
    if paint.dash:
        attributes["stroke_dasharray"] = paint.dash
    return attributes
