#include "cli_fixture.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using OutputTest = CliTest;

TEST_F(OutputTest, AFailedRunLeavesEarlierOutputIntact) {
  write_file("a.h", "int f(void);\n");
  ASSERT_TRUE(generate().succeeded);
  const auto before = files_in("out");
  write_file("a.h", "int f(void;\n");
  EXPECT_FALSE(generate().succeeded);
  EXPECT_EQ(files_in("out"), before);
}

TEST_F(OutputTest, OnlyOwnStaleFilesAreRemovedAndUnchangedOnesKeepTheirTime) {
  write_file("a.h", "struct Kept { int x; }; struct Gone { int x; }; struct Edited { int x; };\n");
  write_file("p.json", R"({"target": "p", "global": "p.G", "platform": {"include": "a.h"}})");
  ASSERT_TRUE(infobind({"generate", "p.json", "-o", "out"}).succeeded);
  write_file("out/java/p/Mine.java", "mine");
  write_file("out/java/p/Edited.java", "edited");
  const auto old = fs::last_write_time("out/java/p/Kept.java") - std::chrono::hours(1);
  fs::last_write_time("out/java/p/Kept.java", old);

  write_file("a.h", "struct Kept { int x; };\n");
  ASSERT_TRUE(infobind({"generate", "p.json", "-o", "out"}).succeeded);
  EXPECT_FALSE(fs::exists("out/java/p/Gone.java"));
  EXPECT_EQ(read_file("out/java/p/Mine.java"), "mine");
  EXPECT_EQ(read_file("out/java/p/Edited.java"), "edited");
  EXPECT_EQ(fs::last_write_time("out/java/p/Kept.java"), old);
}

TEST_F(OutputTest, AStrangersFileIsNeverReplaced) {
  write_file("a.h", "int f(void);\n");
  write_file("out/report.json", "mine");
  EXPECT_THAT(generate().errors, HasSubstr("'out/report.json' is in the way"));
  EXPECT_THAT(files_in("out"), testing::ElementsAre(testing::Pair("report.json", "mine")));
}

TEST_F(OutputTest, WindowsFilesInAnAwkwardFolderGiveTheSameBytes) {
  // A sanitizer would record the path of each temporary source.
  for (const char* flags : {"CFLAGS", "CXXFLAGS"}) unsetenv(flags);
  const std::string header =
      "/// Doubles.\n#define TWO \\\n  2\n/**\n * Doc.\n */\nstatic inline int f(void) { return "
      "TWO; }\n";
  const std::string preset =
      "// A comment.\n{\"target\": \"a.A\",\n \"sources\": \"B.java\", \"platform\": {\"include\": "
      "\"a.h\"}}\n";
  const std::string source = "package a;\npublic class B {}\n";
  const std::string awkward = "mes dépôts/$(x) 'y'/";
  for (const auto& [name, text] :
       {std::pair{"a.h", header}, {"p.json", preset}, {"B.java", source}}) {
    write_file(name, text);
    write_file(awkward + name, "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"));
  }
  ASSERT_TRUE(infobind({"build", "p.json", "-o", "out"}).succeeded);
  ASSERT_EQ(infobind({"build", awkward + "p.json", "-o", awkward + "out"}).errors, "");
  EXPECT_TRUE(files_in("out") == files_in(awkward + "out"));
  EXPECT_EQ(evaluate("a.A.f() + a.A.TWO", {"-cp", awkward + "out/*"}).output, "4");
  EXPECT_THAT(read_file("out/java/a/A.java"),
              HasSubstr("/** Doubles. */\n  public static final int TWO = 2;"));
}

TEST_F(OutputTest, TheDepfileListsIndirectHeaders) {
  write_file("a.h", "#include <b c.h>\n");
  write_file("include/b c.h", "");
  fs::create_directories("include/deep");
  fs::create_directory_symlink("include/deep", "link");
  ASSERT_TRUE(generate({"-I", "link/..", "--depfile", "a.d"}).succeeded);
  const std::string here = fs::current_path().string();
  EXPECT_THAT(read_file("a.d"), testing::StartsWith("out/report.json:"));
  EXPECT_THAT(read_file("a.d"), HasSubstr(here + "/include/b\\ c.h"));
}

TEST_F(OutputTest, FollowOffBindsOnlyTheList) {
  write_file("a.h", "#include \"b.h\"\nint a(void);\n");
  write_file("b.h", "int b(void);\n");
  write_file("p.json", R"({"target": "A", "platform": {"include": "a.h", "follow": false}})");
  EXPECT_EQ(infobind({"generate", "p.json", "-o", "out"}).output,
            "A: 1 bound, 0 skipped, 0 rules unused\n");
}

TEST_F(OutputTest, CThatOnlyClangTakesForCppIsReadAsC) {
  write_file("a.h",
             "struct P { int x, y; };\n"
             "static inline struct P make(int n, double m[n][n]) { return (struct P){.y = "
             "(int)m[1][1], .x = n}; }\n");
  ASSERT_EQ(infobind({"build", "a.h", "--target", "A", "-o", "out"}).errors, "");
  EXPECT_EQ(evaluate("A.make(2, new double[] {1, 2, 3, 4}).y()").output, "4");
}

TEST_F(OutputTest, AHeaderTooLargeForOneClassFileStillWorks) {
  std::string header;
  for (int i = 0; i < 40'000; ++i)
    header += "enum { K" + std::to_string(i) + " = " + std::to_string(100'000 + i) + " };\n";
  write_file(
      "a.h",
      header + "struct S { int x; };\nstatic inline int last(struct S* s) { return s->x; }\n");
  ASSERT_EQ(infobind({"build", "a.h", "--target", "A", "-o", "out"}).errors, "");
  EXPECT_EQ(evaluate("A.last(new A.S().x(A.K39999))").output, "139999");
}

}  // namespace
}  // namespace infobind
