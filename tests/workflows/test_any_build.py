"""Infobind among other tools: their flags, their failures and their signals."""

import json
import os
import signal
import subprocess

from cmake_project import CMakeProject
from workflow import PROGRAM, Workflow

GENERATE = ("generate", "a.h", "--target", "p.A", "-o", "out")
BUILD_JARS = ("build", *GENERATE[1:])
BITS = "#ifdef WIDE\n#define BITS 64\n#else\n#define BITS 32\n#endif\n"


class Depfile(Workflow):
    def test_make_and_ninja_follow_a_relative_output(self):
        command = f"'{PROGRAM}' {' '.join(GENERATE)} --depfile out.d"
        self.write("Makefile", f"out/report.json:\n\t{command}\n-include out.d\n")
        self.write(
            "build.ninja",
            f"rule bind\n command = {command}\n depfile = out.d\n"
            "build out/report.json: bind\n",
        )
        self.write("a.h", '#include "b.h"')
        for tool in ("make", "ninja"):
            for value in (1, 2):
                self.write("b.h", f"enum {{ B = {value} }};")
                self.run_tool(tool)
                self.assertIn(f" B = {value};", self.read("out/java/p/A.java"))
                self.assertRegex(self.run_tool(tool), "up to date|no work to do")


class Flags(Workflow):
    def generate_with(self, flags, *options, status=0):
        entry = {"directory": ".", "file": "a.c", "command": f"gcc {flags} -c a.c"}
        self.write("compile_commands.json", json.dumps([entry]))
        return self.infobind(*GENERATE, "-p", ".", *options, status=status)

    def test_each_spelling_of_a_macro_counts(self):
        self.write("a.h", BITS)
        self.write("wide.h", "#define WIDE")
        self.write("inner.rsp", "-D\n'WIDE'")
        self.write("outer.rsp", "--param ssp-buffer-size=4 @inner.rsp")
        for flags, bits in (
            ("-DWIDE -Wp,-UWIDE", 32),
            ("-Wp,-MD,a.d,-DWIDE", 64),
            ("-Xpreprocessor -DWIDE", 64),
            ("--define-macro=WIDE", 64),
            ("--include=wide.h", 64),
            ("-includewide.h", 64),
            ("@outer.rsp", 64),
        ):
            self.generate_with(flags, "--strict", "--depfile", "out.d")
            self.assertIn(f"BITS = {bits};", self.read("out/java/p/A.java"), flags)
        self.assertIn("/inner.rsp", self.read("out.d"))

    def test_what_cannot_be_taken_is_named(self):
        self.write("a.h", BITS)
        self.write("loop.rsp", "@loop.rsp")
        output = self.generate_with("-funsigned-bitfields @absent.rsp")
        self.assertRegex(
            output, "warning: .* without the build's '-funsigned-bitfields'"
        )
        self.assertRegex(output, "warning: .*absent.rsp' are not used")
        self.assertIn("loop.rsp' has no end", self.generate_with("@loop.rsp", status=1))


class _SmallProject(CMakeProject):
    def configure(self, calls, *options):
        self.write("a.h", BITS + "int f(void);\nstruct S { int x; };")
        self.write("a.c", "int f(void) { return 1; }")
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\nproject(P C CXX)\n"
            "find_package(Infobind REQUIRED)\n" + calls,
        )
        self.run_tool("cmake", "-B", "build", self.install(), *options)


class CMakeFlags(_SmallProject):
    def test_options_with_values_and_response_files(self):
        self.configure(
            "add_library(a SHARED a.c)\n"
            "infobind_add_bindings(j HEADERS a.h CLASS p.A LINK a STRICT POM license=MIT)",
            "-GNinja",
            "-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON",
            "-DCMAKE_CXX_FLAGS=--param ssp-buffer-size=4 -Wp,-DWIDE",
            "-DCMAKE_MODULE_LINKER_FLAGS=-z noexecstack -u f",
        )
        self.build()
        self.assertEqual("65", self.evaluate("p.A.f() + p.A.BITS", "build/j.jars"))
        pom = self.read("build/j.jars/maven/p/A/1.0-SNAPSHOT/A-1.0-SNAPSHOT.pom")
        self.assertIn("<name>MIT</name>", pom)


