"""Building for other platforms, and what is particular to each."""

import zipfile

import emulation
from emulation import ALL_PLATFORMS, ARM, ARM_LIBRARIES, ARM_ROOT, LINUX, WINDOWS, WORK
from workflow import PROGRAM, SOURCE, Workflow

BITS = "#define BITS (8 * (int) sizeof(long))\nstatic inline long twice(long n) { return 2 * n; }\n"
BUILD_A = ("build", "a.h", "--target", "a.A")


class _Emulated(Workflow):
    platform = LINUX

    def setUp(self):
        super().setUp()
        if missing := emulation.missing_for(self.platform):
            self.skipTest(missing)

    def compile_library(self, name, source, folder="lib", suffix=".c", more=()):
        self.write(f"{folder}/{name}{suffix}", source)
        command = emulation.library_command(
            self.platform, f"{folder}/{name}{suffix}", folder, name
        )
        self.run_tool(*command, *more)

    def evaluate(self, expression, jars="out", options=(), status=0):
        main = "public static void main(String[] args)"
        self.write(
            "Eval.java",
            f"class Eval {{ {main} {{ System.out.print({expression}); }} }}",
        )
        self.run_tool("javac", "-cp", f"{jars}/*", "Eval.java")
        path = emulation.path_on(
            self.platform, self.folder, *(self.folder / jars).glob("*.jar")
        )
        java = emulation.java_on(self.platform)
        return self.run_tool(*java, *options, "-cp", path, "Eval", status=status)

    def check_cmake_follows_a_toolchain_file(self, system):
        prefix = emulation.TOOL_PREFIXES[self.platform]
        self.write(
            "toolchain.cmake",
            f"set(CMAKE_SYSTEM_NAME {system})\nset(CMAKE_C_COMPILER {prefix}gcc)\n"
            f"set(CMAKE_CXX_COMPILER {prefix}g++)\n",
        )
        self.write("a.h", "#include <string>\nstd::string describe();\n")
        self.write(
            "a.cpp",
            '#include "a.h"\nstd::string describe() { return std::to_string(sizeof(long) + (char) -1); }',
        )
        self.write(
            "CMakeLists.txt",
            f"""cmake_minimum_required(VERSION 3.25)
            project(a C CXX)
            include("{SOURCE}/cmake/InfobindAddBindings.cmake")
            set(INFOBIND_EXECUTABLE "{PROGRAM}")
            add_library(a SHARED a.cpp)
            infobind_add_bindings(j HEADERS a.h CLASS a.A LINK a)""",
        )
        self.run_tool("cmake", "-GNinja", "-Bb", "--toolchain=toolchain.cmake")
        self.run_tool("cmake", "--build", "b")
        return self.evaluate("a.A.describe().getString()", "b/j.jars")


