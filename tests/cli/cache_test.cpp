// What is kept between runs, and how the glue is split so that most of it can be.
#include <fmt/core.h>

#include "cli_fixture.h"
#include "generator/toolchain/build_cache.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class BuildCacheTest : public CliTest {
 protected:
  void SetUp() override {
    CliTest::SetUp();
    write_file("cxx", "#!/bin/sh\necho \"$*\" >>calls\nexec c++ \"$@\"\n");
    fs::permissions("cxx", fs::perms::owner_all);
    write_rules("");
  }

  static void write_rules(const std::string& rules) {
    write_file("p.json",
               R"({"target": "a.A", "platform": {"include": "a.h"}, "rules": [)" + rules + "]}");
  }

  // Returns how many C++ files it compiled.
  static size_t build(const Command& more = {}, const Command& environment = {}) {
    write_file("calls", "");
    const Outcome built = run(Command{"env", "CXX=./cxx"} + environment +
                              Command{INFOBIND, "build", "p.json", "-o", "out"} + more);
    EXPECT_TRUE(built.succeeded) << built.errors;
    return static_cast<size_t>(
        std::ranges::count_if(split(read_file("calls"), '\n'),
                              [](const std::string& call) { return call.ends_with(".cpp.o"); }));
  }

  static std::string many_functions(const std::string& body) {
    std::string text;
    for (int i = 0; i < 2100; ++i)
      text += fmt::format("inline int f{}() {{ return {}; }}\n", i, body);
    return text;
  }
};

TEST_F(BuildCacheTest, ASecondBuildCompilesNothingAndGivesTheSameFilesAndWarnings) {
  write_file("a.h", "inline int f() { return 1; }");
  write_rules(R"({"cppNames": "missing", "skip": true})");
  EXPECT_EQ(build(), 2);
  const auto first = files_in("out");
  fs::remove_all("out");
  EXPECT_EQ(build(), 0);
  EXPECT_EQ(files_in("out"), first);
  EXPECT_THAT(infobind({"build", "p.json", "-o", "out", "--strict"}).errors, HasSubstr("missing"));
  EXPECT_EQ(build({"--no-cache"}), 2);
}

TEST_F(BuildCacheTest, EachInputCounts) {
  write_file("a.h",
             "#include <value.h>\n/// Old.\ninline int f() { return VALUE + MORE + OTHER; }");
  write_file("late/value.h", "#define VALUE 1\n#ifndef OTHER\n#define OTHER 0\n#endif\n");
  fs::create_directory("early");
  const auto value = [](const std::string& more, const Command& environment = {}) {
    build({"-Iearly", "-Ilate", "-DMORE=" + more}, environment);
    return evaluate("a.A.f()").output;
  };
  EXPECT_EQ(value("10"), "11");
  EXPECT_EQ(value("20"), "21");
  EXPECT_EQ(value("20", {"CXXFLAGS=-DOTHER=100"}), "121");
  write_file("early/value.h", "#define VALUE 2\n#define OTHER 0\n");
  EXPECT_EQ(value("20"), "22");

  const auto time = fs::last_write_time("a.h");
  write_file("a.h", replace_all(read_file("a.h"), "Old", "New"));
  fs::last_write_time("a.h", time);
  EXPECT_EQ(value("20"), "22");
  EXPECT_THAT(read_file("out/java/a/A.java"), HasSubstr("New."));
}

TEST_F(BuildCacheTest, AfterAnyRuleTheKeptHeadersGiveWhatAParseGives) {
  write_file("a.h", R"(#include <vector>
      #define HALF(x) ((x) / 2)
      #define NAME "name"
      #ifdef BROKEN
      syntax error
      #endif
      #ifndef HIDDEN
      /// Seen.
      inline int f(std::vector<int> numbers = {}) { return 1; }
      #endif
      template <class T> T twice(T x) { return x + x; }
      template <class T> struct Box { T value; };
      struct Shape { virtual ~Shape() {} virtual int sides() { return 0; } enum { kMost = 9 }; };)");
  const std::string breaks = R"({"cppNames": "BROKEN", "define": true})";
  const std::string renames = R"({"cppNames": "f", "javaNames": "g"})";
  const std::string halves = R"({"cppNames": "HALF", "cppTypes": ["int", "int"]})";
  for (const std::string& rules :
       Command{"", renames, halves, renames + ",\n" + halves,
               R"({"match": "HAL.", "skip": true},)" + halves,
               R"({"cppNames": "HALF", "cppTypes": ["int", "double"]})",
               R"({"cppNames": "HIDDEN", "define": true})", breaks, renames + ",\n" + breaks,
               R"({"cppNames": "NAME", "cppText": "#define NAME 2"})",
               R"({"cppNames": "twice<int>", "javaNames": "twice"})",
               R"({"cppNames": "Box<int>", "pointerTypes": "IntBox"})",
               R"({"cppNames": "Shape", "virtualize": true})"}) {
    write_rules(rules);
    const Outcome kept = infobind({"generate", "p.json", "-o", "kept"});
    ASSERT_TRUE(kept.succeeded) << kept.errors;
    const Outcome fresh = infobind({"generate", "p.json", "-o", "fresh", "--no-cache"});
    EXPECT_EQ(kept.errors, replace_all(fresh.errors, "fresh", "kept")) << rules;
    EXPECT_EQ(files_in("kept"), files_in("fresh")) << rules;
  }
}