class CMakeSources(_SmallProject):
    def check_sources_in_own_library(self, generator, many, calls):
        self.configure(
            calls + "\nfind_package(Java REQUIRED)\ninclude(UseJava)\n"
            "add_jar(a SOURCES ${java} INCLUDE_JARS ${Infobind_RUNTIME_JAR})\n"
            "add_dependencies(a jniA)\n"
            "file(COPY ${Infobind_RUNTIME_JAR} DESTINATION .)",
            f"-G{generator}",
        )
        self.environment["LD_LIBRARY_PATH"] = str(self.folder / "build")
        self.build()
        self.assertNotRegex(self.build(), "Binding|Building|Linking")
        # Many functions give the JNI layer several parts.
        more = [f"static inline int g{i}() {{ return BITS; }}" for i in range(many)]
        self.write("a.h", self.read("a.h") + "\n".join(more))
        self.build()
        sum = "p.A.f() + p.A.g0() + p.A.BITS + new p.A.S().x(2).x()"
        self.assertEqual("131", self.evaluate(sum, "build"))

    def test_a_target_takes_them(self):
        self.check_sources_in_own_library(
            "Ninja",
            600,
            """add_library(jniA SHARED a.c)
            infobind_generate(TARGET jniA HEADERS a.h CLASS p.A JAVA_OUT_VAR java)
            target_compile_definitions(jniA PRIVATE WIDE)""",
        )

    def test_a_variable_takes_them(self):
        self.check_sources_in_own_library(
            "Unix Makefiles",
            1,
            """add_library(wide INTERFACE)
            target_compile_definitions(wide INTERFACE WIDE)
            infobind_generate(OUT_VAR glue HEADERS a.h CLASS p.A LINK wide JAVA_OUT_VAR java)
            add_library(jniA SHARED a.c ${glue})
            target_link_libraries(jniA PRIVATE wide JNI::JNI)""",
        )


class PkgConfig(Workflow):
    def bind(self, fields):
        self.write("x.pc", f"Name: x\nDescription: x\nVersion: 1\n{fields}\n")
        platform = {"include": "a.h", "pkgconfig": "x"}
        self.write("a.json", json.dumps({"target": "p.A", "platform": platform}))
        self.environment["PKG_CONFIG_PATH"] = "."
        self.infobind("build", "a.json", "-o", "out", "--strict")

    def test_a_path_a_standard_and_what_an_archive_needs(self):
        self.write("a.h", 'template <class T> concept Any = true;\nextern "C" int f();')
        self.write("lib/inner.c", "int inner(void) { return 5; }")
        self.write("lib/a.c", "int inner(void); int f(void) { return inner(); }")
        self.run_tool("cc", "-shared", "-fPIC", "lib/inner.c", "-o", "lib/libinner.so")
        self.run_tool("cc", "-c", "-fPIC", "lib/a.c")
        self.run_tool("ar", "rcs", "lib/liba.a", "a.o")
        inner = str(self.folder / "lib/libinner.so").replace(" ", "\\ ")
        self.bind(
            "Cflags: -std=c++20\nLibs: -Llib -la -Wl,-Map=glue.map\n"
            f"Libs.private: {inner}"
        )
        self.assertEqual("5", self.evaluate("p.A.f()"))
        self.assertIn("liba.a", self.read("glue.map"))


class Tools(Workflow):
    def setUp(self):
        super().setUp()
        self.write("a.h", "static inline int f(void) { return 1; }")

    def write_program(self, name, text):
        self.write(name, "#!/bin/sh\n" + text)
        (self.folder / name).chmod(0o755)
        return str(self.folder / name)

    def test_options_for_other_jvms_do_no_harm(self):
        self.environment["JAVA_TOOL_OPTIONS"] = "-XX:+UseG1GC -javaagent:absent.jar"
        self.environment["_JAVA_OPTIONS"] = "-XX:+UseParallelGC"
        self.assertIn("1 bound", self.infobind(*BUILD_JARS))

    def test_a_tool_that_fails_silently_is_named(self):
        self.write(
            "a.json",
            '{"target": "p.A", "platform": {"include": "a.h", "pkgconfig": "zlib"}}',
        )
        at_the_end = 'case "$*" in *libjniA*) exit 3;; esac\nexec c++ "$@"'
        for variable, program in (
            *((name, "false") for name in ("CC", "CXX", "PKG_CONFIG")),
            ("CXX", self.write_program("late", at_the_end)),
        ):
            command = ("env", f"{variable}={program}", PROGRAM, "build", "a.json")
            output = self.run_tool(*command, "-o", "out", status=1)
            self.assertIn(f"'{program}' failed with status", output, variable)

    def test_a_failure_is_seen_where_sigchld_was_ignored(self):
        command = ("env", "--ignore-signal=CHLD", "CC=false", PROGRAM, *GENERATE)
        self.assertIn("'false' failed with status 1", self.run_tool(*command, status=1))

    def test_a_signal_ends_the_compilers_and_removes_the_scratch_folder(self):
        os.mkfifo(self.folder / "started")
        (self.folder / "scratch").mkdir()
        # Like a compiler's driver, it leaves the work to a child.
        compiler = self.write_program(
            "slow",
            'case "$*" in *A_glue*) sleep 600 & echo $$ $! >started; wait;; esac\n'
            'exec c++ "$@"',
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            with subprocess.Popen(
                ["env", "--default-signal", PROGRAM, *BUILD_JARS],
                cwd=self.folder,
                env=self.environment | {"CXX": compiler, "TMPDIR": "scratch"},
            ) as process:
                compilers = self.read("started").split()
                process.send_signal(number)
                self.assertEqual(-number, process.wait())
            self.assertEqual(2, len(compilers))
            self.assertEqual([], [p for p in compilers if os.path.exists(f"/proc/{p}")])
            self.assertEqual([], os.listdir(self.folder / "scratch"))
            self.assertFalse((self.folder / "out").exists())
