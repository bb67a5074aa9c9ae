"""What the site's build refuses. tests/browser/test_site.py uses what it builds."""

from pathlib import Path

import pytest

from scripts import build_site
from scripts.site import downloads


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(downloads.BuildError, match="holds other files"):
        build_site.build(tmp_path)
    assert build_site.read(tmp_path) == {"index.html": b"mine"}


def test_neither_a_download_nor_a_cached_copy_is_used_unless_it_has_the_pinned_hash(
    tmp_path, monkeypatch
):
    served = [b"abc", b"abd"]
    monkeypatch.setattr(downloads, "CACHE", tmp_path)
    monkeypatch.setattr(
        downloads, "run", lambda *_, cwd: Path(cwd, "sample-1.whl").write_bytes(served.pop(0))
    )
    sha256_of_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    pin = downloads.Pin("sample", "1", sha256_of_abc)
    kept = downloads.fetch(pin)
    assert downloads.fetch(pin).read_bytes() == b"abc" and served == [b"abd"]
    kept.write_bytes(b"damaged")
    with pytest.raises(downloads.BuildError, match="hash differs"):
        downloads.fetch(pin)
