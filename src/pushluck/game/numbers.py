"""Numbers as researchers' programs hold them."""

from collections.abc import Mapping
from typing import Any


def plain(value: Any) -> Any:
    """The same value, with NumPy's numbers and arrays as Python's own. NumPy is not loaded."""
    if isinstance(value, Mapping):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value.tolist() if hasattr(value, "tolist") else value
