"""What others get: modules, merged and shaded jars, POMs, Javadoc and snapshots."""

import hashlib
import zipfile
from xml.etree import ElementTree

from java_project import JavaProject
from workflow import BUILD, Workflow


class _TwoBindings(Workflow):
    """p.B inherits p.A, so they share a package. Its own class needs more of the JDK."""

    def setUp(self):
        super().setUp()
        self.write("a.h", "struct S { int x; };")
        self.write("b.h", "inline int twice(S* s) { return 2 * s->x; }")
        self.write(
            "Own.java", "package q; public class Own { java.util.logging.Level l; }"
        )
        self.write("a.json", '{"target": "p.A", "platform": {"include": "a.h"}}')
        self.write(
            "b.json",
            '{"inherit": "a.json", "target": "p.B", "sources": "Own.java",'
            ' "platform": {"include": "b.h"}}',
        )
        self.infobind("build", "b.json", "-o", "out")

    def merge(self):
        jars = ("out/p.A.jar", "out/p.B.jar")
        self.infobind("merge", *jars, "--module", "both", "-o", "both.jar")

    def compile_app(self, module, expression, jar):
        """Returns the module path."""
        self.write("src/module-info.java", f"module app {{ requires {module}; }}")
        self.write(
            "src/app/Main.java",
            "package app; public class Main { public static void main(String[] a) {"
            f" System.out.print({expression}); }} }}",
        )
        path = f"{jar}:out/infobind-runtime.jar"
        sources = ("src/module-info.java", "src/app/Main.java")
        self.run_tool("javac", "-p", path, "-d", "app", *sources)
        return path + ":app"


class Modules(_TwoBindings):
    def test_alone_merged_and_shaded(self):
        path = self.compile_app("p.A", "new p.A.S().x(3).x()", "out/p.A.jar")
        self.assertEqual("3", self.run_tool("java", "-p", path, "-m", "app/app.Main"))

        self.merge()
        path = self.compile_app("both", "p.B.twice(new p.A.S().x(4))", "both.jar")
        self.assertEqual("8", self.run_tool("java", "-p", path, "-m", "app/app.Main"))
        summary = self.run_tool("jdeps", "-summary", "--module-path", path, "both.jar")
        needed = {line.split()[-1] for line in summary.splitlines()}
        self.assertEqual({"java.base", "java.logging", "org.infobind"}, needed)

        entries = {}
        for file in sorted((self.folder / "out").glob("*.jar")):
            with zipfile.ZipFile(file) as jar:
                entries |= {name: jar.read(name) for name in jar.namelist()}
        with zipfile.ZipFile(self.folder / "shaded.jar", "w") as jar:
            for name, contents in entries.items():
                jar.writestr(name, contents)
        self.assertEqual(
            "8", self.run_tool("java", "-cp", "shaded.jar:app", "app.Main")
        )

        for jar_name, module, cause in (
            ("out/infobind-runtime.jar", "m", "is not the jar of a binding"),
            ("a.h", "m", "'a.h' is not the jar of a binding"),
            ("absent.jar", "m", "cannot read 'absent.jar'"),
            ("out/p.A.jar", "a-b", "'a-b' is not a module's name"),
        ):
            merge = ("merge", jar_name, "--module", module, "-o", "bad.jar")
            self.assertIn(cause, self.infobind(*merge, status=1))


class Jlink(_TwoBindings):
    def test_an_image_runs_by_itself(self):
        self.merge()
        path = self.compile_app("both", "p.B.twice(new p.A.S().x(4))", "both.jar")
        self.run_tool("jlink", "-p", path, "--add-modules", "app", "--output", "image")
        self.assertEqual("8", self.run_tool("image/bin/java", "-m", "app/app.Main"))

    def test_a_binding_that_uses_another_library_is_an_automatic_module(self):
        self.write("Other.java", "package other; public class Other {}")
        self.run_tool("javac", "-d", "library", "Other.java")
        self.write("Own.java", "package q; public class Own extends other.Other {}")
        self.environment["CLASSPATH"] = "library"
        self.infobind("build", "b.json", "-o", "out")
        describe = ("jar", "--describe-module", "--file")
        self.assertIn("p.B automatic", self.run_tool(*describe, "out/p.B.jar"))
        self.assertIn("exports p\n", self.run_tool(*describe, "out/p.A.jar"))


class Artifacts(Workflow):
    def check_artifact(self, stem, page, module=""):
        """Returns its POM."""
        for ending in (".jar", "-sources.jar", "-javadoc.jar", ".pom"):
            contents = (self.folder / f"{stem}{ending}").read_bytes()
            for kind in ("md5", "sha1"):
                checksum = hashlib.new(kind, contents).hexdigest()
                self.assertEqual(checksum, self.read(f"{stem}{ending}.{kind}"))
        with zipfile.ZipFile(self.folder / f"{stem}-javadoc.jar") as jar:
            self.assertIn(f"{module}{page}.html", jar.namelist())
        with zipfile.ZipFile(self.folder / f"{stem}-sources.jar") as jar:
            self.assertIn(f"{page}.java", jar.namelist())
        pom = ElementTree.parse(self.folder / f"{stem}.pom")
        for key in ("name", "description", "license/{*}name", "developer/{*}name"):
            self.assertTrue(pom.findtext(".//{*}" + key), key)
        return pom

    def test_a_binding_has_all_that_a_public_repository_asks_for(self):
        self.write("a.h", "/** Is 1 < 2 & <b> @odd {@x? */\nenum { V = 1 };")
        build = ("build", "a.h", "--target=p.A", "-o", "out", "--coordinates=x:y:1")
        details = (
            "url=u?a&b",
            "scm=s",
            "license=MIT",
            "developer=A <a>",
            "developer=B",
        )
        self.infobind(*build, "--strict", *(f"--pom={detail}" for detail in details))
        pom = self.check_artifact("out/maven/x/y/1/y-1", "p/A")
        self.assertEqual("u?a&b", pom.findtext("{*}url"))
        self.assertEqual("scm:git:s", pom.findtext("{*}scm/{*}connection"))
        names = [name.text for name in pom.findall(".//{*}developer/{*}name")]
        self.assertEqual(["A <a>", "B"], names)
        self.assertIn("the keys are", self.infobind(*build, "--pom=age=3", status=2))

    def test_the_runtime_has_it_too(self):
        (pom,) = BUILD.glob("packages/maven/org/infobind/infobind-runtime/*/*.pom")
        self.check_artifact(
            pom.with_suffix(""), "org/infobind/Pointer", "org.infobind/"
        )


class Publishing(JavaProject):
    def test_maven_fetches_a_snapshot_that_was_built_again(self):
        self.write(
            "pom.xml",
            f"""<project><modelVersion>4.0.0</modelVersion>
            <groupId>t</groupId><artifactId>t</artifactId><version>1</version>
            <repositories><repository>
              <id>out</id><url>{self.folder.as_uri()}/out/maven</url>
            </repository></repositories>
            <dependencies><dependency>
              <groupId>p</groupId><artifactId>A</artifactId><version>1.0-SNAPSHOT</version>
            </dependency></dependencies></project>""",
        )
        for value in (1, 2, 1):
            self.write("a.h", f"enum {{ V = {value} }};")
            self.infobind("build", "a.h", "--target", "p.A", "-o", "out")
            self.maven("-U", "compile")
            self.assertEqual(
                (self.folder / "out/p.A.jar").read_bytes(),
                (self.folder / "m2/p/A/1.0-SNAPSHOT/A-1.0-SNAPSHOT.jar").read_bytes(),
            )
