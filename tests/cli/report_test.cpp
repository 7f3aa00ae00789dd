#include <nlohmann/json.hpp>

#include "cli_fixture.h"

namespace infobind {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

class ReportTest : public CliTest {
 protected:
  // Under --strict, since none of these may turn into a warning.
  static json skipped_in(const std::string& header, const std::string& rules = "",
                         const Command& more = {"--strict"}) {
    write_file("a.h", header);
    write_file(
        "p.json",
        "{\"target\": \"A\", \"platform\": {\"include\": \"a.h\"}, \"rules\": [\n" + rules + "]}");
    const Outcome outcome = infobind(Command{"generate", "p.json", "-o", "out"} + more);
    EXPECT_TRUE(outcome.succeeded) << outcome.errors;
    return json::parse(read_file("out/report.json")).at("skipped");
  }

  static std::vector<std::string> lines_of(const json& entries) {
    std::vector<std::string> lines;
    for (const json& entry : entries) {
      lines.push_back(entry.value("kind", "") + " " + entry.value("name", "") + ": " +
                      entry.value("code", ""));
    }
    return lines;
  }
};

TEST_F(ReportTest, EachSkipHasACodeAndARemedyIfARuleHelps) {
  const json skipped = skipped_in(
      "#define SUM(a, b) a + b\ntemplate <class T, int N, template <class, class> class C> struct "
      "Box {};\n"
      "typedef short sample; int mix(sample*);\n__int128 wide();\n",
      R"({"cppNames": "sample", "pointerTypes": "IntPointer"})", {});
  ASSERT_THAT(lines_of(skipped),
              ElementsAre("macro SUM: function-like-macro", "template Box: template",
                          "function mix: needs-cast", "function wide: unsupported-type"));
  EXPECT_EQ(skipped[0]["remedy"]["rule"],
            R"({"cppNames": "SUM", "cppTypes": ["int", "int", "int"]})"_json);
  EXPECT_EQ(skipped[1]["remedy"]["rule"],
            R"({"cppNames": "Box<int, int, int>", "define": true})"_json);
  EXPECT_EQ(
      skipped[2]["remedy"],
      R"({"rule": {"cast": true}, "amends": {"file": "p.json", "line": 2, "column": 1}})"_json);
  EXPECT_FALSE(skipped[3].contains("remedy"));
}

TEST_F(ReportTest, ContainersReportTheMethodsThatTheyLack) {
  EXPECT_THAT(lines_of(skipped_in(R"(
      #include <functional>
      #include <variant>
      #include <vector>
      struct Key { explicit Key(int); };
      void use(std::vector<Key>&, std::variant<int, unsigned>&, std::function<void(__int128)>&);)")),
              IsSupersetOf({"generated std::vector<Key>::resize: glue-does-not-compile",
                            "generated std::vector<Key>::vector: glue-does-not-compile",
                            "generated std::variant<int, unsigned int>::put: name-clash",
                            "generated std::function<void (__int128)>::call: unsupported-type"}));
}

TEST_F(ReportTest, ClassesReportTheMembersThatTheyLack) {
  EXPECT_THAT(
      lines_of(
          skipped_in(R"(
      #include <mutex>
      typedef struct point { int x; } Point; typedef point Spot;
      struct Locked { std::mutex guard; };
      struct Single { Single() {} void* operator new[](decltype(sizeof 0)) = delete; };
      struct Pinned { ~Pinned() {} void operator delete(void*) = delete; };
      struct Bare { int b; }; struct Over : virtual Bare {};
      struct Opened { Opened(void* file, int mode = 0) {} };
      struct Pure { Pure(int) {} };
      struct Hears { virtual ~Hears() {} virtual void wide(__int128) {} virtual void low(int) {} };
      struct Heir : Hears {};)",
                     R"({"cppNames": "Spot", "skip": true}, {"cppNames": "Pure", "purify": true},
         {"cppNames": "Heir", "virtualize": true})")),
      IsSupersetOf({"typedef Spot: skipped-by-rule", "setter Locked::guard: unsupported-type",
                    "generated Single::new[]: glue-does-not-compile",
                    "generated Pinned::delete: glue-does-not-compile",
                    "downcast Bare to Over: glue-does-not-compile",
                    "overload Opened::Opened(void*): reserved-signature",
                    "constructor Pure::Pure: skipped-by-rule",
                    "override Hears::wide: unsupported-type"}));
}

TEST_F(ReportTest, CheckGroupsByCode) {
  write_file("a.h", "__int128 a();\n__float128 b();\n");
  EXPECT_THAT(infobind({"check", "a.h"}).output,
              HasSubstr("2 skipped: one of its types cannot cross\n  a.h:1:10: a: the type"));
}

TEST_F(ReportTest, CheckSuggestsOneMatchForManyRules) {
  std::string header = "#define BIT_COUNT 8\n#define SAME(x) x + sizeof(x)\n";
  for (const char letter : std::string("ABCDE"))
    header += std::string("#define BIT_AT_") + letter + "(x) ((x) & 1)\n";
  write_file("a.h", header);
  const std::string rule = R"({"match": "BIT_AT_.*|SAME", "cppTypes": ["int", "int"]})";
  EXPECT_THAT(infobind({"check", "a.h"}).output, HasSubstr("  For 6 of these:\n    " + rule));
  write_file("p.json",
             R"({"target": "a.A", "platform": {"include": "a.h"}, "rules": [)" + rule + "]}");
  EXPECT_THAT(infobind({"check", "p.json"}).output, HasSubstr("7 bound, 0 skipped"));
}

}  // namespace
}  // namespace infobind
