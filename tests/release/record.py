"""Records what a release offers, in a folder beside those of the earlier releases."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import kept_arrays
import kept_presets
import numpy as np
from cmake_functions import functions_and_arguments
from command_line import commands_and_flags
from java_api import read_apis, record_of
from native_ops import declarations, not_exported
from product import ND4J_PRESETS, RECORDS, SAMPLES, Product, run
from report_keys import keys_of, report_of


def write_lines(file: Path, lines: Iterable[str]) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def record_java(product: Product, folder: Path) -> None:
    names = ["runtime", *product.fixtures(), *ND4J_PRESETS]
    apis = read_apis({name: product.jars(name) for name in names}, product.runtime)
    for name, api in apis.items():
        write_lines(folder / f"java/{name}.txt", record_of(api))


def record_presets(product: Product, folder: Path) -> None:
    schema = product.source / "infomap/preset.schema.json"
    every_key = SAMPLES / "every-key/preset.json"
    if unused := kept_presets.unused_keys(
        [every_key, SAMPLES / "conventions/preset.json"], schema
    ):
        sys.exit(f"First use these keys in {every_key}: {', '.join(unused)}")
    presets = folder / "presets"
    kept_presets.write_presets(product, presets)
    for name in kept_presets.RUNNABLE:
        kept_presets.build_and_check(product.program, presets / name)
    rules = kept_presets.rules_read(product.program, presets / "project")
    write_lines(folder / "project-rules.txt", rules)
    report = report_of(product.program, presets / "report/preset.json")
    write_lines(folder / "report-keys.txt", keys_of(report))


def record_libnd4j(product: Product, folder: Path) -> None:
    declared = declarations(product.native_ops)
    for name in ("nd4jcpu", "nd4jcuda"):
        if missing := not_exported(product.library(name), declared):
            sys.exit(f"lib{name} does not export {', '.join(missing)}")
    write_lines(folder / "native-ops.txt", declared)
    library = kept_arrays.Library(product.library("nd4jcpu"))
    (folder / "arrays").mkdir()
    for name, array in kept_arrays.samples().items():
        file = folder / f"arrays/{name}.npy"
        library.save(array, file)
        np.testing.assert_array_equal(np.load(file), array, strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a checkout of the release")
    parser.add_argument(
        "build", type=Path, help="its whole build, with the CUDA back end"
    )
    parser.add_argument("name", nargs="?", help="of the record; by default the version")
    options = parser.parse_args()
    product = Product(options.source.resolve(), options.build.resolve())
    name = options.name or run(product.program, "--version").split()[1]
    record = RECORDS / name
    if record.exists():
        sys.exit(f"{name} is recorded already. Raise the version, or give a name.")
    if not product.library("nd4jcuda").exists():
        sys.exit(
            "The record needs libnd4jcuda. Install the CUDA Toolkit; no GPU is needed."
        )

    # A failure must not leave half a record.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        write_lines(folder / "command-line.txt", commands_and_flags(product.program))
        write_lines(
            folder / "cmake.txt", functions_and_arguments(product.source / "cmake")
        )
        record_java(product, folder)
        record_presets(product, folder)
        record_libnd4j(product, folder)
        shutil.copytree(folder, record)
    print(f"Recorded {record}")


if __name__ == "__main__":
    main()
