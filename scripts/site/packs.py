"""Compile the site's Python, and pack it. This runs in Pyodide, whose bytecode it has to be.

It reads pushluck, platformdirs and NumPy in /build/python, and writes to /build/built. A pack is
gzipped: one line of JSON that lists paths and sizes, then those files' bytes.
"""

import ast
import gzip
import json
import marshal
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

SOURCE, BUILT = Path("/build/python"), Path("/build/built")
# What is imported only inside a function of NumPy or of the standard library.
IMPORTED_LATE = ["numpy.ma", "numpy.typing", "_ast_unparse", "_strptime", "difflib", "traceback"]
NUMPY_UNUSED = {"tests", "testing", "f2py", "distutils", "_pyinstaller", "_examples", "include"}

Files = dict[str, bytes]


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCE))
    pushluck = read("pushluck") | read("platformdirs")
    values = {name: pushluck.pop(name) for name in list(pushluck) if "/values/" in name}
    numpy = {
        name: data
        for name, data in read("numpy").items()
        if name.endswith((".py", ".so")) and NUMPY_UNUSED.isdisjoint(name.split("/"))
    }
    pack("library", compiled(standard_library(pushluck), keep_docstrings=False))
    pack("pushluck", compiled(pushluck, keep_docstrings=True))
    pack("numpy", compiled(numpy, keep_docstrings=False))
    pack("values", values)
    (BUILT / "catalog.json").write_text(import_module("pushluck.worker").catalog())


def read(package: str) -> Files:
    paths = filter(Path.is_file, (SOURCE / package).rglob("*"))
    return {str(path.relative_to(SOURCE)): path.read_bytes() for path in paths}


def standard_library(users: Files) -> Files:
    """The part of it that Pyodide, NumPy and these files need."""
    named = {each for name in users if name.endswith(".py") for each in imports(users[name])}
    for name in named:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ImportError):  # It is for another system.
                import_module(name)
    for name in IMPORTED_LATE:
        import_module(name)
    needed = {name.partition(".")[0] for name in sys.modules}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return {
            name: library.read(name)
            for name in library.namelist()
            if name.endswith(".py") and PurePosixPath(name.removesuffix(".py")).parts[0] in needed
        }


def imports(source: bytes) -> list[str]:
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def compiled(files: Files, keep_docstrings: bool) -> Files:
    """Compiling is most of the time that Python takes to start in a browser."""
    header = MAGIC_NUMBER + bytes(12)
    done = {name: data for name, data in files.items() if not name.endswith(".py")}
    for name in files.keys() - done.keys():
        level = 0 if keep_docstrings else 2
        code = compile(files[name], name, "exec", dont_inherit=True, optimize=level)
        done[f"{name}c"] = header + marshal.dumps(code)
    return done


def pack(name: str, files: Files) -> None:
    paths = sorted(files)
    listing = json.dumps([(path, len(files[path])) for path in paths]).encode()
    data = b"".join([listing, b"\n", *(files[path] for path in paths)])
    (BUILT / f"{name}.pack").write_bytes(gzip.compress(data, 6, mtime=0))


if __name__ == "__main__":
    main()
