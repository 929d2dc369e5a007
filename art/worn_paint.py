"""Makes the mask that wears the board's paint away along the wood's own grain: python art/worn_paint.py"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

STATIC = Path(__file__).parents[1] / "src" / "wahoo" / "web" / "static"
SIZE = 720
SHADES = 6  # few shades keep the file small


def noise(across: int, down: int, seed: int) -> NDArray[np.float64]:
    cells = np.random.default_rng(seed).normal(size=(down, across)).astype(np.float32)
    return np.asarray(Image.fromarray(cells).resize((SIZE, SIZE), Image.Resampling.BICUBIC), float)


def paint_left() -> NDArray[np.float64]:
    """From 0, for bare wood, to 1."""
    wood = np.asarray(Image.open(STATIC / "wood.webp").convert("L").resize((SIZE, SIZE)), float)
    grain = (wood.mean() - wood) / wood.std()
    rubbed = 0.6 * noise(11, 11, 1)
    chips = 0.55 * noise(70, 300, 2) + 0.35 * noise(260, 400, 3) + 0.4 * grain + rubbed
    left: NDArray[np.float64] = 1 - np.clip((chips - 0.9) / 1.2, 0, 0.8)
    return left


if __name__ == "__main__":
    alpha = np.round(paint_left() * (SHADES - 1)) * (255 // (SHADES - 1))
    mask = Image.new("RGBA", (SIZE, SIZE))
    mask.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    mask.save(STATIC / "worn.webp", lossless=True, quality=100, method=6)
