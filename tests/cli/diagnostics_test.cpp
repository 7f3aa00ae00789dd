#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;

class DiagnosticsTest : public CliTest {
 protected:
  static Outcome generate_with_rules(const std::string& rules) {
    write_file(
        "p.json",
        "{\"target\": \"A\", \"platform\": {\"include\": \"a.h\"}, \"rules\": [\n" + rules + "]}");
    return infobind({"generate", "p.json", "-o", "out"});
  }
};

TEST_F(DiagnosticsTest, AWrittenNativeThatDoesNotCompileNamesItsRule) {
  write_file("a.h", "struct S { int x; };\n");
  const Outcome outcome = generate_with_rules(
      R"({"cppNames": "S::x", "javaText": "public native @MemberGetter int y();"})");
  EXPECT_FALSE(outcome.succeeded);
  EXPECT_THAT(outcome.errors,
              HasSubstr("p.json:2:1: error: in the 'javaText' of the rule for 'S::x': 'y' cannot "
                        "be bound: its glue does not compile: no member named 'y'"));
}

TEST_F(DiagnosticsTest, AnExceptionRuleNeedsAType) {
  write_file("a.h", "int f();\n");
  EXPECT_THAT(
      generate_with_rules(R"({"cppNames": "Absent", "exception": "Error"})").errors,
      HasSubstr("'exception' needs a C++ type that the headers define, and 'Absent' is none"));
}

TEST_F(DiagnosticsTest, ManyErrorsDoNotMakeCppHeadersC) {
  write_file("a.h", "#include <cstddef>\nA a;\nB b;\nC c;\nstd::size_t d;\n#error a\n");
  EXPECT_THAT(generate_with_rules("").errors, testing::StartsWith("a.h:2:1: error: unknown type"));
}

TEST_F(DiagnosticsTest, OneRunReportsPresetHeaderAndLibraryErrors) {
  write_file("a.h", "#include \"gone.h\"\nint f(unknown_t x);\nint g(int;\n");
  write_file("p.json", R"({"target": "a.A", "rulez": [],
 "platform": {"include": ["a.h", "absent.h"], "link": "absent", "follow": "yes"}})");
  const Outcome outcome = infobind({"build", "p.json", "-o", "out"});
  EXPECT_FALSE(outcome.succeeded);
  EXPECT_EQ(outcome.errors, R"(p.json:2:75: error: 'follow' must be a boolean, not a string
p.json:1:19: error: unknown key 'rulez' in the preset; did you mean 'rules'?
p.json:2:55: error: cannot find the library 'absent'; add its folder with -L or 'linkpath'
a.h:1:10: error: 'gone.h' file not found
a.h:2:7: error: unknown type name 'unknown_t'
p.json:2:34: error: cannot find the header 'absent.h' on the include path
a.h:3:10: error: expected ')'
a.h:3:6: note: to match this '('
infobind: 7 errors; nothing was written
)");
  EXPECT_FALSE(std::filesystem::exists("out"));
}

TEST_F(DiagnosticsTest, AnUnfinishedOrUnreadableHeaderIsNamed) {
  write_file("a.h", "void f(void) {\n  int x;\n");
  EXPECT_EQ(generate().errors,
            "a.h:3:1: error: expected '}'\n"
            "a.h:1:14: note: to match this '{'\n"
            "infobind: 1 error; nothing was written\n");
  write_file("a.h", std::string("\xFF\xFE;\0", 4));
  EXPECT_THAT(generate().errors,
              testing::StartsWith("a.h:1:1: error: UTF-16 (LE) byte order mark"));
}

TEST_F(DiagnosticsTest, CommandLineMistakesAreNamed) {
  write_file("a.h", "");
  EXPECT_EQ(infobind({"generate", "a.h", "--target", "a.class", "-D", "1", "-o", "out"}).errors,
            "infobind: error: 'a.class' is not a Java class or package name\n"
            "infobind: error: '1' is not a macro definition such as NAME or NAME=VALUE\n"
            "infobind: 2 errors; nothing was written\n");
  EXPECT_EQ(infobind({"generate", "p.json", "-o", "out"}).errors,
            "infobind: error: cannot read 'p.json': No such file or directory\n"
            "infobind: 1 error; nothing was written\n");
  EXPECT_THAT(infobind({"generate", "a.h", "-o", "out"}).errors,
              HasSubstr("headers need --target"));
}

