"""What the tests of Maven and Gradle projects share. Both tools run offline."""

import os
import shutil
from pathlib import Path

from workflow import BUILD, SOURCE, Workflow

DEBIAN_REPOSITORY = Path("/usr/share/maven-repo")
BOUND = "org.example.garden.Garden: 5 bound"
SPACING = "src/main/infobind/spacing.h"


class JavaProject(Workflow):
    """A subclass says how its tool builds the example, and how the result runs."""

    def build(self, *options, status=0):
        raise NotImplementedError

    def run_example(self):
        raise NotImplementedError

    def install_example(self, tool):
        self.run_tool("cmake", "--install", BUILD, "--prefix", "installed")
        self.repository = self.folder / "installed/share/infobind/maven"
        if not (self.repository / f"org/infobind/infobind-{tool}-plugin").exists():
            self.skipTest(f"the plugin was not built, since {tool} is missing")
        self.environment["PATH"] = f"{self.folder}/installed/bin:{os.environ['PATH']}"
        example = SOURCE / f"examples/{tool}-project"
        left_by_builds = shutil.ignore_patterns("build", "target", ".gradle")
        shutil.copytree(example, self.folder, ignore=left_by_builds, dirs_exist_ok=True)

    def maven(self, *arguments, status=0):
        if not shutil.which("mvn") or not DEBIAN_REPOSITORY.exists():
            self.skipTest("Debian's Maven is missing")
        self.write(
            "settings.xml",
            "<settings><mirrors><mirror><id>debian</id><mirrorOf>central</mirrorOf>"
            f"<url>{DEBIAN_REPOSITORY.as_uri()}</url></mirror></mirrors></settings>",
        )
        self.environment["MAVEN_OPTS"] = "-XX:TieredStopAtLevel=1"
        return self.run_tool(
            *("mvn", "--batch-mode", "--offline", "-Daether.offline.protocols=file"),
            *("-s", "settings.xml", f"-Dmaven.repo.local={self.folder / 'm2'}"),
            *arguments,
            status=status,
        )

    def edit(self, name, old, new):
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new))

    def check_example(self, output_folder):
        """Returns what the idle build printed."""
        self.assertIn(BOUND, self.build())
        self.assertEqual("40 plants, 30 cm apart\n", self.run_example())

        def times():
            files = (self.folder / output_folder).rglob("*")
            kinds = (".java", ".class", ".jar", ".d")
            return {f: f.stat().st_mtime_ns for f in files if f.suffix in kinds}

        before = times()
        idle = self.build()
        self.assertNotIn(BOUND, idle)
        self.assertEqual(before, times())

        self.edit(SPACING, "30", "60")
        self.assertIn(BOUND, self.build())
        self.assertEqual("10 plants, 60 cm apart\n", self.run_example())

        self.write(SPACING, "#define PLANT_SPACING 60\nnonsense broken;\n")
        place = f"{self.folder / SPACING}:2:1: error: unknown type name 'nonsense'"
        self.assertIn(place, self.build(status=1))
        return idle

    def write_project_with_settings(self):
        """A library, a child preset, and a class of the project that a preset lists."""
        self.write("headers/soil.h", "int acidity(void);\nenum { DEPTH = GIVEN };")
        self.write("lib/soil.c", "int acidity(void) { return 6; }")
        self.run_tool("cc", "-shared", "-fPIC", "lib/soil.c", "-o", "lib/libsoil.so")
        self.write(
            "src/main/infobind/rows.h",
            "static inline int rows(const struct Bed* b) { return b->width / 40; }\n"
            '#define NAME "\\xc3\\xa9" /** é */\n',
        )
        self.write(
            "src/main/infobind/rows.json",
            '{"inherit": "garden.json", "target": "org.example.garden.Rows",'
            ' "sources": "../java", "platform": {"include": "rows.h"}}',
        )
        self.write("src/main/infobind/preset.schema.json", "{}")
        self.edit(
            "src/main/java/org/example/app/Main.java",
            '" cm apart"',
            '" " + org.example.garden.Rows.rows(bed) + a.Soil.acidity() + a.Soil.DEPTH',
        )
