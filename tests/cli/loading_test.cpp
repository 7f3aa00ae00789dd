#include "cli_fixture.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class LoadingTest : public CliTest {
 protected:
  // Compiles generated sources as a user's own build would, with warnings as errors.
  static void compile_by_hand() {
    const std::string jni = JNI_FOLDER;
    const Command strict{
        "-Wall", "-Wextra", "-Werror", "-fPIC", "-I.", "-I" + jni, "-I" + jni + "/linux"};
    for (const Command& command :
         {Command{"cc", "-std=c99", "-Wpedantic", "-fsyntax-only", "-xc", "out/c/A_glue.h"} +
              strict,
          Command{"c++", "-std=c++11", "-c", "out/c/A_glue.cpp", "out/c/infobind_catch.cpp"} +
              strict,
          Command{"cc", "-c", "out/jni/A_natives1.c", "out/jni/A_binding.c"} + strict,
          Command{"c++", "-shared", "-o", "libjniA.so", "A_glue.o", "infobind_catch.o",
                  "A_natives1.o", "A_binding.o"}}) {
      const Outcome outcome = run(command);
      ASSERT_TRUE(outcome.succeeded) << outcome.errors;
    }
  }
};

TEST_F(LoadingTest, BundledLibrariesAndTheirDependenciesOutliveTheBuildTree) {
  compile_library("lib/libinner.so.1", "int inner(void) { return 40; }",
                  {"-Wl,-soname,libinner.so.1"});
  compile_library("lib/libplain.so", "int plain(void) { return 1; }");
  compile_library(
      "lib/libouter.so",
      "int inner(void); int plain(void); int outer(void) { return inner() + plain() + 1; }",
      {"-Llib", "-l:libinner.so.1", "-lplain"});
  write_file("a.h", "int outer(void);\n");
  ASSERT_EQ(
      infobind({"build", "a.h", "--target", "a.A", "--link", "outer", "-L", "lib", "-o", "out"})
          .errors,
      "");
  fs::remove_all("lib");
  EXPECT_EQ(evaluate("a.A.outer()").output, "42");
  EXPECT_EQ(evaluate("a.A.outer()", {"-p", "out", "--add-modules", "a.A"}).output, "42");
}

TEST_F(LoadingTest, PreloadedLibrariesComeFirst) {
  compile_library("lib/libearly.so", "int early = 7;");
  compile_library("lib/liblate.so", "extern int early; int late(void) { return early; }");
  write_file("a.h", "int late(void);\n");
  write_file(
      "p.json",
      R"({"target": "a.A", "platform": {"include": "a.h", "link": "late", "preload": "libearly", "linkpath": "lib"}})");
  ASSERT_EQ(infobind({"build", "p.json", "-o", "out"}).errors, "");
  EXPECT_EQ(evaluate("a.A.late()").output, "7");
}

TEST_F(LoadingTest, TheCacheTellsLibrariesOfOneNameAndSizeApart) {
  write_file("a.h", "int version(void);\n");
  for (const std::string version : {"1", "2"}) {
    compile_library("lib/libv.so", "int version(void) { return " + version + "; }");
    ASSERT_TRUE(
        infobind({"build", "a.h", "--target", "a.A", "--link", "v", "-L", "lib", "-o", "out"})
            .succeeded);
    EXPECT_EQ(evaluate("a.A.version()").output, version);
  }
}

TEST_F(LoadingTest, AMissingDependencyIsNamed) {
  compile_library("elsewhere/libneeded.so", "int needed(void) { return 1; }");
  compile_library("lib/libuser.so", "int needed(void); int user(void) { return needed(); }",
                  {"-Lelsewhere", "-lneeded"});
  write_file("a.h", "int user(void);\n");
  ASSERT_TRUE(
      infobind({"build", "a.h", "--target", "a.A", "--link", "user", "-L", "lib", "-o", "out"})
          .succeeded);
  EXPECT_THAT(evaluate("a.A.user()").errors,
              HasSubstr("UnsatisfiedLinkError: cannot load a.A: libneeded.so: cannot open"));
}

TEST_F(LoadingTest, GeneratedSourcesBuildByHandAndStaleGlueIsRefused) {
  const std::string header =
      "struct S { int x : 3; int (*f)(char); };\ninline S make(bool b) { return {b ? LEVEL : 0, "
      "nullptr}; }\n";
  write_file("a.h", header);
  ASSERT_TRUE(
      infobind({"build", "a.h", "--target", "a.A", "-D", "LEVEL=3", "-o", "out"}).succeeded);
  compile_by_hand();
  const Command options{"-Djava.library.path=.", "-cp", "classes:out/infobind-runtime.jar"};
  const Command javac{JAVAC, "-Xlint:all", "-Werror",          "-cp", "out/infobind-runtime.jar",
                      "-d",  "classes",    "out/java/a/A.java"};
  ASSERT_EQ(run(javac).errors, "");
  EXPECT_EQ(evaluate("a.A.make(true).x()", options).output, "3");

  write_file("a.h", header + "inline int more() { return 1; }\n");
  ASSERT_TRUE(generate({"-D", "LEVEL=3"}).succeeded);
  compile_by_hand();
  EXPECT_THAT(evaluate("a.A.make(true).x()", options).errors,
              HasSubstr("libjniA.so was not generated together with a.A"));
}

}  // namespace
}  // namespace infobind
