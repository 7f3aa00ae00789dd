"""Measures Infobind beside its peers, and prints Markdown tables."""

import argparse
import os
import shutil
from pathlib import Path

import call_costs
from build_costs import measure_builds
from contenders import build_contenders
from growth import measure_growth
from large_libraries import measure_large_libraries
from start_costs import measure_first_uses, measure_loading
from tools import Setup

MEASURES = ["calls", "threads", "loading", "builds", "growth", "large"]
CALLING = {"calls", "threads", "loading", "check"}


def default_jdk() -> Path:
    javac = Path(shutil.which("javac") or "javac").resolve()
    return Path(os.environ.get("JAVA_HOME") or javac.parents[1])


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench bindings", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(MEASURES)}, check")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--jdk", type=Path, default=default_jdk())
    parser.add_argument("--javacpp", type=Path, help="JavaCPP's jar")
    parser.add_argument("--chart", type=Path, help="where to draw the call costs")
    options = parser.parse_args()
    parts = set(options.parts or MEASURES)
    if unknown := parts - {*MEASURES, "check"}:
        parser.error(f"there is no part named {', '.join(sorted(unknown))}")
    javacpp = options.javacpp and options.javacpp.resolve()
    setup = Setup(options.build.resolve(), options.jdk, javacpp)
    jdk = f"JDK {setup.java_version()}"
    print(jdk, flush=True)

    contenders = build_contenders(setup) if parts & CALLING else []
    if "check" in parts:
        call_costs.check(contenders)
    if "calls" in parts:
        results = call_costs.measure_calls(contenders)
        if options.chart:
            # Only this needs matplotlib.
            from chart import draw

            draw(results, f"The cost of a call on {jdk}", options.chart)
    if "threads" in parts:
        call_costs.measure_threads(contenders)
    if "loading" in parts:
        measure_loading(contenders)
        measure_first_uses(setup)
    if "builds" in parts:
        measure_builds(setup)
    if "growth" in parts:
        measure_growth(setup)
    if "large" in parts:
        measure_large_libraries(setup)


if __name__ == "__main__":
    main()
