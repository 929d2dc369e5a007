"""Pictures as SVG, painted by attributes alone because the pages allow no inline style."""

from xml.etree.ElementTree import Element, tostring

from wahoo.paper.shapes import BASELINE, Box, Circle, Inset, Line, Paint, Picture, Shape, Text


def inline_svg(picture: Picture, description: str | None = None, true_size: bool = False) -> str:
    """An `<svg>` for a page. Without a description it is decoration. At `true_size` its unit is 1 mm."""
    root = _root(picture, description)
    if true_size:
        root.attrib.update(width=f"{number(picture.width)}mm", height=f"{number(picture.height)}mm")
    return tostring(root, encoding="unicode")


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
    root.extend(map(element_of, picture.shapes))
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


def element_of(shape: Shape) -> Element:
    match shape:
        case Circle((x, y), radius, paint):
            return element("circle", cx=x, cy=y, r=radius, **_painted(paint))
        case Box((x, y), width, height, paint, rounding):
            left, top = x - width / 2, y - height / 2
            return element("rect", x=left, y=top, width=width, height=height, rx=rounding, **_painted(paint))
        case Line(points, paint, closed):
            path = " ".join(f"{number(x)},{number(y)}" for x, y in points)
            return element("polygon" if closed else "polyline", points=path, **_painted(paint))
        case Text((x, y), text, size, color, angle, anchor, bold):
            # Browsers set type badly at the tiny sizes that a board's units would give it.
            place = f"translate({number(x)} {number(y)}) rotate({number(angle)}) scale({size / 16:.5f})"
            weight = {} if bold else {"font_weight": "normal"}
            look = {"font_size": "16", "text_anchor": anchor, "fill": color, **weight}
            return element("text", text, transform=place, y=16 * BASELINE, **look)
        case Inset(picture, (x, y), scale):
            view = " ".join(map(number, picture[1:]))
            inset = element(
                "svg", x=x, y=y, width=scale * picture.width, height=scale * picture.height, viewBox=view
            )
            inset.extend(map(element_of, picture.shapes))
            return inset


def _painted(paint: Paint) -> dict[str, str | float]:
    attributes: dict[str, str | float] = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke_width": paint.width}
    if paint.dash:
        attributes["stroke_dasharray"] = paint.dash
    return attributes
