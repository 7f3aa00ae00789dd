// A call reaches the function and the data that a C++ program's would, or something says why not.
#include <fmt/core.h>

#include "cli_fixture.h"
#include "generator/toolchain/object_file.h"
#include "infomap/diagnostics.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class LinkingTest : public CliTest {
 protected:
  // Binds `name`.h as `name`.Lib.
  static Outcome build(const std::string& name, const Command& more) {
    Outcome built =
        infobind(Command{"build", name + ".h", "--target", name + ".Lib", "-o", "out"} + more);
    EXPECT_TRUE(built.succeeded) << built.errors;
    return built;
  }

  static void build_with_installed(const std::string& library) {
    write_file("pc/a.pc", fmt::format("Name: a\nDescription: a\nVersion: 1\nLibs: {}\n", library));
    write_file("p.json",
               R"({"target": "a.Lib", "platform": {"include": "a.h", "pkgconfig": "a"}})");
    const Outcome built =
        run({"env", "PKG_CONFIG_PATH=pc", INFOBIND, "build", "p.json", "-o", "out"});
    ASSERT_TRUE(built.succeeded) << built.errors;
  }

  static std::string here(const std::string& name) { return fs::absolute(name); }
};

TEST_F(LinkingTest, InlineDataExistsOnceWhereItIsOnlyWeak) {
  const std::string header = R"(
      struct Registry { int count = 0; static Registry& instance() { static Registry r; return r; } };
      inline int level = 0;
      int add_one();)";
  // This is what clang does.
  compile_library("lib/liba.so",
                  header + "int add_one() { return ++Registry::instance().count + level; }",
                  {"-fno-gnu-unique"}, "c++");
  write_file("a.h", "int add_one();\nnamespace unused {}");
  write_file("b.h", header);
  for (const char* name : {"a", "b"}) build(name, {"--link", "a", "-L", "lib"});
  const std::string uses = R"(java.util.stream.IntStream.of(70).peek(b.Lib::level).sum() + " " +
                              b.Lib.add_one() + " " + b.Lib.Registry.instance().count())";
  EXPECT_EQ(evaluate(uses).output, "70 71 1");
  EXPECT_EQ(evaluate("a.Lib.add_one() + \" \" + " + uses).output, "1 70 72 2");
}

TEST_F(LinkingTest, AMissingCppFunctionIsNotAPlainOneOfItsName) {
  compile_library("lib/liba.so",
                  "int present() { return 1; } extern \"C\" int twice(int) { return 2; }", {},
                  "c++");
  write_file("a.h", R"(int remove(const char* key, int flags);
                       extern "C" int twice(int);
                       int twice(int, int);
                       int present();)");
  EXPECT_THAT(build("a", {"--link", "a", "-L", "lib"}).output, HasSubstr("2 bound, 2 skipped"));
}

TEST_F(LinkingTest, ALibrarysFunctionsComeBeforeThoseOfTheJvm) {
  if (std::string_view(JAVA).ends_with("sanitized_java.sh")) GTEST_SKIP() << "malloc is replaced";
  write_file("a.h", R"(struct Buf { int n; };
                       int step(int n);
                       static inline int step_twice(int n) { return step(step(n)); }
                       int compress(struct Buf b);
                       int run(int n);)");
  compile_library("lib/liba.so", R"(#include "../a.h"
      int step(int n) { return n + 1; }
      int compress(struct Buf b) { return 42 * b.n; }
      int advance(int n) { return n + 10; }
      int run(int n) { return advance(n); })");
  build("a", {"--link", "a", "-L", "lib"});
  EXPECT_EQ(evaluate(R"(java.util.List.of(a.Lib.step(1), a.Lib.step_twice(1),
                                          a.Lib.compress(new a.Lib.Buf().n(1)), a.Lib.run(1)))")
                .output,
            "[2, 3, 42, 11]");
}

TEST_F(LinkingTest, AFunctionThatALibraryLosesIsNotLibcs) {
  write_file("a.h", "int remove(const char* key);");
  compile_library("lib/liba.so", "int remove(const char* key) { return 1; }");
  build_with_installed("-L" + here("lib") + " -la");
  compile_library("lib/liba.so", "int puts(const char*); int other(void) { return puts(\"\"); }");
  EXPECT_THAT(evaluate("a.Lib.remove(\"a.h\")").errors, HasSubstr("UnsatisfiedLinkError"));
  EXPECT_TRUE(fs::exists("a.h"));
}

