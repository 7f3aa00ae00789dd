"""What OpenCV and RocksDB cost to bind with no rules, beside one parse of their headers."""

import json
from dataclasses import dataclass
from pathlib import Path

from tools import Command, Cost, Setup, cost_of, print_table


@dataclass(frozen=True)
class Library:
    name: str
    folder: Path
    headers: list[str]
    links: list[str]


MODULES = ["core", "imgproc", "imgcodecs"]
OPENCV = Library(
    "OpenCV",
    Path("/usr/include/opencv4"),
    [f"opencv2/{module}.hpp" for module in MODULES],
    [f"opencv_{module}" for module in MODULES],
)
ROCKSDB = Library("RocksDB", Path("/usr/include"), ["rocksdb/db.h"], ["rocksdb"])
ONE_RULE = {"cppNames": "cv::cvtColor", "javaNames": "convertColour"}


def _unit(library: Library, folder: Path) -> float:
    source = folder / "headers.cpp"
    source.write_text("".join(f"#include <{name}>\n" for name in library.headers))
    parse: Command = [
        "g++",
        "-std=gnu++17",
        "-fsyntax-only",
        f"-I{library.folder}",
        source,
    ]
    return min(cost_of(parse).cpu_seconds for _ in range(3))


def _write_preset(library: Library, folder: Path, rules: list[dict[str, str]]) -> Path:
    platform = {
        "include": library.headers,
        "includepath": str(library.folder),
        "link": library.links,
    }
    preset = {"target": "large", "global": "Lib", "platform": platform, "rules": rules}
    (folder / "preset.json").write_text(json.dumps(preset))
    return folder / "preset.json"


def _costs(setup: Setup, library: Library, folder: Path) -> dict[str, Cost]:
    preset = _write_preset(library, folder, [])
    costs = {"`check`, nothing cached": cost_of(setup.uncached("check", preset))}
    if library is OPENCV:
        cached: Command = ["env", f"XDG_CACHE_HOME={folder}/cache", setup.infobind]
        build = [*cached, "build", preset, "-o", folder / "out"]
        costs["`build`, nothing cached"] = cost_of(build)
        _write_preset(library, folder, [ONE_RULE])
        costs["`build`, one rule changed"] = cost_of(build)
        costs["`build`, nothing changed"] = cost_of(build)
    return costs


def measure_large_libraries(setup: Setup) -> None:
    rows = []
    for library in (OPENCV, ROCKSDB):
        if not (library.folder / library.headers[0]).exists():
            print(f"{library.name} is left out, since it is not installed.")
            continue
        folder = setup.empty_folder(library.name)
        # A busy moment must not make the unit longer, and so flatter every row.
        before = _unit(library, folder)
        costs = _costs(setup, library, folder)
        unit = min(before, _unit(library, folder))
        rows += [
            [
                f"{library.name}: {step}",
                f"{cost.cpu_seconds / unit:.1f}",
                f"{cost.cpu_seconds:.1f}",
                f"{cost.seconds:.1f}",
                f"{cost.peak_megabytes:.0f}",
            ]
            for step, cost in costs.items()
        ]
    head = ["", "Parses", "Processor s", "Seconds", "Largest process, MB"]
    print_table("Large libraries with no rules", head, rows)
