#include "cli_fixture.h"

namespace infobind {
namespace {

using testing::HasSubstr;
using testing::Not;

class ConventionsTest : public CliTest {
 protected:
  static Outcome generate_preset(const std::string& inherit, const std::string& rules) {
    write_file("p.json", R"({"target": "a.A", "platform": {"include": "a.h"}, "inherit": [)" +
                             inherit + R"(], "rules": [)" + rules + "]}");
    return infobind({"generate", "p.json", "-o", "out"});
  }
};

TEST_F(ConventionsTest, APresetTurnsOneOff) {
  write_file("a.h", "static inline const char* echo(const char* s, int** p) { return s; }\n");
  ASSERT_TRUE(generate_preset(R"("<javacpp>")", R"({"resultForms": false})").succeeded);
  EXPECT_THAT(read_file("out/java/a/A.java"), HasSubstr("BytePointer echo(String s, int[] p)"));
  EXPECT_THAT(read_file("out/java/a/A.java"), Not(HasSubstr("String echo(")));
}

TEST_F(ConventionsTest, MistakesAreNamed) {
  write_file("a.h", "int f();\n");
  const Outcome outcome = generate_preset(R"("<swig>")", R"({"cppNames": "f", "outArrays": true})");
  EXPECT_THAT(outcome.errors, HasSubstr("'<swig>' is no built-in preset"));
  EXPECT_THAT(outcome.errors, HasSubstr("'outArrays' is about the whole binding"));
}

TEST_F(ConventionsTest, ATypeRuleOnAMacroIsNotIgnored) {
  write_file("a.h", "#define FLAG int\nstatic inline FLAG f() { return 1; }\n");
  EXPECT_THAT(generate_preset("", R"({"cppNames": "FLAG", "valueTypes": "boolean"})").errors,
              HasSubstr("its Java types apply only where the global rule sets 'macroTypes'"));
}

TEST_F(ConventionsTest, AVirtualThatCouldNotWorkIsRefused) {
  write_file("a.h", "struct V { virtual ~V() {} virtual int f() { return 1; } };\n");
  const Outcome outcome = generate_preset("", R"({"javaText": "@Virtual native int f();"})");
  EXPECT_FALSE(outcome.succeeded);
  EXPECT_THAT(outcome.errors, HasSubstr("C++ would never call an override of this method"));
}

TEST_F(ConventionsTest, TheGlobalRuleMaySetEquality) {
  write_file("a.h",
             "struct S { int x; bool operator==(const S& s) const { return x == s.x; } };\n");
  ASSERT_TRUE(generate_preset("", R"({"equality": true})").succeeded);
  EXPECT_THAT(read_file("out/java/a/A.java"), HasSubstr("public int hashCode()"));
}

}  // namespace
}  // namespace infobind
