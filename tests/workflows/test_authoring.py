"""The commands and options that serve a preset's author."""

import hashlib
import json
import os
import pty
import re
import subprocess
import zipfile
from xml.etree import ElementTree

from jsonschema import validate
from workflow import PROGRAM, Workflow

GENERATE = ("generate", "geo.h", "--target", "Geo", "-o", "out")


class Init(Workflow):
    def test_the_starter_is_valid_and_binds_from_any_folder(self):
        self.write("include/geo/units.h", "#define UNIT SCALE")
        self.write("include/geo/2d-geo.h", "#include <geo/units.h>")
        self.infobind(
            "init", "include/geo/2d-geo.h", "-D", 'SCALE="m"', "-o", "a/p.json"
        )
        preset = self.read_json("a/p.json")
        validate(preset, self.read_json("a/" + preset["$schema"]))
        self.assertEqual(["../include"], preset["platform"]["includepath"])
        self.infobind("generate", "a/p.json", "-o", "out", "--strict")
        self.assertIn('UNIT = "m"', self.read("out/java/org/example/Lib2dGeo.java"))

    def test_a_file_is_replaced_only_when_asked(self):
        self.write("preset.json", "mine")
        output = self.infobind("init", "stdio.h", status=1)
        self.assertIn("'preset.json' exists; --force replaces it", output)
        self.assertEqual(["preset.json"], os.listdir(self.folder))
        self.assertEqual("mine", self.read("preset.json"))
        self.infobind("init", "stdio.h", "--force")
        self.assertEqual("org.example.Stdio", self.read_json("preset.json")["target"])

    def test_a_missing_header_is_named(self):
        output = self.infobind("init", "absent.h", status=1)
        self.assertIn("cannot find the header 'absent.h'", output)


class CompileCommands(Workflow):
    def write_database(self, *entries):
        rows = [{"directory": str(self.folder / "build")} | row for row in entries]
        self.write("build/compile_commands.json", "\ufeff" + json.dumps(rows))

    def test_the_entry_that_fits_the_header_supplies_the_flags(self):
        self.write("my include/geo.h", "#define A NAME\n#define B __cplusplus")
        flags = r'-I"../my include" -DNAME="\"a b\"" -std=c++20 -Wall -fgcc-only'
        self.write_database(
            {"file": "x.cpp", "arguments": ["c++", "-I", "../my include", "-DNAME=1"]},
            {"file": "geo.cpp", "command": f"c++ {flags} -o geo.o -c geo.cpp"},
        )
        self.infobind(*GENERATE, "-p", "build", "--depfile", "out.d")
        self.assertIn('A = "a b"', self.read("out/java/Geo.java"))
        self.assertIn("B = 202002", self.read("out/java/Geo.java"))
        self.assertIn("compile_commands.json", self.read("out.d"))

    def test_a_useless_database_is_named(self):
        self.write_database({"file": "x.c", "command": "cc x.c"})
        output = self.infobind(*GENERATE, "-p", "build", status=1)
        self.assertIn("no source in 'build/compile_commands.json' includes", output)
        self.write_database({"file": "x.c"})
        output = self.infobind(*GENERATE, "-p", "build", status=1)
        self.assertIn("is no compilation database", output)


class Building(Workflow):
    def test_the_maven_repository_holds_all_that_a_child_needs(self):
        self.write("a.h", "struct Point { int x; };")
        self.write("b.h", "inline int twice(Point* p) { return 2 * p->x; }")
        self.write("Own.java", "package b; public class Own {}")
        self.write("a.json", '{"target": "a.A", "platform": {"include": "a.h"}}')
        self.write(
            "b.json",
            '{"inherit": "a.json", "target": "b.B", "sources": "Own.java",'
            ' "platform": {"include": "b.h"}}',
        )
        self.infobind("build", "b.json", "-o", "out", "--coordinates", "x.y:z:2.1")
        repository = self.folder / "out/maven"
        with zipfile.ZipFile(repository / "x/y/z/2.1/z-2.1-sources.jar") as jar:
            self.assertLessEqual({"b/B.java", "b/Own.java"}, set(jar.namelist()))

        jar_file = repository / "x/y/z/2.1/z-2.1.jar"
        checksum = hashlib.sha1(jar_file.read_bytes()).hexdigest()
        self.assertEqual(checksum, self.read(f"{jar_file}.sha1"))

        pom = ElementTree.parse(repository / "x/y/z/2.1/z-2.1.pom")
        (self.folder / "resolved").mkdir()
        for node in [pom.getroot(), *pom.findall(".//{*}dependency")]:
            group, name, version = (
                node.findtext("{*}" + key, "")
                for key in ("groupId", "artifactId", "version")
            )
            jar_path = (
                f"{group.replace('.', '/')}/{name}/{version}/{name}-{version}.jar"
            )
            (self.folder / f"resolved/{name}.jar").symlink_to(repository / jar_path)
        self.assertEqual(
            "8", self.evaluate("b.B.twice(new a.A.Point().x(4))", "resolved")
        )

        output = self.infobind(
            "build", "b.json", "-o", "o", "--coordinates=a:<b", status=2
        )
        self.assertIn("is not like org.example:geo:1.0", output)

    def test_a_short_run_shows_progress_on_a_terminal_only(self):
        self.write("geo.h", "#define A 1")
        self.assertEqual(
            "Geo: 1 bound, 0 skipped, 0 rules unused\n", self.infobind(*GENERATE)
        )
        screen, terminal = pty.openpty()
        subprocess.run(
            [PROGRAM, "build", *GENERATE[1:]],
            cwd=self.folder,
            env=self.environment | {"TERM": "xterm"},
            stdout=terminal,
            stderr=terminal,
            check=True,
        )
        os.close(terminal)
        with os.fdopen(screen, "rb", buffering=0) as shown:
            self.assertRegex(shown.read(65536), rb"\[1/\d+\] Compiling Geo")


