"""What NativeOps.h declares, as the compiler reads it, and what a library exports."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from product import run


def declarations(header: Path) -> list[str]:
    """Its types, its status codes, and its functions without their parameters' names."""
    gcc: list[str | Path] = ["gcc", "-xc", "-I", header.parent, header]
    text = run(*gcc, "-E", "-P", "-dD")
    types = re.findall(r"(?m)^typedef .*\b(?:Nd4j|Opaque)\w+;", text)
    codes = re.findall(r"(?m)^#define ND4J_STATUS_.*", text)
    with tempfile.NamedTemporaryFile("r") as listing:
        run(*gcc, "-fsyntax-only", "-aux-info", listing.name)
        prototypes = Path(listing.name).read_text()
    own_prototype = rf"(?m)^/\* {re.escape(str(header.parent))}/.*?\*/ extern (.*)"
    return types + codes + re.findall(own_prototype, prototypes)


def not_exported(library: Path, declared: Iterable[str]) -> list[str]:
    symbols = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library)
    functions = re.findall(r"(?m)^[^(\n]*?(\w+) \(", "\n".join(declared))
    return sorted(set(functions) - set(symbols.split()))