class Building(_Emulated):
    def natives_in(self, jar):
        names = zipfile.ZipFile(self.folder / jar).namelist()
        return sorted(name.split("/")[2] for name in names if name.endswith("/index"))

    def test_maven_has_the_natives_of_each_platform_apart(self):
        self.write("a.h", BITS)
        self.infobind(*BUILD_A, *ALL_PLATFORMS, "-o", "out")
        self.assertEqual([ARM, LINUX, WINDOWS], self.natives_in("out/a.A.jar"))
        stem = "out/maven/a/A/1.0-SNAPSHOT/A-1.0-SNAPSHOT"
        self.assertEqual([], self.natives_in(f"{stem}-classes.jar"))
        self.assertEqual([WINDOWS], self.natives_in(f"{stem}-{WINDOWS}.jar"))
        (self.folder / "parts").mkdir()
        parts = [
            f"{stem}-classes.jar",
            f"{stem}-{LINUX}.jar",
            "out/infobind-runtime.jar",
        ]
        self.run_tool("cp", *parts, "parts")
        self.assertEqual("128", self.evaluate("a.A.twice(a.A.BITS)", "parts"))
        modules = ("-p", "parts", "--add-modules", "ALL-MODULE-PATH", "-cp", ".")
        self.assertEqual("128", self.run_tool("java", *modules, "Eval"))

    def test_jars_from_separate_builds_merge(self):
        self.write("a.h", BITS)
        self.infobind(
            *BUILD_A, f"--platform={WINDOWS}", f"--platform={ARM}", "-o", "others"
        )
        failure = self.evaluate("a.A.twice(1)", "others", status=1)
        self.assertIn(
            f"a.A was not built for {LINUX}; its jar has the native code for {ARM}, {WINDOWS}",
            failure,
        )
        self.infobind(*BUILD_A, "-o", "out")
        self.infobind("merge", "others/a.A.jar", "out/a.A.jar", "-o", "all/a.jar")
        self.run_tool("cp", "out/infobind-runtime.jar", "all")
        self.assertEqual([ARM, LINUX, WINDOWS], self.natives_in("all/a.jar"))
        self.assertEqual("128", self.evaluate("a.A.twice(a.A.BITS)", "all"))
        self.run_tool("cp", "others/a.A.jar", "alone.jar")
        refusal = self.infobind(
            "merge", "alone.jar", "out/a.A.jar", "-o", "b.jar", status=1
        )
        self.assertIn("put alone-sources.jar beside it", refusal)

    def test_what_cannot_be_built_is_refused_with_its_cause(self):
        self.write("a.h", BITS)
        self.write("rootless", '#!/bin/sh\nexec aarch64-linux-gnu-g++ -nostdinc "$@"\n')
        (self.folder / "rootless").chmod(0o755)
        (self.folder / "env").symlink_to("/usr/bin/env")
        for variable, platform, cause in (
            (
                "A=",
                "macosx-arm64",
                "the platforms are linux-x86_64, linux-arm64, windows-x86_64",
            ),
            (f"PATH={self.folder}", WINDOWS, "install g++-mingw-w64-x86-64-posix"),
            ("CXX=./rootless", ARM, "install g++-aarch64-linux-gnu"),
            (
                "CXXFLAGS=-m32",
                LINUX,
                "with '-m32' the glue would not be for linux-x86_64",
            ),
            ("CC=cc -m32", LINUX, "builds for none of the platforms"),
        ):
            command = (
                "env",
                variable,
                PROGRAM,
                *BUILD_A,
                "--platform",
                platform,
                "-o",
                "out",
            )
            self.assertIn(cause, self.run_tool(*command, status=1))

    def test_declarations_that_java_cannot_join_are_named(self):
        self.write("a.h", "#ifdef _WIN32\nvoid f(void);\n#else\nint f(void);\n#endif\n")
        refusal = self.infobind(
            "generate", *BUILD_A[1:], *ALL_PLATFORMS, "-o", "out", status=1
        )
        self.assertIn("'f' in A.java differs in its result", refusal)


class OnArm(_Emulated):
    platform = ARM

    def test_cmake_follows_a_toolchain_file(self):
        self.assertEqual("263", self.check_cmake_follows_a_toolchain_file("Linux"))


class Nd4jOnArm(_Emulated):
    platform = ARM

    def test_it_agrees_with_the_plain_back_end(self):
        folder = WORK / "libnd4j"
        prefix = emulation.TOOL_PREFIXES[ARM]
        search = ":".join(map(str, emulation.ARM_SEARCH))
        self.environment["PKG_CONFIG_LIBDIR"] = str(
            ARM_LIBRARIES / "openblas-pthread/pkgconfig"
        )
        self.environment["PKG_CONFIG_SYSROOT_DIR"] = str(ARM_ROOT)
        settings = {
            "CMAKE_SYSTEM_NAME": "Linux",
            "CMAKE_SYSTEM_PROCESSOR": "aarch64",
            "CMAKE_C_COMPILER": f"{prefix}gcc",
            "CMAKE_CXX_COMPILER": f"{prefix}g++",
            "CMAKE_FIND_ROOT_PATH": ARM_ROOT,
            **{
                f"CMAKE_FIND_ROOT_PATH_MODE_{kind}": "ONLY"
                for kind in ("INCLUDE", "LIBRARY", "PACKAGE")
            },
            "CMAKE_SHARED_LINKER_FLAGS": f"-Wl,-rpath-link,{search}",
            "ND4J_BUILD_CUDA": "OFF",
        }
        options = [f"-D{name}={value}" for name, value in settings.items()]
        self.run_tool(
            "cmake", "-GNinja", "-S", SOURCE / "libnd4j", "-B", folder, *options
        )
        self.run_tool(
            "ninja", "-C", folder, "-j2", "nd4jcpu", "nd4j_plain", "nd4j_compare"
        )
        libraries = [folder / "lib/libnd4jcpu.so", folder / "lib/libnd4j_plain.so"]
        print(
            self.run_tool(
                *emulation.QEMU, folder / "tests/compare/nd4j_compare", *libraries
            )
        )