TEST_F(LinkingTest, ACallKeepsTheVersionThatItWasBuiltWith) {
  write_file("a.h", "int area(int side);");
  write_file("versions", "V1 { global: area; local: *; }; V2 { global: none; } V1;");
  const Command versions{"-Wl,--version-script=versions"};
  compile_library("lib/liba.so", "int area(int side) { return side * side; }", versions);
  build_with_installed("-L" + here("lib") + " -la");
  write_file("versions", "V1 { global: area; local: *; }; V2 { global: area; } V1;");
  compile_library("lib/liba.so",
                  R"x(int old(int side) { return side * side; } int later(void) { return -1; }
                  __asm__(".symver old,area@V1"); __asm__(".symver later,area@@V2");)x",
                  versions);
  EXPECT_EQ(evaluate("a.Lib.area(3)").output, "9");
}

TEST_F(LinkingTest, AnArchivesMissingDependencyIsNamed) {
  write_file("a.h", "int f(void);");
  write_file("a.c", "int dep(void); int f(void) { return dep(); }");
  ASSERT_TRUE(run({"cc", "-c", "-fPIC", "a.c"}).succeeded &&
              run({"ar", "rcs", "liba.a", "a.o"}).succeeded);
  const Command arguments{"build", "a.h",      "--target", "A",       "-o",
                          "out",   "--strict", "-L.",      "--link=a"};
  const Outcome refused = infobind(arguments);
  EXPECT_THAT(refused.errors, HasSubstr("no linked library defines 'dep'"));
  EXPECT_FALSE(refused.succeeded || fs::exists("out"));

  compile_library("libdeep.so", "int dep(void) { return 5; }");
  compile_library("libnear.so", "int near;", {"-L.", "-Wl,--no-as-needed", "-ldeep"});
  EXPECT_EQ(infobind(arguments + Command{"--link=near"}).errors, "");
  EXPECT_EQ(evaluate("A.f()").output, "5");
}

TEST_F(LinkingTest, ALibraryThatIsGivenByItsPathIsNotSwapped) {
  write_file("a.h", "int v(void);");
  compile_library("one/libv.so", "int v(void) { return 1; }");
  compile_library("two/libv.so", "int v(void) { return 2; }");
  compile_library("two/libother.so", "int other;");
  build_with_installed(fmt::format("'{}' '{}'", here("two/libother.so"), here("one/libv.so")));
  EXPECT_EQ(evaluate("a.Lib.v()").output, "1");
}

TEST_F(LinkingTest, DependenciesOnARunPathTravelInTheJar) {
  write_file("a.h", "int f(void);");
  compile_library("vendor/deps/libnear.so", "int near(void) { return 2; }",
                  {"-Wl,-soname,libnear.so"});
  compile_library("far/libfar.so", "int far(void) { return 3; }");
  compile_library(
      "vendor/lib/liba.so", "int near(void); int far(void); int f(void) { return near() + far(); }",
      {"-Lvendor/deps", "-lnear", "-Lfar", "-lfar", "-Wl,-rpath,$ORIGIN/../deps:" + here("far")});
  build("a", {"--link", "a", "-L", "vendor/lib"});
  fs::remove_all("vendor");
  fs::remove_all("far");
  EXPECT_EQ(evaluate("a.Lib.f()").output, "5");
}

TEST_F(LinkingTest, EachBindingHasItsOwnLibraryOfOneNameAndEqualOnesAreShared) {
  for (const auto& [name, start] : {std::pair<std::string, int>{"a", 10}, {"b", 20}}) {
    compile_library(name + "/libcore.so", fmt::format("int count = {};", start),
                    {"-Wl,-soname,libcore.so"});
  }
  // It is the same file for all, and only what it needs differs.
  compile_library("libtop.so", "extern int count; int next(void) { return ++count; }",
                  {"-Wl,-soname,libtop.so", "-La", "-lcore"});
  for (const auto& [name, folder] :
       {std::pair<std::string, std::string>{"a", "a"}, {"b", "b"}, {"c", "b"}, {"d", "a"}}) {
    write_file(name + ".h", "int next(void);");
    build(name, {"--link", "top", "-L", folder, "-L", "."});
  }
  EXPECT_EQ(
      evaluate("java.util.List.of(a.Lib.next(), b.Lib.next(), c.Lib.next(), d.Lib.next())").output,
      "[11, 21, 22, 12]");
}

