"""The site's pinned downloads. npm and pip fetch them, so a user's mirrors apply."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scripts.environment import say

CACHE = Path(os.environ.get("PUSHLUCK_SITE_CACHE") or Path(__file__).parents[2] / ".site_cache")


class BuildError(Exception):
    """Its message is for whoever is building."""


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    platform: str = "any"


# 314.0.8 uses wasm-GC on iPhones and iPads too, where that has kept Python from starting.
PYODIDE = Pin(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
# By the worker that first needs them. Whatever the player has delays a visitor's first roll.
WHEELS = {
    "player": [
        Pin(
            "platformdirs",
            "4.16.0",
            "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
        ),
        Pin(
            "charset_normalizer",
            "3.5.3",
            "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
        ),
    ],
    "solver": [
        Pin(
            "numpy",
            "2.6.0",
            "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
            "pyemscripten_2026_0_wasm32",
        ),
        Pin("jinja2", "3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
        # It has no pure wheel, but any of its wheels works without the compiled part.
        Pin(
            "markupsafe",
            "3.0.4",
            "c1bc67752d5f21013cfe430df4062441714eab79f65a6a05e01505957e9c35fe",
            "win_amd64",
        ),
    ],
}


def fetch(pin: Pin) -> Path:
    """The archive, from the cache if a sound copy is there."""
    kept = CACHE / f"{pin.name}-{pin.version}.{'tgz' if pin == PYODIDE else 'zip'}"
    if kept.exists() and _sha256(kept) == pin.sha256:
        return kept
    say(f"Downloading {pin.name} {pin.version}...")
    CACHE.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as folder:
        run(_command(pin, Path(folder)), f"{pin.name} could not be downloaded", cwd=folder)
        [archive] = Path(folder).glob(f"{pin.name}-*")
        if _sha256(archive) != pin.sha256:
            raise BuildError(f"{archive.name} is not the file that was pinned: its hash differs.")
        archive.replace(kept)
    return kept


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"Building the site needs Node 18 or newer, and there is no {name} here.")


def run(command: list[str], failure: str, cwd: str | None = None) -> None:
    ended = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if ended.returncode:
        raise BuildError(f"{failure}:\n{(ended.stdout + ended.stderr)[-4000:]}")


def _command(pin: Pin, folder: Path) -> list[str]:
    if pin == PYODIDE:
        wanted = f"{pin.name}@{pin.version}"
        return [node_program("npm"), "pack", wanted, "--pack-destination", str(folder)]
    pip = [_python_with_pip(folder), "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    return [
        *pip,
        "--platform",
        pin.platform,
        "--python-version",
        "3.14",
        f"{pin.name}=={pin.version}",
    ]


def _python_with_pip(folder: Path) -> str:
    if importlib.util.find_spec("pip"):
        return sys.executable
    run([sys.executable, "-m", "venv", str(folder / "pip")], "This Python has no pip")
    return str(folder / "pip" / ("Scripts" if os.name == "nt" else "bin") / "python")


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