TEST_F(BuildCacheTest, ALibraryThatChangesIsSeen) {
  write_file("a.h", "extern \"C\" { int f(); int g(); }");
  compile_library("lib/libf.so", "int f() { return 1; }");
  build({"--link", "f", "-L", "lib"});
  compile_library("lib/libf.so", "int f() { return 2; }");
  build({"--link", "f", "-L", "lib"});
  EXPECT_EQ(evaluate("a.A.f()").output, "2");
  compile_library("lib/libf.so", "int f() { return 2; } int g() { return 3; }");
  build({"--link", "f", "-L", "lib"});
  EXPECT_EQ(evaluate("a.A.g()").output, "3");
}

TEST_F(BuildCacheTest, ADamagedOrUnusableCacheOnlyCostsTime) {
  write_file("a.h", "inline int f() { return 1; }");
  build();
  const auto first = files_in("out/java");
  bool is_cut = false;
  for (auto [name, bytes] : files_in(cache_folder())) {
    bytes[bytes.size() / 2] ^= 1;
    is_cut = !is_cut;
    write_file(cache_folder() / name, is_cut ? bytes.substr(0, 10) : bytes);
  }
  for (const Command& environment : {Command{}, Command{"XDG_CACHE_HOME=/proc/none"}}) {
    fs::remove_all("out");
    EXPECT_EQ(build({}, environment), 2);
    EXPECT_EQ(files_in("out/java"), first);
    EXPECT_EQ(evaluate("a.A.f()").output, "1");
  }
}

TEST_F(BuildCacheTest, TheEntriesThatWereUsedLongestAgoGo) {
  const BuildCache cache("small", 2500);
  for (const char* key : {"a", "b", "c"}) cache.store(key, {{"file", std::string(1000, 'x')}});
  for (const auto& entry : fs::directory_iterator("small"))
    fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
  EXPECT_TRUE(cache.load("a") && cache.load("c"));
  cache.trim();
  EXPECT_TRUE(cache.load("a") && cache.load("c"));
  EXPECT_FALSE(cache.load("b"));
}

TEST_F(BuildCacheTest, ALogShowsWhatTakesLong) {
  write_file("a.h", "namespace a { inline int f() { return 1; } }");
  write_file("cxx", "#!/bin/sh\ncase $* in *A*.cpp.o) sleep 16;; esac\nexec c++ \"$@\"\n");
  EXPECT_THAT(run({"env", "CXX=./cxx", INFOBIND, "build", "p.json", "-o", "out"}).errors,
              testing::ContainsRegex("infobind: after [0-9]+ s: .*Compiling a.A"));
}

TEST_F(BuildCacheTest, LargeGlueIsSplitAndARuleChangesOnePart) {
  write_file("a.h", "inline int count = 0;\nstatic const int kStep = 1;\n" +
                        many_functions("count += kStep"));
  EXPECT_EQ(build(), 11);
  write_rules(R"({"cppNames": "f7", "skip": true})");
  EXPECT_EQ(build(), 2);
  EXPECT_EQ(evaluate("a.A.f0() + a.A.f1() + a.A.f2() + a.A.f3() + a.A.f4() + a.A.f2099()").output,
            "21");
}

TEST_F(BuildCacheTest, StateInAHeaderExistsOnce) {
  for (const char* state :
       {"static int count;", "namespace { int count; }", "int count;",
        "static int& next() { static int count; return count; }",
        "struct S { static int count; }; int S::count;", "int defined() { return 1; }",
        "struct Tag {}; const Tag kNone{};", "namespace { struct Local {}; }",
        "int* const kOne = new int;", "int next_id(); const int kId = next_id();"}) {
    write_file("a.h", state + many_functions("1"));
    ASSERT_TRUE(generate().succeeded);
    EXPECT_FALSE(fs::exists("out/c/A_calls1.cpp")) << state;
  }
}

}  // namespace
}  // namespace infobind
