#include <fmt/core.h>

#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;

// Declarations that strain a limit of Java or of the glue.
class LimitsTest : public CliTest {
 protected:
  static std::string repeated(const std::string& pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
    return text;
  }

  static Outcome build(const std::string& header, const std::string& rules = "") {
    write_file("a.h", header);
    write_file("a.json",
               R"({"target": "a.A", "platform": {"include": "a.h"}, "rules": [)" + rules + "]}");
    const Outcome built = infobind({"build", "a.json", "-o", "out"});
    EXPECT_TRUE(built.succeeded) << built.errors;
    return built;
  }
};

TEST_F(LimitsTest, SixThousandFieldsAreBound) {
  build("struct Wide {" + repeated("int f{};", 6000) + "};");
  EXPECT_EQ(evaluate("new a.A.Wide().f0(1).f5999(7).f5999()").output, "7");
}

TEST_F(LimitsTest, TooManyEnumeratedConstantsBecomeNumbers) {
  const Outcome built = build("enum Big {" + repeated("B{},", 4000) + "}; enum Fits {" +
                                  repeated("F{0} = 100000 + {0},", 3445) + "};",
                              R"({"enumerate": true})");
  EXPECT_THAT(built.errors, HasSubstr("'Big' has more than the 3445 constants"));
  EXPECT_EQ(evaluate("a.A.B3999 + a.A.Fits.F3444.value").output, "107443");
}

TEST_F(LimitsTest, FiveHundredVirtualMethodsCanBeOverridden) {
  build("struct Many { virtual ~Many() {} " +
            repeated("virtual int m{}(const char*) {{ return 0; }}", 500) +
            "}; inline int last(Many& many) { return many.m499(\"abc\"); }",
        R"({"cppNames": "Many", "virtualize": true})");
  EXPECT_EQ(
      evaluate("a.A.last(new a.A.Many() { public int m499(String s) { return s.length(); } })")
          .output,
      "3");
}

TEST_F(LimitsTest, OddNamesAreBound) {
  const std::string long_name(300, 'L');
  build("struct Calls { void (*call)(" + repeated("double* a{},", 17) + "double* last); };\n" +
        "struct " + long_name + " { struct " + long_name + "In { int x; } in; };\n" +
        "static inline " + long_name + " make() { return {{4}}; }\n" +
        "static inline int f\U0001D400() { return 1; }\n"
        "static inline int a·b() { return 2; }\n"
        "static int g = 3;\n#define yield (&g)\n");
  EXPECT_EQ(
      evaluate(
          R"("" + a.A.f\ud835\udc00() + a.A.a_b() + a.A.yield.get() + a.A.make().in().x() + new a.A.Calls().call())")
          .output,
      "1234null");
}

TEST_F(LimitsTest, AHeaderMayDefineTheFixedWidthTypes) {
  build(
      "typedef unsigned long long uint64_t;\ntypedef long long int64_t;\n"
      "static inline uint64_t wide(int64_t n) { return n + 1; }");
  EXPECT_EQ(evaluate("a.A.wide(1L << 40)").output, "1099511627777");
}

}  // namespace
}  // namespace infobind
