"""Build the static site: python -m scripts.build_site DIR [--server URL]

Every file but those at the top has its version or its hash in its address, so no cache can
mix two versions.
"""

import argparse
import hashlib
import json
import re
import shutil
import sys
import tarfile
import zipfile
from base64 import b64encode
from contextlib import suppress
from itertools import chain
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from scripts.environment import ROOT, say
from scripts.site import downloads
from scripts.site.downloads import CACHE, PYODIDE, WHEELS, BuildError, fetch

PACKAGE = ROOT / "src" / "pushluck"
PARTS = Path(__file__).with_name("site")
NOT_FOR_BROWSERS = {"cli", "envs", "locale", "server", "web", "__main__.py"}
PYODIDE_FILES = {"loader": "pyodide.mjs", "module": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
PACKS = ("library", "pushluck", "solver", "values")
ICON_SIZES = (192, 512)
GROUND = "#f6eedf"
SERVICE_WORKER = "service-worker.js"
ALERT_WORKER = "alert-worker.js"
# A file server sends no such header, so the page carries it.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' data:"
)

Files = dict[str, bytes]


def build(folder: Path, pages: Files | None = None, server: str = "") -> None:
    """Write the site, in place of any that is there. `pages` are the files of web/."""
    server = server.strip().lower().rstrip("/")
    if server and not re.fullmatch(r"https?://[a-z\d.-]+(:\d{1,5})?", server):
        raise BuildError(
            f"{server!r} cannot be the server. Write it like https://games.example.org."
        )
    if folder.exists() and not _is_ours(folder):
        raise BuildError(f"{folder} holds other files. Name a new or empty folder.")
    site = _site(pages or read(PACKAGE / "web"), server)
    folder.mkdir(parents=True, exist_ok=True)
    for old in [*folder.glob("app-*"), *folder.glob("python-*")]:
        shutil.rmtree(old)
    write(folder, site)


