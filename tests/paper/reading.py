"""Reading a PDF back as a person would: its words, and where ink falls on the rendered page."""

import numpy as np
import pypdfium2

PIXELS_PER_MM = 5
_MM_PER_POINT = 25.4 / 72


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def size_in_mm(page):
    return tuple(round(points * _MM_PER_POINT, 1) for points in page.get_size())


def words(page):
    return " ".join(page.get_textpage().get_text_range().replace("\u2019", "'").split())


def ink(page):
    """How black, and how blue, each pixel is. Gray guides and lettering count for little."""
    picture = page.render(scale=PIXELS_PER_MM * _MM_PER_POINT, rev_byteorder=True).to_numpy()
    red, _, blue = np.moveaxis(picture[..., :3].astype(np.float32) / 255, 2, 0)
    return np.clip(0.7 - blue, 0, 1) / 0.7, np.clip(blue - red, 0, 1) / 0.63


def find_circles(black, diameter):
    return _find(black, diameter / 2 + 1, lambda x, y: abs(np.hypot(x, y) - diameter / 2) < 0.25, 0.32)


def find_diamonds(blue):
    return _find(blue, 5, lambda x, y: (abs(x) + abs(y) < 5) & (x * y < 0), 0.8)


def longest_stroke(black):
    """The longest unbroken horizontal line, in mm."""
    edges = np.diff(np.pad(black > 0.1, ((0, 0), (1, 1))).astype(int).ravel())
    return (np.flatnonzero(edges < 0) - np.flatnonzero(edges > 0)).max() / PIXELS_PER_MM


def _find(image, reach, is_inked, least_match):
    """The centers, in mm, of the places where the image has a shape."""
    half = round(reach * PIXELS_PER_MM)
    y, x = np.mgrid[-half : half + 1, -half : half + 1] / PIXELS_PER_MM
    shape = is_inked(x, y).astype(np.float32)
    padded = [-(-side // 128) * 128 for side in image.shape]
    match = np.fft.irfft2(np.fft.rfft2(image, padded) * np.fft.rfft2(shape / shape.sum(), padded), padded)
    centers = []
    for row, column in sorted(np.argwhere(match > least_match), key=lambda spot: -match[tuple(spot)]):
        near = match[row - 3 : row + 4, column - 3 : column + 4]
        weights = np.clip(near - 0.75 * near.max(), 0, None)
        down, across = ((np.mgrid[-3:4, -3:4] * weights).sum(axis=(1, 2))) / weights.sum()
        center = np.array([column + across - half, row + down - half]) / PIXELS_PER_MM
        if all(np.linalg.norm(center - other) > 3 for other in centers):
            centers.append(center)
    return centers
