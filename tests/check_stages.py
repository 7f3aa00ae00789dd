"""Checks that the generator's folders include only what lies below them, with no cycle."""

import re
import sys
from graphlib import TopologicalSorter
from itertools import pairwise
from pathlib import Path

BIND = [
    "rules",
    "classes",
    "link",
    "values",
    "routines",
    "written",
    "members",
    "containers",
    "conversions",
]

# What each folder builds on. It may also include whatever those do.
BELOW = {
    "model": [],
    "parse": ["model"],
    "plan": ["model"],
    "report": ["model"],
    "bind/rules": ["plan", "report"],
    **{f"bind/{upper}": [f"bind/{lower}"] for lower, upper in pairwise(BIND)},
    "bind": [f"bind/{BIND[-1]}"],
    "emit": ["plan"],
    "dump": ["emit"],
    "toolchain": ["emit"],
    "import": ["toolchain"],
    "driver": ["parse", "bind", "import"],
    "cli": ["driver", "dump"],
}


def reach(folder):
    return {folder}.union(*(reach(lower) for lower in BELOW[folder]))


def main():
    root = Path(sys.argv[1]) / "generator"
    uses = {}
    faults = []
    for file in [*root.rglob("*.h"), *root.rglob("*.cpp")]:
        module = file.relative_to(root).with_suffix("")
        for name in re.findall(r'#include "generator/(.*)\.h"', file.read_text()):
            if Path(name) != module:
                uses.setdefault(module, set()).add(Path(name))
            if str(Path(name).parent) not in reach(str(module.parent)):
                faults.append(f"{file} includes {name}.h, which does not lie below it")
    assert uses, f"no includes in {root}"
    assert not faults, "\n".join(faults)
    # This raises an error that lists the files of a cycle.
    TopologicalSorter(uses).prepare()


main()