TEST_F(LinkingTest, ABundledZlibIsNotTheLaunchers) {
  write_file("a.h", "const char* zlibVersion(void); int only_here(void);");
  compile_library(
      "lib/libz.so",
      R"(const char* zlibVersion(void) { return "mine"; } int only_here(void) { return 1; })",
      {"-Wl,-soname,libz.so.1"});
  build("a", {"--link", "z", "-L", "lib"});
  EXPECT_EQ(evaluate("a.Lib.zlibVersion().getString() + a.Lib.only_here()").output, "mine1");
}

TEST_F(LinkingTest, ACriticalFunctionMayCallAStoredCallback) {
  write_file("a.h", R"(typedef void (*logger)(void);
                       static logger current;
                       static inline void set_logger(logger chosen) { current = chosen; }
                       static inline void bump(int* values) { if (current) current(); ++values[0]; })");
  write_file(
      "p.json",
      R"({"target": "A", "platform": {"include": "a.h"}, "rules": [{"cppNames": "bump", "critical": true}]})");
  ASSERT_EQ(infobind({"build", "p.json", "-o", "out"}).errors, "");
  const Outcome outcome = evaluate(R"(new A.logger() {
        byte[] garbage;
        @Override public void call() { for (int i = 0; i < 200; i++) garbage = new byte[1 << 20]; }
        int twice(int... values) { A.bump(values); A.set_logger(this); A.bump(values); return values[0]; }
      }.twice(5))",
                                   {"-Xmx64m", "-cp", "out/*"});
  EXPECT_EQ(outcome.output + outcome.errors, "7");
}

TEST_F(LinkingTest, ADamagedLibraryIsNamed) {
  compile_library("liba.so", "int one(void) { return 1; }");
  fs::resize_file("liba.so", 200);
  EXPECT_THAT([] { read_object_file("liba.so"); },
              testing::ThrowsMessage<Failure>(HasSubstr("cannot read 'liba.so'")));
}

TEST_F(LinkingTest, TheRuntimeNeedsNoGlibcAfter228) {
  write_file("a.h", "");
  build("a", {});
  ASSERT_TRUE(
      run({"jar", "--extract", "--file", "out/infobind-runtime.jar", "META-INF"}).succeeded);
  size_t libraries = 0;
  for (const auto& [path, bytes] : files_in("META-INF/infobind")) {
    if (!path.ends_with(".so")) continue;
    ++libraries;
    EXPECT_FALSE(RE2::PartialMatch(bytes, RE2(R"(GLIBC_2\.(29|[3-9]\d))", RE2::Latin1))) << path;
  }
  EXPECT_GT(libraries, 0);
}

TEST_F(LinkingTest, AUserWithNoHomeLeavesNothingBehind) {
  write_file("a.h", "static inline int one(void) { return 1; }");
  build("a", {});
  write_file(
      "Main.java",
      "class Main { public static void main(String[] x) { System.out.print(a.Lib.one()); } }");
  const Command java{JAVA, "-Duser.home=?", "-cp", "out/*", "Main.java"};
  EXPECT_EQ(run(Command{"env", "-u", "XDG_CACHE_HOME", "HOME=" + here("home")} + java).output, "1");
  EXPECT_TRUE(fs::exists("home/.cache/infobind"));
  EXPECT_EQ(run(Command{"env", "-u", "XDG_CACHE_HOME", "-u", "HOME"} + java).output, "1");
  EXPECT_FALSE(fs::exists("?"));
}

TEST_F(LinkingTest, ACacheThatIsFullOrCannotRunProgramsFallsBack) {
  const auto mounted = [](const std::string& options, const Command& command) {
    return run(Command{"unshare", "-rm", "sh", "-c",
                       R"(mount -t tmpfs -o "$0" none small && exec "$@")", options} +
               command);
  };
  fs::create_directory("small");
  if (!mounted("noexec", {"true"}).succeeded)
    GTEST_SKIP() << "this user cannot mount a file system";
  write_file("a.h", "static inline int one(void) { return 1; }");
  build("a", {});
  write_file(
      "Main.java",
      "class Main { public static void main(String[] x) { System.out.print(a.Lib.one()); } }");
  for (const char* options : {"noexec", "size=4k"})
    EXPECT_EQ(mounted(options, {JAVA, "-Dorg.infobind.cachedir=small", "-cp", "out/*", "Main.java"})
                  .output,
              "1")
        << options;
}

}  // namespace
}  // namespace infobind
