"""The build still offers all that each recorded release did."""

import os
import unittest
from pathlib import Path

import kept_presets
from cmake_functions import functions_and_arguments
from command_line import commands_and_flags
from java_api import gone_from, read_apis
from native_ops import declarations, not_exported
from product import HERE, ND4J_PRESETS, Product, lines_gone, read_lines, releases
from report_keys import keys_of, report_of

PRODUCT = Product(HERE.parents[1], Path(os.environ["INFOBIND_BUILD_DIR"]))


class Guard(unittest.TestCase):
    def records(self, pattern):
        found = [path for release in releases() for path in release.glob(pattern)]
        self.assertTrue(found, f"no release has {pattern}")
        return sorted(found)

    def assert_none_gone(self, record, gone):
        with self.subTest(str(record.relative_to(HERE))):
            if gone:
                self.fail("\n  ".join(["These were released, and are gone:", *gone]))

    def assert_lines_remain(self, pattern, current):
        for record in self.records(pattern):
            self.assert_none_gone(record, lines_gone(record, current))

    def assert_java_remains(self, records):
        jars = {record.stem: PRODUCT.jars(record.stem) for record in records}
        apis = read_apis(jars, PRODUCT.runtime)
        for record in records:
            gone = gone_from(apis[record.stem], read_lines(record))
            self.assert_none_gone(record, gone)

    def assert_symbols_remain(self, library):
        for record in self.records("native-ops.txt"):
            gone = not_exported(PRODUCT.library(library), read_lines(record))
            self.assert_none_gone(record, gone)


class Java(Guard):
    def test_the_runtime_and_the_fixtures(self):
        records = self.records("java/*.txt")
        self.assert_java_remains([r for r in records if r.stem not in ND4J_PRESETS])


class Interfaces(Guard):
    def test_commands_and_flags(self):
        current = commands_and_flags(PRODUCT.program)
        self.assert_lines_remain("command-line.txt", current)

    def test_cmake_functions(self):
        current = functions_and_arguments(PRODUCT.source / "cmake")
        self.assert_lines_remain("cmake.txt", current)

    def test_native_ops_declarations(self):
        self.assert_lines_remain("native-ops.txt", declarations(PRODUCT.native_ops))

    def test_report_keys(self):
        for record in self.records("report-keys.txt"):
            preset = record.parent / "presets/report/preset.json"
            current = keys_of(report_of(PRODUCT.program, preset))
            self.assert_none_gone(record, lines_gone(record, current))


class Presets(Guard):
    def test_they_build_with_no_warning_and_give_the_right_values(self):
        for name in kept_presets.RUNNABLE:
            for folder in self.records(f"presets/{name}"):
                with self.subTest(str(folder.relative_to(HERE))):
                    kept_presets.build_and_check(PRODUCT.program, folder)

    def test_the_projects_own_keep_every_rule(self):
        for record in self.records("project-rules.txt"):
            folder = record.parent / "presets/project"
            current = kept_presets.rules_read(PRODUCT.program, folder)
            self.assert_none_gone(record, lines_gone(record, current))


class Nd4jCpu(Guard):
    def test_java(self):
        self.assert_java_remains(self.records("java/nd4j_cpu_java.txt"))

    def test_symbols(self):
        self.assert_symbols_remain("nd4jcpu")

    def test_arrays_load_as_numpy_loads_them(self):
        # Only a build with libnd4j needs NumPy.
        import kept_arrays
        import numpy as np

        library = kept_arrays.Library(PRODUCT.library("nd4jcpu"))
        for file in self.records("arrays/*.npy"):
            with self.subTest(str(file.relative_to(HERE))):
                loaded = library.load(file)
                np.testing.assert_array_equal(loaded, np.load(file), strict=True)


class Nd4jCuda(Guard):
    def test_java(self):
        self.assert_java_remains(self.records("java/nd4j_cuda_java.txt"))

    def test_symbols(self):
        self.assert_symbols_remain("nd4jcuda")
