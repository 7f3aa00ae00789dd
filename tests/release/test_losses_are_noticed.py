"""The guard names what a change takes away, and lets compatible changes pass."""

import os
import shutil
import tempfile
import unittest
import zipfile
from pathlib import Path

import kept_presets
from cmake_functions import functions_and_arguments
from command_line import commands_and_flags
from java_api import gone_from, read_apis, record_of
from native_ops import declarations, not_exported
from product import (
    HERE,
    RECORDS,
    CommandFailed,
    Product,
    lines_gone,
    read_lines,
    run,
)
from report_keys import keys_of, report_of

PRODUCT = Product(HERE.parents[1], Path(os.environ["INFOBIND_BUILD_DIR"]))
FIRST = RECORDS / "0.1.0"

# A class's body before and after a change, and what the guard must name.
JAVA_CHANGES = [
    ("public void f() {}", "", "f(): void"),
    ("protected void f() {}", "void f() {}", "protected f(): void"),
    ("public void f() {}", "protected void f() {}", "f(): void"),
    ("public void f() {}", "public final void f() {}", "f(): void"),
    ("public static void f() {}", "public void f() {}", "static f(): void"),
    ("public void f(int a) {}", "public void f(long a) {}", "f(int): void"),
    (
        "public void f(int... a) {}",
        "public void f(int[] a) {}",
        "varargs f(int[]): void",
    ),
    ("public void f() {}", "public void f() throws Exception {}", "f(): void"),
    (
        "public Long f() { return null; }",
        "public Number f() { return null; }",
        "f(): Long",
    ),
    (
        "public <T> T f() { return null; }",
        "public Object f() { return null; }",
        "f<T extends Object>(): T",
    ),
    ("public Number n;", "public Long n;", "n: Number"),
    (
        "public static final int N = 1;",
        "public static final int N = Math.abs(1);",
        "static final constant N: int",
    ),
    ("public static class A {}", "", "static class p.Case.A"),
    (
        "public static class A {}",
        "public static final class A {}",
        "static class p.Case.A",
    ),
    ("public class A {}", "public class A { public A(int n) {} }", "new()"),
    (
        "public class A implements Cloneable {}",
        "public class A {}",
        "extends Cloneable",
    ),
    ("public enum E { X, Y }", "public enum E { X }", "static final Y: .E"),
    (
        "class Hidden { public int n; } public class A extends Hidden {}",
        "class Hidden {} public class A extends Hidden {}",
        "n: int",
    ),
    (
        "public void f() {}",
        "public void f() {} public void f(int a) {} public class A {}",
        None,
    ),
    ("public Number f() { return null; }", "public Long f() { return null; }", None),
    ("public final void f(int[] a) {}", "public void f(int... a) {}", None),
    ("public void f$() {} public class A$ {} private int n; int m;", "", None),
    ("public void f(org.infobind.internal.Handle h) {}", "", None),
    (
        "public class A { public Long f() { return null; } }",
        "public class B<T> { public T f() { return null; } } public class A extends B<Long> {}",
        None,
    ),
    (
        "public class A {} public class C extends A {}",
        "public class A {} public class B extends A {} public class C extends B {}",
        None,
    ),
]


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def edit(self, file, old, new):
        text = file.read_text()
        self.assertIn(old, text)
        file.write_text(text.replace(old, new))


class JavaLosses(InScratchFolder):
    def jar_of(self, name, bodies):
        folder = self.folder / name
        folder.mkdir()
        for number, body in enumerate(bodies):
            source = f"package p; public class Case{number} {{ {body} }}"
            (folder / f"Case{number}.java").write_text(source)
        run("javac", "-cp", PRODUCT.runtime, "-d", folder, *folder.glob("*.java"))
        return Path(shutil.make_archive(str(folder), "zip", folder, "p"))

    def test_each_kind_of_change(self):
        before, after, losses = zip(*JAVA_CHANGES)
        jars = {"old": [self.jar_of("old", before)], "new": [self.jar_of("new", after)]}
        apis = read_apis(jars, PRODUCT.runtime)
        for number, loss in enumerate(losses):
            with self.subTest(before=before[number], after=after[number]):
                case = f"Case{number}"
                old = {n: m for n, m in apis["old"].items() if case in n.split(".")}
                self.assertEqual([], gone_from(apis["old"], record_of(old)))
                gone = [
                    line.replace(case, "Case").split(": ", 1)[-1]
                    for line in gone_from(apis["new"], record_of(old))
                ]
                self.assertEqual([loss] if loss else [], gone)

    def test_a_class_taken_out_of_the_runtime(self):
        smaller = self.folder / "runtime.jar"
        with (
            zipfile.ZipFile(PRODUCT.runtime) as old,
            zipfile.ZipFile(smaller, "w") as new,
        ):
            for name in set(old.namelist()) - {
                "org/infobind/indexer/HyperslabIndex.class"
            }:
                new.writestr(name, old.read(name))
        api = read_apis({"runtime": [smaller]}, smaller)["runtime"]
        gone = gone_from(api, read_lines(FIRST / "java/runtime.txt"))
        self.assertIn("class org.infobind.indexer.HyperslabIndex", gone)


class OtherLosses(InScratchFolder):
    def test_a_flag(self):
        program = self.folder / "infobind"
        program.write_text(
            f'#!/bin/sh\n"{PRODUCT.program}" "$@" | sed s/--force/--yes/\n'
        )
        program.chmod(0o700)
        gone = lines_gone(FIRST / "command-line.txt", commands_and_flags(program))
        self.assertEqual(["init --force", "import --force"], gone)

    def test_a_cmake_argument(self):
        package = shutil.copytree(PRODUCT.source / "cmake", self.folder / "cmake")
        self.edit(package / "InfobindAddBindings.cmake", "INCLUDE_JARS", "JARS")
        gone = lines_gone(FIRST / "cmake.txt", functions_and_arguments(package))
        self.assertEqual(["infobind_add_bindings INCLUDE_JARS VALUE..."], gone)

    def test_a_signature_in_native_ops(self):
        include = shutil.copytree(PRODUCT.native_ops.parent, self.folder / "include")
        header = include / "NativeOps.h"
        self.edit(header, "setOmpNumThreads(int ", "setOmpNumThreads(long ")
        gone = lines_gone(FIRST / "native-ops.txt", declarations(header))
        self.assertEqual(["void setOmpNumThreads (int);"], gone)

    def test_an_exported_symbol(self):
        source, library = self.folder / "a.c", self.folder / "liba.so"
        source.write_text("int getDevice(void) { return 0; }")
        run("gcc", "-shared", source, "-o", library)
        gone = not_exported(library, read_lines(FIRST / "native-ops.txt"))
        self.assertIn("getAllCustomOps", gone)
        self.assertNotIn("getDevice", gone)

    def test_a_key_of_the_report(self):
        report = report_of(PRODUCT.program, FIRST / "presets/report/preset.json")
        report["skipped"].append(report["skipped"][0] | {"line": "1", "added": 1})
        del report["summary"]["bound"]
        self.assertEqual(
            ["report.summary.bound: int", "report.skipped[every].line: int"],
            lines_gone(FIRST / "report-keys.txt", keys_of(report)),
        )

    def test_a_setting_that_is_read_wrongly(self):
        starter = shutil.copytree(FIRST / "presets/init", self.folder / "init")
        self.edit(starter / "preset.json", r"\"m\"", r"\"km\"")
        with self.assertRaisesRegex(CommandFailed, "AssertionError: define"):
            kept_presets.build_and_check(PRODUCT.program, starter)