class Check(Workflow):
    def write_rules(self, *rules):
        start = '{"target": "A", "platform": {"include": "a.h"}, "rules": [\n'
        self.write("p.json", start + "\n,".join(rules) + "\n]}")

    def test_each_suggested_rule_binds_its_declaration(self):
        self.write(
            "a.h",
            """#define SUM(a, b) ((a) + (b))
            #define ZERO() 0
            namespace a { enum { K }; } namespace b { enum { K = 1 }; }
            template <class T, class U> struct Two { T t; U u; };
            template <class T>
            T same(T t) { return t; }
            struct S { int operator,(int); };
            """,
        )
        self.write_rules()
        output = self.infobind("check", "p.json")
        self.assertTrue("2 skipped: a function-like macro" in output, output)
        self.assertIn("6 skipped, 0 rules unused", output)
        self.assertEqual({"a.h", "p.json"}, set(os.listdir(self.folder)) - {"cache"})
        self.write_rules(*re.findall(r"(?m)^    (\{.*)", output))
        output = self.infobind("check", "p.json", "--strict")
        self.assertRegex(output, r"^A: \d+ bound, 0 skipped, 0 rules unused\n$")

    def test_a_missing_cast_is_placed(self):
        self.write("a.h", "typedef short sample; int mix(sample*);")
        self.write_rules('{"cppNames": "sample", "pointerTypes": "IntPointer"}')
        output = self.infobind("check", "p.json")
        self.assertIn('add "cast": true to the rule at p.json:2:1', output)

    def test_unused_and_hidden_rules_fail_only_under_strict(self):
        self.write("a.h", "int area();")
        self.write_rules(*(f'{{"cppNames": "{n}"}}' for n in ("area", "area", "aera")))
        output = self.infobind("check", "p.json")
        self.assertIn("'area' is hidden by the one at p.json:2:14", output)
        self.assertIn("'aera' matches nothing; did you mean 'area'?", output)
        output = self.infobind("check", "p.json", "--strict", status=1)
        self.assertTrue(output.endswith("infobind: 2 warnings under --strict\n"))

    def test_a_condition_that_breaks_the_headers_is_ignored(self):
        self.write(
            "a.h",
            "#ifndef OWN\ntypedef int T;\n#endif\nT f();\n#ifndef HIDE\nT g();\n#endif",
        )
        self.write_rules('{"cppNames": ["HIDE", "OWN"], "define": true}')
        output = self.infobind("check", "p.json")
        self.assertIn("'define' is ignored for 'OWN', since it breaks", output)
        self.assertIn("A: 1 bound", output)
        self.write(
            "b.h", "#ifdef OWN\nint own();\n#endif\n#ifdef HIDE\nT hidden();\n#endif"
        )
        self.write(
            "q.json",
            '{"inherit": "p.json", "target": "B", "platform": {"include": "b.h"}}',
        )
        output = self.infobind("check", "q.json")
        self.assertNotIn("'define' is ignored", output)
        self.assertIn("B: 0 bound, 1 skipped", output)

    def test_explain_shows_the_rules_that_applied_and_the_java(self):
        self.write(
            "a.h",
            """typedef long long Count;
            namespace geo { Count* scale(Count n); void other(float); }
            typedef struct box_s { float w; } Box;
            #define HALF(x) ((x) / 2)""",
        )
        self.write_rules(
            '{"cppNames": "geo::scale", "javaNames": "grow"}',
            '{"cppNames": "Count", "valueTypes": "long", "pointerTypes": "SizeTPointer"}',
            '{"match": "geo::s.*", "annotations": "@Deprecated"}',
            '{"cppNames": "other", "skip": true}',
        )
        output = self.infobind("explain", "p.json", "scale")
        self.assertEqual(["2", "3", "4"], re.findall(r"p\.json:(\d+):", output))
        self.assertIn("a.h:2:36: geo::scale", output)
        self.assertIn("public static SizeTPointer grow(long n)", output)
        self.assertNotIn("<defaults>", output)
        self.assertEqual(output, self.infobind("explain", "p.json", "grow"))
        self.assertIn("Box w(float value)", self.infobind("explain", "a.h", "Box"))
        self.assertIn(
            'To bind it: {"cppNames"', self.infobind("explain", "a.h", "HALF")
        )
        output = self.infobind("explain", "p.json", "scal", status=1)
        self.assertIn("named 'scal'; did you mean 'scale'?", output)

    def test_explain_says_what_a_call_keeps_and_why(self):
        self.write(
            "b.h",
            "struct Ink { int n; };\nclass Pen { Ink* ink_; public: void dip(Ink* ink); };\n",
        )
        self.assertIn(
            "this keeps ink while it points there, because it has a member that can point to it",
            self.infobind("explain", "b.h", "dip"),
        )
