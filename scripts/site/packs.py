"""Compile the site's Python, and pack it. This runs in Pyodide, whose bytecode it has to be.

It reads the packages in /build/player and /build/solver, and writes to /build/built. A pack is
gzipped: one line of JSON that lists paths and sizes, then those files' bytes. Whatever is in
`library` or `pushluck` delays the first roll, so they hold only the modules that the player uses.
"""

import ast
import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

BUILD = Path("/build")
BUILT = BUILD / "built"
# What is imported only inside a function of a wheel or of the standard library.
IMPORTED_LATE = {
    "player": ["_ast_unparse", "_strptime", "difflib", "traceback"],
    "solver": ["numpy.ma", "numpy.typing", "jinja2.debug"],
}
# Their modules are looked up by name.
WHOLE = ("encodings/", "charset_normalizer/")
UNUSED = {"cli", "tests", "testing", "f2py", "distutils", "_pyinstaller", "_examples", "include"}
# NumPy imports these only when they are asked for, and we never ask.
UNUSED |= {"random", "fft", "polynomial"}

Files = dict[str, bytes]


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(BUILD / "player"))
    pushluck = read(BUILD / "player", "pushluck")
    values = {name: pushluck.pop(name) for name in list(pushluck) if "/values/" in name}
    playing = players_modules(pushluck)
    sys.path.insert(0, str(BUILD / "solver"))
    import_standard_library(pushluck)
    library = libraries()

    def take(files: Files) -> Files:
        taken = (name for name in files if module_of(name) in playing or name.startswith(WHOLE))
        return {name: files.pop(name) for name in list(taken)}

    pack("library", compiled(take(library), keep_docstrings=False))
    pack("pushluck", compiled(take(pushluck), keep_docstrings=True))
    ours = compiled(pushluck, keep_docstrings=True)
    pack("solver", compiled(library, keep_docstrings=False) | ours)
    pack("values", values)
    catalogues = [path.read_text() for path in (BUILD / "locale").glob("*.json")]
    for path, text in import_module("pushluck.worker").prepared(catalogues).items():
        (BUILT / path).parent.mkdir(parents=True, exist_ok=True)
        (BUILT / path).write_text(text)


def read(folder: Path, package: str) -> Files:
    paths = filter(Path.is_file, (folder / package).rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def players_modules(pushluck: Files) -> set[str]:
    """All of ours outside the lab that do without NumPy, and what those import."""
    for name in pushluck:
        if name.endswith(".py") and "/lab/" not in name:
            try:
                import_module(module_of(name))
            except ModuleNotFoundError as error:
                if error.name not in ("numpy", "llvmlite"):
                    raise
    import_standard_library(
        {n: data for n, data in pushluck.items() if module_of(n) in sys.modules}
    )
    for name in ["charset_normalizer", *IMPORTED_LATE["player"]]:
        import_module(name)
    return set(sys.modules)


def import_standard_library(users: Files) -> None:
    """Whatever of it these files name, even inside a function."""
    named = {each for name in users if name.endswith(".py") for each in imports(users[name])}
    for name in named:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ImportError):  # It is for another system.
                import_module(name)


def libraries() -> Files:
    """The wheels, and every package of the standard library that is in use by then."""
    import zipfile  # Only now, or it would count as the player's.

    packages = [path.parent for path in BUILD.glob("*/*/__init__.py")]
    packages.remove(BUILD / "player" / "pushluck")
    for name in [*(package.name for package in packages), *IMPORTED_LATE["solver"]]:
        import_module(name)
    needed = {name.partition(".")[0] for name in sys.modules}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        standard = {
            name: library.read(name)
            for name in library.namelist()
            if name.endswith(".py") and PurePosixPath(name.removesuffix(".py")).parts[0] in needed
        }
    return standard | {
        name: data
        for package in packages
        for name, data in read(package.parent, package.name).items()
        if name.endswith((".py", ".so")) and UNUSED.isdisjoint(name.split("/"))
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
    import gzip

    paths = sorted(files)
    listing = json.dumps([(path, len(files[path])) for path in paths]).encode()
    data = b"".join([listing, b"\n", *(files[path] for path in paths)])
    (BUILT / f"{name}.pack").write_bytes(gzip.compress(data, 9, mtime=0))


if __name__ == "__main__":
    main()
