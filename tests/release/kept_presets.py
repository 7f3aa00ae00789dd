"""Keeps presets as a release wrote them, and uses them with a later program."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from product import SAMPLES, Product, run
from report_keys import report_of

# Each of these folders has a preset.json, what it binds, and a Check.java that calls the result.
RUNNABLE = ("every-key", "conventions", "init", "import")


def read_preset(file: Path) -> dict[str, Any]:
    return json.loads(re.sub(r"(?m)^\s*//.*$", "", file.read_text(encoding="utf-8")))


def _compile_libraries(folder: Path) -> None:
    for source in folder.glob("*.c"):
        library = folder / f"lib/lib{source.stem}.so"
        library.parent.mkdir(exist_ok=True)
        run("gcc", "-shared", "-fPIC", source, "-o", library)


def _keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from _keys_in(child)


def unused_keys(presets: list[Path], schema: Path) -> list[str]:
    root = read_preset(schema)
    objects = [root, *root["$defs"].values()]
    keys = {key for node in objects for key in node.get("properties", {})}
    return sorted(keys - set(_keys_in([read_preset(file) for file in presets])))


def write_presets(product: Product, folder: Path) -> None:
    shutil.copytree(SAMPLES, folder)

    starter = folder / "init"
    (starter / "lib").mkdir()
    settings = ["--link", "geo", "-L", "lib", "-D", 'UNIT="m"']
    run(product.program, "init", "include/geo/geo.h", *settings, folder=starter)
    (starter / "lib").rmdir()
    (starter / "preset.schema.json").unlink()

    imported = folder / "import"
    shutil.copytree(product.source / "tests/workflows/javacpp", imported / "src")
    run(
        product.program,
        "import",
        "src/org/example/presets/shapes.java",
        folder=imported,
    )
    for original in list(imported.glob("src/**/*.java")):
        original.unlink()

    for preset in (product.source / "presets").rglob("*.json"):
        copy = folder / "project" / preset.relative_to(product.source / "presets")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(preset, copy)


def build_and_check(program: Path, kept: Path) -> None:
    """Fails on any warning, such as a rule that went unused, and on any wrong value."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(kept, Path(scratch, kept.name))
        _compile_libraries(folder)
        build = ["build", "preset.json", "--strict", "-o", "out"]
        run(
            program, *build, folder=folder, environment={"PKG_CONFIG_PATH": str(folder)}
        )
        cache = f"-Dorg.infobind.cachedir={scratch}/cache"
        run("java", "-ea", cache, "-cp", "out/*", "Check.java", folder=folder)


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _needs_declaration(rule: dict[str, Any]) -> bool:
    is_own_native = "cppNames" not in rule and " native " in rule.get("javaText", "")
    return is_own_native or "exception" in rule


def rules_read(program: Path, kept: Path) -> list[str]:
    """The target and the rules' keys that the program finds in the project's own presets.

    Their libraries need not be installed: over empty headers, the report lists each rule as unused.
    The few that would be errors there are left out.
    """
    lines = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(kept, Path(scratch, kept.name))
        presets = {file: read_preset(file) for file in sorted(folder.rglob("*.json"))}
        for file, preset in presets.items():
            rules = preset.get("rules", [])
            if any(map(_needs_declaration, rules)):
                preset["rules"] = [r for r in rules if not _needs_declaration(r)]
                file.write_text(json.dumps(preset), encoding="utf-8")
            platform = preset.get("platform", {})
            for name in _listed(platform.get("include", [])):
                (file.parent / name).parent.mkdir(parents=True, exist_ok=True)
                (file.parent / name).touch()
            for names in (preset.get("sources", []), platform.get("includepath", [])):
                for name in _listed(names):
                    (file.parent / name).mkdir(parents=True, exist_ok=True)
        for file in (file for file in presets if "target" in presets[file]):
            report = report_of(program, file)
            name = file.parent.name
            lines.append(f"{name}: target {report['target']}")
            lines += [f"{name}: {rule['name']}" for rule in report["unusedRules"]]
    return lines
