// Which Java is compiled again after a change, and that the jar is the same as a first build's.
#include "cli_fixture.h"
#include "generator/toolchain/jdk.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class JavaCacheTest : public CliTest {
 protected:
  void SetUp() override {
    CliTest::SetUp();
    const fs::path jdk = find_jdk();
    write_file("jdk/bin/javac",
               "#!/bin/sh\nfor a; do case $a in @*) cat \"${a#@}\" >>compiled;; esac; done\n"
               "exec \"$REAL_JAVAC\" \"$@\"\n");
    fs::permissions("jdk/bin/javac", fs::perms::owner_all);
    fs::create_symlink(jdk / "bin/jar", "jdk/bin/jar");
    fs::create_symlink(jdk / "bin/java", "jdk/bin/java");
    fs::create_directory_symlink(jdk / "include", "jdk/include");
    write_file("a.h", R"(
      /// Needs neither pick nor Gone.
      struct Apart { int x; };
      struct Gone { int x; };
      struct Base { int y; };
      struct Derived : Base { int z; };
      enum { LIMIT = 1 };
      inline int pick(long long) { return 64; }
      inline int choose(int) { return 32; }
    )");
    write_file("java/a/User.java",
               "package a; public class User { public static final int LIMIT = Lib.LIMIT + 10;"
               " public static int use() { return Lib.pick(1); } }");
    write_file("java/a/Far.java",
               "package a; public class Far { public static int get() { return User.LIMIT; } }");
  }

  static Outcome build(const std::string& rules, const Command& more = {"-o", "out"}) {
    write_file("p.json", R"({"target": "a", "global": "Lib", "sources": "java",
                             "platform": {"include": "a.h"}, "rules": [)" +
                             rules + "]}");
    write_file("compiled", "");
    // A sanitizer writes the scratch folder's name into the glue, so no two jars would be equal.
    return run(Command{"env", "CFLAGS=", "CXXFLAGS=", "LDFLAGS=", "JAVA_HOME=jdk",
                       "REAL_JAVAC=" + (find_jdk() / "bin/javac").string(), INFOBIND, "build",
                       "p.json"} +
               more);
  }

  // Returns the classes that javac was given.
  static std::set<std::string> rebuild(const std::string& rules) {
    const Outcome built = build(rules);
    EXPECT_TRUE(built.succeeded) << built.errors;
    std::set<std::string> compiled;
    for (const std::string& line : split(read_file("compiled"), '\n')) {
      if (!line.empty()) compiled.insert(fs::path(line).stem());
    }
    EXPECT_TRUE(build(rules, {"-o", "fresh", "--no-cache"}).succeeded);
    EXPECT_TRUE(read_file("out/a.Lib.jar") == read_file("fresh/a.Lib.jar"));
    return compiled;
  }
};

TEST_F(JavaCacheTest, ANewOverloadReachesItsCallers) {
  ASSERT_TRUE(build("").succeeded);
  EXPECT_THAT(rebuild(R"({"cppNames": "choose", "javaNames": "pick"})"),
              ElementsAre("Far", "Lib", "LibNatives$", "User"));
  EXPECT_EQ(evaluate("a.User.use()").output, "32");
}

TEST_F(JavaCacheTest, AConstantTravelsAndAClassGoes) {
  ASSERT_TRUE(build("").succeeded);
  write_file("a.h", replace_all(read_file("a.h"), "LIMIT = 1", "LIMIT = 2"));
  EXPECT_THAT(rebuild(R"({"cppNames": "Gone", "skip": true})"), ElementsAre("Far", "Lib", "User"));
  EXPECT_EQ(evaluate("a.Far.get()").output, "12");
}

TEST_F(JavaCacheTest, AnotherSuperclassCompilesAllAndALostMethodIsAnError) {
  ASSERT_TRUE(build("").succeeded);
  EXPECT_TRUE(
      rebuild(R"({"cppNames": "Derived", "base": "org.infobind.Pointer"})").contains("Apart"));
  EXPECT_THAT(build(R"({"cppNames": "Derived", "base": "org.infobind.Pointer"},
                       {"cppNames": "pick", "skip": true})")
                  .errors,
              HasSubstr("User.java:1: error: cannot find symbol"));
}

}  // namespace
}  // namespace infobind