def read(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def pyodide() -> Files:
    with tarfile.open(fetch(PYODIDE)) as archive:
        opened = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
        return {name: file.read() for name, file in opened if file}


def _is_ours(folder: Path) -> bool:
    """Hidden files, such as a clone's .git, are left alone."""
    is_empty = folder.is_dir() and not any(folder.glob("[!.]*"))
    return is_empty or ((folder / SERVICE_WORKER).exists() and any(folder.glob("python-*")))


def _site(pages: Files, server: str) -> Files:
    runtime, pages = pyodide(), dict(pages)
    built = _built(runtime)
    where = f"python-{PYODIDE.version}"
    site, listing = {f"{where}/licences.txt": _licences()}, {}
    for name in (*PYODIDE_FILES, *PACKS):
        if file := PYODIDE_FILES.get(name):
            # Some file servers, such as nginx, know no type for .mjs.
            data, path = runtime[file], f"{where}/{file.replace('.mjs', '.js')}"
        else:
            data = built[f"{name}.pack"]
            path = f"{where}/{name}-{_hash({'': data})}.pack"
        site[path], listing[name] = data, {"path": f"../../{path}", "size": len(data)}
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    pages["site/runtime.json"] = json.dumps({"listed": listing, "lock": lock}).encode()
    pages["host.js"] = b'export { host } from "./site/host.js";\n'
    # In the pages' own files, so that another server makes another version.
    pages["site/server-address.js"] = f'export const SERVER = "{server}";\n'.encode()
    pages |= {f"site/{name}": data for name, data in built.items() if name.endswith(".json")}
    del pages["manifest.json"]  # It is for the server's own pages.

    app = f"app-{_hash(pages)}"
    site["index.html"] = _index(pages.pop("index.html").decode(), app, server).encode()
    site["manifest.json"] = json.dumps(_manifest(app), indent=2).encode()
    service_worker = pages.pop(f"site/{SERVICE_WORKER}")
    alert_worker = pages.pop(ALERT_WORKER)
    site |= {f"{app}/{name}": data for name, data in pages.items() if not name.endswith(".ts")}
    files = {
        name: {"size": len(data), "sha256": b64encode(hashlib.sha256(data).digest()).decode()}
        for name, data in site.items()
    }
    edition = json.dumps({"version": _hash(site), "files": files})
    site[SERVICE_WORKER] = f"self.site = {edition};\n\n".encode() + service_worker
    site[ALERT_WORKER] = alert_worker
    site[".nojekyll"] = b""
    return site


def _built(runtime: Files) -> Files:
    """The slow part: the packs and the prepared answers. The latest result is kept."""
    source = {
        name: data
        for name, data in read(PACKAGE).items()
        if name.partition("/")[0] not in NOT_FOR_BROWSERS
    }
    catalogues = read(PACKAGE / "web" / "locale")
    kept = CACHE / f"built-{_hash(source | catalogues | read(PARTS))}"
    if kept.exists():
        return read(kept)
    with TemporaryDirectory(dir=CACHE) as name:
        work = Path(name).resolve()
        write(work / "pyodide", runtime)
        write(work / "player" / "pushluck", source)
        write(work / "locale", catalogues)
        for worker, pins in WHEELS.items():
            for pin in pins:
                shutil.unpack_archive(fetch(pin), work / worker)
        (work / "built").mkdir()
        say("Compiling Python for the browser...")
        command = [
            downloads.node_program("node"),
            PARTS / "in_pyodide.js",
            work,
            PARTS / "packs.py",
        ]
        downloads.run(list(map(str, command)), "Pyodide could not compile the site")
        built = read(work / "built")
        for old in set(CACHE.glob("built-*")) - {kept}:
            shutil.rmtree(old, ignore_errors=True)
        with suppress(OSError):  # Another build got there first.
            (work / "built").rename(kept)
    return built


def _licences() -> bytes:
    """The site hands out copies of other people's work, so their notices go with it."""
    notices = [
        (ROOT / "LICENSE").read_bytes(),
        b"Pyodide is under the Mozilla Public License 2.0, and its source is at "
        b"https://github.com/pyodide/pyodide. It holds Python, under the licence at "
        b"https://docs.python.org/3/license.html.",
    ]
    for pin in chain(*WHEELS.values()):
        with zipfile.ZipFile(fetch(pin)) as wheel:
            names = [name for name in wheel.namelist() if ".dist-info/licenses/" in name]
            notices += [
                f"{name}\n".encode() + wheel.read(name) for name in names if name[-1] != "/"
            ]
    return b"\n\n".join(notices)


def _index(page: str, app: str, server: str) -> str:
    policy = f"{POLICY} {server} {server.replace('http', 'ws', 1)}".strip()
    more = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<meta name="theme-color" content="{GROUND}">',
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="{app}/site/icon-{ICON_SIZES[0]}.png">',
        f'<link rel="stylesheet" href="{app}/site/site.css">',
    ]
    return Template(page).substitute(
        screens="hash", files=f"{app}/", start=f"{app}/site/start.js", head="\n    ".join(more)
    )


def _manifest(app: str) -> dict[str, object]:
    return {
        "name": "pushluck",
        "description": "Two quick games of nerve: one with dice, one with cards.",
        "start_url": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": [
            {"src": f"{app}/site/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }


def _hash(files: Files) -> str:
    each = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return hashlib.sha256(repr(each).encode()).hexdigest()[:12]


def write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.build_site")
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write the static site")
    parser.add_argument("--server", default="", metavar="URL", help="for games between devices")
    asked = parser.parse_args()
    folder = asked.folder
    try:
        build(folder, server=asked.server)
    except (BuildError, OSError) as error:
        say(str(error))
        sys.exit(2)
    say(f'The site is in {folder}. To try it: python -m http.server --directory "{folder}"')


if __name__ == "__main__":
    main()
