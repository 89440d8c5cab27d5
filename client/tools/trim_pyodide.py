"""Runs in Pyodide, for engine.js. Keeps the part of the standard library that the rules can reach.

It is compiled here, which is most of what a browser would otherwise do at each start.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

LIBRARIES = Path("/libraries")
# Beyond what Pyodide and msgspec load: what the rules import, and what those import on first use.
WANTED = (
    *("bisect", "datetime", "encodings.ascii", "encodings.cp437", "encodings.utf_8_sig"),
    *("hashlib", "heapq", "hmac", "importlib.readers", "importlib.resources"),
    *("importlib.resources._adapters", "json", "random", "statistics", "textwrap", "traceback"),
    *("pkgutil", "grapheme", "msgspec", "msgspec.inspect"),
)
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    if name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True, optimize=2)
        name, content = f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
        content += marshal.dumps(code)
    archive.writestr(zipfile.ZipInfo(name), content)


sys.dont_write_bytecode = True
sys.path.append(str(LIBRARIES))
for wanted in WANTED:
    importlib.import_module(wanted)

# Not compressed file by file: gzip does better with the whole, and imports need not inflate.
whole = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile("/tmp/python_stdlib.zip", "w") as stdlib:
    for name in whole.namelist():
        if f"{whole.filename}/{name}" in files:
            add(stdlib, name, whole.read(name))

with zipfile.ZipFile("/tmp/libraries.zip", "w") as libraries:
    for path in sorted(LIBRARIES.rglob("*")):
        if path.suffix in (".py", ".so", ".json") and ".dist-info" not in str(path):
            add(libraries, str(path.relative_to(LIBRARIES)), path.read_bytes())