class OnWindows(_Emulated):
    platform = WINDOWS

    def build(self, name, *more, status=0):
        options = ("--target", f"{name}.A", f"--platform={WINDOWS}", "-o", "out")
        return self.infobind("build", f"{name}.h", *options, *more, status=status)

    def compile_as_msvc(self, name, symbols):
        """A DLL of Microsoft's names, with an import library in Microsoft's format."""
        self.write(f"{name}.def", f"LIBRARY {name}.dll\nEXPORTS\n" + "\n".join(symbols))
        self.write(
            "exports.def",
            "EXPORTS\n" + "\n".join(f'"{symbol}"=code' for symbol in symbols),
        )
        self.compile_library(
            name, "long code(long n) { return -n; }", "bin", more=["exports.def"]
        )
        (self.folder / "lib").mkdir()
        self.run_tool(
            "llvm-dlltool-22",
            "-m",
            "i386:x86-64",
            "-d",
            f"{name}.def",
            "-l",
            f"lib/{name}.lib",
        )

    def test_cmake_follows_a_toolchain_file(self):
        self.assertEqual("3", self.check_cmake_follows_a_toolchain_file("Windows"))

    def test_a_c_library_of_msvc_is_called(self):
        self.compile_as_msvc("maths", ["negated"])
        self.write(
            "a.h",
            "long negated(long);\nstatic inline long same(long n) { return negated(negated(n)); }",
        )
        self.build("a", "--link=maths", "-Llib")
        self.assertEqual("-4 4", self.evaluate('a.A.negated(4) + " " + a.A.same(4)'))

    def test_a_cpp_library_of_msvc_is_refused(self):
        self.compile_as_msvc("maths", ["?negated@maths@@YAJJ@Z"])
        self.write("a.h", "namespace maths { long negated(long); }")
        self.assertIn(
            "was compiled by MSVC", self.build("a", "--link=maths", "-Llib", status=1)
        )

    def test_dlls_of_one_name_each_serve_their_binding(self):
        for name, start in (("a", 10), ("b", 20), ("c", 20)):
            source = f"int count = {start}; int next(void) {{ return ++count; }}"
            if name != "c":
                self.compile_library("core", source, f"lib{start}")
            self.write(
                f"{name}.h",
                "int next(void); static inline int again(void) { return next(); }",
            )
            self.build(name, "--link=core", f"-Llib{start}")
        calls = "java.util.List.of(a.A.next(), b.A.next(), b.A.again(), c.A.next(), a.A.again())"
        self.assertEqual("[11, 21, 22, 23, 12]", self.evaluate(calls))

    def test_a_missing_dll_is_named(self):
        self.compile_library("needed", "int needed(void) { return 1; }", "elsewhere")
        self.compile_library(
            "user",
            "int needed(void); int f(void) { return needed(); }",
            more=["-Lelsewhere", "-lneeded"],
        )
        self.write("a.h", "int f(void);")
        self.build("a", "--link=user", "-Llib")
        self.assertIn(
            "cannot load a.A: needed.dll: cannot open",
            self.evaluate("a.A.f()", status=1),
        )

    def test_the_cache_may_have_any_name(self):
        self.write("a.h", BITS)
        self.build("a")
        cache = self.folder / "cach\u00e9 \u65e5\u672c"
        escaped = (
            emulation.path_on(WINDOWS, cache)
            .encode("unicode_escape")
            .decode()
            .replace("\\xe9", "\\u00e9")
        )
        choice = f'System.setProperty("org.infobind.cachedir", "{escaped}")'
        self.assertEqual(
            "null 64", self.evaluate(f'{choice} + " " + a.A.twice(a.A.BITS)')
        )
        self.assertTrue(list(cache.glob("*/infobind.dll")))
