"""Hand-written classes: `infobind build Foo.java`, a preset's sources, and javaText."""

import json

from cmake_project import CMakeProject
from workflow import Workflow

IMPORTS = "import org.infobind.*; import org.infobind.annotation.*;"
HEADER = """
inline int twice(int x) { return 2 * x; }
struct V { virtual ~V() {} virtual int f() { return 1; } int g() { return 2; } };
"""


def annotated(body, heading='@Platform(include = "a.h") public class A'):
    """The body starts on line 3."""
    return f"{IMPORTS}\n{heading} {{\n{body}\n}}"


class AnnotatedClasses(Workflow):
    def setUp(self):
        super().setUp()
        self.write("a.h", HEADER)

    def write_preset(self, **keys):
        preset = {"target": "p.P", "platform": {"include": "a.h"}} | keys
        self.write("p.json", json.dumps(preset))

    def test_the_source_stays_and_its_lines_keep_their_numbers(self):
        source = annotated(
            "static { Loader.load(); } public static native int\ntwice(int x); // é\n"
            "public static int line() {"
            " return new Throwable().getStackTrace()[0].getLineNumber(); }"
        )
        self.write("A.java", source)
        self.assertIn("1 bound", self.infobind("build", "A.java", "-o", "out"))
        self.assertEqual(source, self.read("A.java"))
        self.assertEqual("8 5", self.evaluate('A.twice(4) + " " + A.line()'))

        self.run_tool("javac", "-encoding", "UTF-8", "-cp", "out/*", "A.java")
        output = self.run_tool("java", "-cp", ".:out/*", "Eval.java", status=1)
        self.assertIn("A was compiled without glue", output)

    def test_each_native_that_cannot_be_bound_is_an_error_at_its_line(self):
        self.write(
            "A.java",
            annotated(
                "static native int absent();\n"
                "static native int twice(@Raw Object x);\n"
                "static native int twice(@StdU16String String x);\n"
                "static class V extends Pointer { @Virtual native int g(); }\n"
                "@Virtual native int f();\n"
                "static class F extends FunctionPointer {}"
            ),
        )
        output = self.infobind("build", "A.java", "-o", "out", status=1)
        for line, message in enumerate(
            (
                "'absent' cannot be bound: .*undeclared",
                "'twice' cannot be bound: @Raw is not supported",
                "'twice' cannot be bound: .* without @AsUtf16",
                "'g' cannot be bound: .*override",
                "'f' cannot be bound: .*C\\+\\+ would never call",
                "'F' cannot be bound: it has no method 'call'",
            ),
            start=3,
        ):
            self.assertRegex(output, f"A.java:{line}:1: error: {message}")

    def test_other_mistakes_are_named(self):
        native = "static native int twice(int x);"
        for source, message in (
            (annotated("int x = ;"), "A.java:3:1: error: illegal start"),
            (annotated(""), "have no native method"),
            (annotated(f"{native}\nint x = y;"), "A.java:4: error: cannot find symbol"),
            (annotated(f"@Name(B.X) {native}"), "3:1: error: cannot work out 'B.X'"),
            (annotated(f"enum E {{ X; {native} }}"), "3:1: error: 'twice' cannot be"),
            (
                "import org.bytedeco.javacpp.*; class A {}",
                "1:1: error: it imports Java",
            ),
            (
                annotated(native, '@Properties(target = "t") class A'),
                "convert that with 'infobind import'",
            ),
            (
                annotated(native, '@Platform(include = "b.h") class A'),
                "A.java:2:1: error: cannot find the header 'b.h'",
            ),
        ):
            with self.subTest(message):
                self.write("A.java", source)
                output = self.infobind("build", "A.java", "-o", "out", status=1)
                self.assertIn(message, output)
        self.assertIn("alone", self.infobind("check", "A.java", "a.h", status=1))

    def test_the_natives_of_a_presets_sources_get_glue(self):
        self.write(
            "b.h", '#include "a.h"\ninline int four(V* v) { return 4 * v->f(); }'
        )
        self.write("a.h", "#pragma once" + HEADER)
        self.write(
            "src/p/Helper.java",
            "package p;"
            + annotated(
                '@Name("twice") public static native int doubled(int x);'
                "public static native int four(P.V v);",
                '@Platform(include = "b.h") public class Helper',
            ),
        )
        self.write(
            "src/p/OwnJni.java",
            'package p; class OwnJni { static { System.loadLibrary("x"); } native void f(); }',
        )
        self.write_preset(helper="Helper", sources="src")
        self.infobind("build", "p.json", "-o", "out", "--strict")
        self.assertEqual("10", self.evaluate("p.P.doubled(3) + p.P.four(new p.P.V())"))

    def test_a_text_that_is_no_java_is_an_error_at_its_rule(self):
        texts = ("int x", "void f() {", "} class B {", "/* a", "native int f(int);")
        self.write_preset(rules=[{"javaText": text} for text in texts])
        output = self.infobind("check", "p.json", status=1)
        self.assertEqual(len(texts), output.count("in the 'javaText' of the global"))


class AnnotatedInCMake(CMakeProject):
    def test_the_function_takes_java(self):
        self.write("app/include/a.h", HEADER)
        self.write("app/A.java", annotated("public static native int twice(int x);"))
        self.write(
            "app/CMakeLists.txt",
            """cmake_minimum_required(VERSION 3.25)
            project(A CXX)
            find_package(Infobind REQUIRED)
            infobind_add_bindings(a JAVA A.java)
            target_include_directories(a PRIVATE include)""",
        )
        self.run_tool("cmake", "-S", "app", "-B", "build", self.install())
        self.build()
        self.assertEqual("6", self.evaluate("A.twice(3)", "build/a.jars"))
