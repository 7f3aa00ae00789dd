// Declarations that are easy to misread.
#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;

class DeclarationsTest : public CliTest {
 protected:
  static void build(const Command& more = {}) {
    const Outcome built = infobind(Command{"build", "a.h", "--target", "a.A", "-o", "out"} + more);
    ASSERT_TRUE(built.succeeded) << built.errors;
  }
};

TEST_F(DeclarationsTest, AKeyWithoutConstKeepsNamesThatHaveThatWord) {
  write_file("a.h",
             "typedef int constraint; typedef int my_const;\n"
             "int f(const int*, constraint, my_const* const);\n");
  write_file("p.json", R"x({"target": "A", "platform": {"include": "a.h"},
      "rules": [{"cppNames": "f(int*, constraint, my_const*)", "javaNames": "solve"}]})x");
  EXPECT_EQ(infobind({"generate", "p.json", "-o", "out", "--strict"}).errors, "");
  EXPECT_THAT(read_file("out/java/A.java"), HasSubstr("int solve(IntPointer"));
}

TEST_F(DeclarationsTest, NonnullCountsTheReceiver) {
  write_file("a.h", R"(struct S {
      __attribute__((nonnull(2))) S(const char* needed, const char* spare) {}
      __attribute__((nonnull(2))) int own(const char* needed, const char* spare) { return 1; }
      __attribute__((nonnull(1))) static int shared(const char* needed, const char* spare) { return 2; }
    };)");
  build();
  EXPECT_EQ(evaluate(R"(new a.A.S("", null).own("", null) + a.A.S.shared("", null))").output, "3");
  for (const char* call : {R"(new a.A.S(null, ""))", R"(new a.A.S("", "").own(null, ""))",
                           R"(a.A.S.shared(null, ""))"}) {
    EXPECT_THAT(evaluate(call).errors, testing::ContainsRegex("NullPointerException: [^\n]*needed"))
        << call;
  }
}

TEST_F(DeclarationsTest, AClassInAnInlineNamespaceFindsItsVtable) {
  write_file("a.h", R"(
      inline namespace v1 { struct Shape { Shape() {} virtual int sides(); }; }
      extern "C++" { struct Plain { Plain() {} virtual int sides(); }; })");
  compile_library("lib/libshapes.so", R"(#include "../a.h"
      int Shape::sides() { return 3; }
      int Plain::sides() { return 4; })",
                  {"-lstdc++"}, "c++");
  build({"--link", "shapes", "-L", "lib"});
  EXPECT_EQ(evaluate("new a.A.Shape().sides() + new a.A.Plain().sides()").output, "7");
}

TEST_F(DeclarationsTest, AToolThatCannotReadALibraryIsAnError) {
  write_file("a.h", "int one(void);\n");
  compile_library("lib/libone.so", "int one(void) { return 1; }");
  for (const std::string variable : {"NM", "OBJDUMP"}) {
    const Outcome outcome = run({"env", variable + "=false", INFOBIND, "generate", "a.h",
                                 "--target", "A", "--link", "one", "-L", "lib", "-o", "out"});
    EXPECT_FALSE(outcome.succeeded);
    EXPECT_THAT(outcome.errors, testing::ContainsRegex("error: 'false' cannot read '.*libone.so'"))
        << variable;
  }
}

}  // namespace
}  // namespace infobind
