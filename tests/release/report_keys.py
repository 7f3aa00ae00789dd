"""The keys of report.json, with the types of their values."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from product import run


def report_of(program: Path, preset: Path) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        run(program, "generate", preset, "-o", folder)
        return json.loads(Path(folder, "report.json").read_text(encoding="utf-8"))


def _keys(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _keys(child, f"{path}.{key}")
    elif isinstance(value, list):
        entries = [set(_keys(entry, "")) for entry in value]
        for key in sorted(set().union(*entries)):
            yield f"{path}[some]{key}"
            if all(key in entry for entry in entries):
                yield f"{path}[every]{key}"
    else:
        yield f"{path}: {type(value).__name__}"


def keys_of(report: dict[str, Any]) -> list[str]:
    return [f"version {report.get('version')}", *_keys(report, "report")]
