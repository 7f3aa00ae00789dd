"""What it costs to go from a header to a library, and how that grows."""

import json
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tools import Command, Cost, Setup, cost_of, print_table, run

RUNS = 3
HEADER = Path("/usr/include/lapacke.h")

SWIG_INTERFACE = f"""%module Lapacke
%{{
#include <lapacke.h>
%}}
#define lapack_int int
#define lapack_logical int
%include "{HEADER}"
"""


@dataclass(frozen=True)
class Build:
    functions: int
    generate: Cost
    whole: Cost
    library_bytes: int


def _infobind(setup: Setup) -> Build:
    folder = setup.empty_folder("lapacke-infobind")
    preset = folder / "preset.json"
    platform = {"include": HEADER.name, "follow": False, "link": "lapacke"}
    preset.write_text(json.dumps({"target": "bench.Lapacke", "platform": platform}))
    generate = cost_of(setup.uncached("generate", preset, "-o", folder / "sources"))
    whole = cost_of(setup.uncached("build", preset, "-o", folder / "out"))
    with zipfile.ZipFile(folder / "out/bench.Lapacke.jar") as jar:
        size = sum(f.file_size for f in jar.infolist() if f.filename.endswith(".so"))
    return Build(_natives_in(folder / "out/java"), generate, whole, size)


def _swig(setup: Setup) -> Build:
    folder = setup.empty_folder("lapacke-swig")
    interface = folder / "lapacke.i"
    interface.write_text(SWIG_INTERFACE)
    glue, library, classes = folder / "glue.c", folder / "glue.so", folder / "classes"
    costs = [cost_of(["swig", "-java", "-outdir", folder, "-o", glue, interface])]
    cc = ["cc", "-O2", "-fPIC", "-fno-strict-aliasing", "-shared", "-s", "-w"]
    steps: list[Command] = [
        [setup.tool("javac"), "-nowarn", "-d", classes, *folder.glob("*.java")],
        [*cc, *setup.jni_flags, glue, "-llapacke", "-o", library],
        [setup.tool("jar"), "-cf", folder / "glue.jar", library, "-C", classes, "."],
    ]
    costs += map(cost_of, steps)
    whole = Cost(
        sum(cost.seconds for cost in costs),
        sum(cost.cpu_seconds for cost in costs),
        max(cost.peak_megabytes for cost in costs),
    )
    return Build(_natives_in(folder), costs[0], whole, library.stat().st_size)


def _natives_in(folder: Path) -> int:
    return sum(file.read_text().count(" native ") for file in folder.rglob("*.java"))


def _figures(builds: list[Build]) -> list[float]:
    return [
        builds[0].functions,
        min(build.generate.seconds for build in builds),
        min(build.whole.seconds for build in builds),
        min(build.whole.cpu_seconds for build in builds),
        builds[0].library_bytes / 1000,
    ]


def measure_builds(setup: Setup) -> None:
    if not (shutil.which("swig") and HEADER.exists()):
        print(f"The build comparison is left out: it needs SWIG and {HEADER}.")
        return
    pairs = [(_infobind(setup), _swig(setup)) for _ in range(RUNS)]
    ours, theirs = (_figures(list(builds)) for builds in zip(*pairs))
    rows = [
        ("Native methods", 0),
        ("Generating, s", 2),
        ("Whole build, s", 1),
        ("Whole build, processor s", 1),
        ("Stripped library, kB", 0),
    ]
    print_table(
        f"From {HEADER.name} to a jar, beside SWIG {run(['swig', '-version']).split()[2]}",
        ["", "Infobind", "SWIG", "Ratio"],
        (
            [label, f"{a:,.{digits}f}", f"{b:,.{digits}f}", f"{a / b:.2f}"]
            for (label, digits), a, b in zip(rows, ours, theirs)
        ),
    )
