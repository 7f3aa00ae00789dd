"""The commands and options that serve a preset's author."""

import hashlib
import json
import os
import pty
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

    def test_progress_shows_on_a_terminal_only(self):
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
