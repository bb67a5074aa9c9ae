"""Home screens want PNG icons, so this draws icon.svg's rounded squares and circles as pixels."""

import math
import re
import struct
import zlib
from xml.etree import ElementTree

Colour = tuple[float, ...]
# Android may crop an icon to a circle, so the picture keeps to the middle.
PICTURE_SHARE = 0.66


def png(svg: str, size: int, ground: str) -> bytes:
    root = ElementTree.fromstring(svg)
    side = float(root.attrib["viewBox"].split()[2])
    tilt = re.search(r"rotate\((-?[\d.]+)", svg)
    angle = -math.radians(float(tilt[1])) if tilt else 0
    pixel = side / PICTURE_SHARE / size
    cos, sin = pixel * math.cos(angle), pixel * math.sin(angle)
    shapes, behind = _shapes(root, ground), _colour(ground)
    rows = bytearray()
    offsets = [at + 0.5 - size / 2 for at in range(size)]
    for down in offsets:
        rows.append(0)  # This row has no filter.
        for across in offsets:
            x, y = side / 2 + across * cos - down * sin, side / 2 + across * sin + down * cos
            colour = behind
            for middle_x, middle_y, flat, radius, fill in shapes:
                beyond = max(abs(x - middle_x) - flat, 0), max(abs(y - middle_y) - flat, 0)
                if (cover := min(0.5 + (radius - math.hypot(*beyond)) / pixel, 1)) > 0:
                    colour = tuple(a + (b - a) * cover for a, b in zip(colour, fill, strict=True))
            rows.extend(map(round, colour))
    header = struct.pack(">2I5B", size, size, 8, 2, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _shapes(
    node: ElementTree.Element, fill: str
) -> list[tuple[float, float, float, float, Colour]]:
    """Each shape's middle, half the length of its straight sides, its corners' radius, its fill."""
    fill = node.get("fill", fill)
    if node.tag.endswith("circle"):
        x, y, radius = (float(node.attrib[name]) for name in ("cx", "cy", "r"))
        return [(x, y, 0, radius, _colour(fill))]
    if node.tag.endswith("rect"):
        x, y, width, radius = (float(node.attrib[name]) for name in ("x", "y", "width", "rx"))
        return [(x + width / 2, y + width / 2, width / 2 - radius, radius, _colour(fill))]
    return [shape for child in node for shape in _shapes(child, fill)]


def _colour(text: str) -> Colour:
    return tuple(bytes.fromhex(text.removeprefix("#")))