TEST_F(DiagnosticsTest, HelpAndVersionSucceed) {
  EXPECT_THAT(infobind({"build", "--help"}).output, HasSubstr("Examples:"));
  EXPECT_THAT(infobind({"--version"}).output, testing::StartsWith("infobind 0."));
  EXPECT_FALSE(infobind({}).succeeded);
}

TEST_F(DiagnosticsTest, WarningsFailOnlyUnderStrict) {
  write_file("a.h", "typedef short sample;\nint mix(sample* s);\nint compress(void);\n");
  const Outcome outcome = generate_with_rules(R"({"cppNames": "compres", "skip": true},
{"cppNames": "sample", "pointerTypes": "IntPointer"})");
  EXPECT_TRUE(outcome.succeeded);
  EXPECT_EQ(outcome.output, "A: 1 bound, 1 skipped, 1 rule unused\n");
  EXPECT_EQ(
      outcome.errors,
      "a.h:2:5: warning: 'mix' is skipped: the rule at p.json:3:1 gives 'sample*' the Java type "
      "IntPointer, which needs \"cast\": true\n"
      "p.json:2:14: warning: the rule for 'compres' matches nothing; did you mean 'compress'?\n");
  EXPECT_THAT(read_file("out/report.json"), HasSubstr(R"("name": "mix",
      "kind": "function",
      "file": "a.h",
      "line": 2,
      "column": 5,)"));
  const Outcome strict = infobind({"generate", "p.json", "-o", "strict", "--strict"});
  EXPECT_FALSE(strict.succeeded);
  EXPECT_THAT(strict.errors,
              testing::EndsWith("infobind: 2 warnings under --strict; nothing was written\n"));
}

TEST_F(DiagnosticsTest, RulesThatCannotWorkAreErrors) {
  write_file(
      "a.h",
      "#define NEXT(p) (p)->next\ntypedef int id;\nint* make(id* i);\nvoid release(int* p);\n");
  EXPECT_EQ(
      generate_with_rules(R"({"cppNames": "NEXT", "cppTypes": ["int", "int"]},
{"cppNames": "id", "pointerTypes": "IntPointr"},
{"cppNames": "make", "deleter": "relase"})")
          .errors,
      R"(p.json:2:1: error: the macro 'NEXT' does not compile with these cppTypes: member reference type 'int' is not a pointer
p.json:3:1: error: 'IntPointr' is not a Java type that a rule can use; did you mean 'IntPointer'?
p.json:4:1: error: the deleter 'relase' is not in the bound headers; did you mean 'release'?
infobind: 3 errors; nothing was written
)");
}

TEST_F(DiagnosticsTest, LifetimeRulesThatDoNotFitAreErrors) {
  write_file("a.h",
             "struct A; struct B;\nA* make();\nint open(A** a);\nvoid* raw();\nvoid b_free(B* b);\n"
             "void bind(A* a, B* b);\nvoid drop(A* a, int how);\n");
  EXPECT_EQ(
      generate_with_rules(R"({"cppNames": ["make", "open"], "deleter": "b_free"},
{"cppNames": "raw", "deleter": "delete[]"},
{"cppNames": "bind", "keeps": "c"},
{"cppNames": "drop", "frees": true})")
          .errors,
      R"(p.json:2:1: error: the deleter 'b_free' must take one pointer, to 'A' or to 'A*', but takes (B*)
p.json:3:1: error: the deleter 'delete[]' cannot free 'void*': it needs C++ and a complete type
p.json:4:1: error: 'bind(A*, B*)' has no parameter 'c' to keep; to mean one overload, write its signature
p.json:5:1: error: 'frees' needs a function of one parameter, which 'drop' is not
infobind: 4 errors; nothing was written
)");
  EXPECT_THAT(generate_with_rules(R"({"cppNames": "bind", "keepsEach": "b[a]"})").errors,
              testing::HasSubstr("'b[a]' in 'keepsEach' is not a parameter"));
}

TEST_F(DiagnosticsTest, WhatOnlyClangSeesIsReported) {
  write_file("a.h", "#ifdef __clang__\nstatic inline int clang_only(void) { return 1; }\n#endif\n");
  const bool glue_uses_clang = run({"c++", "--version"}).output.find("clang") != std::string::npos;
  if (glue_uses_clang) GTEST_SKIP() << "the glue's compiler is clang too";
  EXPECT_EQ(generate().output, "a.A: 0 bound, 1 skipped, 0 rules unused\n");
}

}  // namespace
}  // namespace infobind
