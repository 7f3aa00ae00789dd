"""The installed package and infobind_add_bindings(), from a project of their own."""

import shutil
import zipfile

from cmake_project import CMakeProject
from workflow import BUILD, SOURCE

EXAMPLE_OUTPUT = "4.03 bar, within the limit of 40 m\n"


class Ninja(CMakeProject):
    def test_example(self):
        self.check_example("Ninja")
        self.write("deep/java/org/example/deep/Added.java", "class Added {}")
        self.build()
        with zipfile.ZipFile(self.folder / "build/jars/deep_java.jar") as jar:
            self.assertIn("Added.class", jar.namelist())
        output = self.run_example_without_the_build_tree()
        self.assertEqual("4.03 bar, past the limit of 18 m\n", output)


class Make(CMakeProject):
    def test_example(self):
        self.check_example("Unix Makefiles")
        (self.folder / "build/jars/deep_java.jar").unlink()
        self.build()
        output = self.run_example_without_the_build_tree()
        self.assertEqual("4.03 bar, past the limit of 18 m\n", output)


class Options(CMakeProject):
    def test_a_c_project_with_static_libraries_and_two_bindings(self):
        self.write("inner.c", "int inner(void) { return 40; }")
        self.write("outer.c", "int inner(void); int outer(void) { return inner(); }")
        self.write("outer.h", "int outer(void); enum { MORE = EXTRA };")
        self.write("other.h", "#define OTHER 1")
        self.write("base.json", '{"platform": {"include": "other.h"}}')
        self.write("other.json", '{"inherit": "base.json", "target": "b.B"}')
        self.write("User.java", "public class User { static int x = a.A.MORE; }")
        self.write(
            "CMakeLists.txt",
            """cmake_minimum_required(VERSION 3.25)
            project(P LANGUAGES C)
            find_package(Infobind 0.1 REQUIRED)
            set(CMAKE_POSITION_INDEPENDENT_CODE ON)
            infobind_add_bindings(a HEADERS outer.h CLASS a.A OUTPUT_DIR jars
              OUTPUT_NAME first COORDINATES x:y:2 STRICT)
            infobind_add_bindings(b PRESET other.json OUTPUT_DIR jars)
            add_library(inner OBJECT inner.c)
            add_library(middle STATIC $<TARGET_OBJECTS:inner>)
            add_library(outer STATIC outer.c)
            target_link_libraries(outer PRIVATE $<BUILD_INTERFACE:middle>)
            target_link_libraries(a PRIVATE outer)
            target_compile_definitions(a PRIVATE EXTRA=2)
            find_package(Java REQUIRED)
            include(UseJava)
            add_jar(user User.java INCLUDE_JARS a ${Infobind_RUNTIME_JAR})
            """,
        )
        self.run_tool("cmake", "-B", "build", "-G", "Ninja", self.install())
        self.build()
        self.assertIn("no work to do", self.build())
        self.assertTrue((self.folder / "build/jars/first.jar").exists())
        self.assertTrue((self.folder / "build/jars/maven/x/y/2/y-2.pom").exists())

        self.write("base.json", '{"platform": {"include": "outer.h"}}')
        self.assertIn("EXTRA", self.run_tool("cmake", "--build", "build", status=1))
        sum = "a.A.outer() + a.A.MORE + b.B.OTHER"
        self.assertEqual("43", self.evaluate(sum, "build/jars"))

    def test_a_mistaken_call_is_named(self):
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\nproject(P LANGUAGES NONE)\n"
            "find_package(Infobind REQUIRED)\ninfobind_add_bindings(a HEADERS a.h)",
        )
        output = self.run_tool("cmake", "-B", "build", self.install(), status=1)
        self.assertIn("(a): give PRESET, or HEADERS and CLASS", output)


class Archives(CMakeProject):
    def test_cpack_writes_a_usable_archive_and_a_debian_package(self):
        self.run_tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "packs")
        (archive,) = (self.folder / "packs").glob("*.tar.gz")
        self.run_tool("tar", "xf", archive, "--strip-components=1")
        self.assertIn("infobind 0.", self.run_tool("bin/infobind", "--version"))
        (package,) = (self.folder / "packs").glob("*.deb")
        depends = self.run_tool("dpkg-deb", "--field", package, "Depends")
        self.assertRegex(depends, r"libclang-common-(\d+)-dev.*libclang1-\1")
        listing = self.run_tool("dpkg-deb", "--contents", package)
        self.assertIn("/usr/share/cmake/Infobind/InfobindConfig.cmake", listing)


class FetchContent(CMakeProject):
    def test_example(self):
        # A new repository, so that changes which are not committed yet count.
        listing = ("git", "-C", SOURCE, "ls-files", "-zco", "--exclude-standard")
        for name in self.run_tool(*listing).split("\0"):
            if (SOURCE / name).is_file():
                (self.folder / "origin" / name).parent.mkdir(
                    parents=True, exist_ok=True
                )
                shutil.copy(SOURCE / name, self.folder / "origin" / name)
        git = ("git", "-C", "origin", "-c", "user.name=Test", "-c", "user.email=test@")
        self.run_tool(*git, "init", "--initial-branch=main")
        self.run_tool(*git, "add", ".")
        self.run_tool(*git, "commit", "--no-gpg-sign", "--message=Snapshot")

        url = (self.folder / "origin").as_uri()
        self.configure_example("-G", "Ninja", f"-DINFOBIND_GIT_URL={url}")
        self.assertNotRegex(self.build("--target", "help"), "nd4j|_tests")
        self.build()
        self.assertIn("no work to do", self.build())
        self.assertEqual(EXAMPLE_OUTPUT, self.run_example_without_the_build_tree())
