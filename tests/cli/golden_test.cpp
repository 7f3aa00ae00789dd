// Compares the model, the plan and the output of each folder in tests/golden with the files there.
// With INFOBIND_REFRESH_GOLDENS=1 in the environment, it writes those files instead.
#include <re2/re2.h>

#include <cstdlib>

#include "cli_fixture.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

const fs::path kGoldens = SOURCE_DIR "/tests/golden";

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

class GoldenTest : public CliTest {
 protected:
  // It also builds the output and calls it, so that no golden records code that does not work.
  static void check(const std::string& name, const std::string& call, const std::string& result) {
    const fs::path folder = kGoldens / name;
    fs::copy(folder / "preset.json", ".");
    fs::copy(folder / (name + ".h"), ".");
    const Outcome built = infobind({"build", "preset.json", "-o", "out", "--strict"});
    ASSERT_TRUE(built.succeeded) << built.errors;
    const Outcome called = evaluate(call);
    ASSERT_EQ(called.output, result) << called.errors;

    compare(folder / "model.txt", infobind({"dump", "model", "preset.json"}).output);
    compare(folder / "plan.txt", infobind({"dump", "plan", "preset.json"}).output);
    compare(folder / "output.txt", generated_sources());
  }

  // `explain` works from the plan, and must show the members that are really generated.
  static void check_outline(const std::string& name) {
    std::string explained = infobind({"explain", "preset.json", name}).output;
    explained = explained.substr(0, explained.find("\nLifetimes\n"));
    const std::vector<std::string> lines =
        split(trim(explained.substr(explained.rfind("\nJava\n") + 6)), '\n');
    EXPECT_GT(lines.size(), 2) << explained;
    const std::string java = without_spaces(read_file("out/java/golden/Lib.java"));
    for (const std::string& line : lines) {
      EXPECT_TRUE(java.find(without_spaces(line)) != std::string::npos) << line;
    }
  }

 private:
  // Without the support files, which are copies.
  static std::string generated_sources() {
    std::string text;
    for (const auto& [path, contents] : files_in("out")) {
      if (RE2::FullMatch(path, R"(report\.json|(java/.*|c|jni)/Lib.*)")) {
        text += "==> " + path + " <==\n" + contents + "\n";
      }
    }
    return text;
  }

  static void compare(const fs::path& golden, const std::string& actual) {
    if (std::getenv("INFOBIND_REFRESH_GOLDENS") != nullptr) write_file(golden, actual);
    EXPECT_EQ(read_file(golden), actual) << "If " << golden << " should change, run ./dev goldens";
  }
};

TEST_F(GoldenTest, Plain) {
  check(
      "plain",
      R"(golden.Lib.span_from(golden.Lib.atoi("40")).start() + golden.Lib.first_of(new float[] {2}))",
      "42.0");
  check_outline("Span");
  check_outline("visit_fn");
}

TEST_F(GoldenTest, Classes) {
  check("classes", "new golden.Lib.Pen() {{ setInk(new golden.Lib.Ink()); System.gc(); }}.shade()",
        "7");
  check_outline("Pen");
}

TEST_F(GoldenTest, Overrides) {
  check("overrides",
        "golden.Lib.shout(new golden.Lib.Listener() { public int heard(int v) { return "
        "-super.heard(v); } })",
        "-11");
}

TEST_F(GoldenTest, Standard) {
  check("standard",
        R"(golden.Lib.greet("row").getString() + golden.Lib.row_of(golden.Lib.book(5)).get())",
        "hello row5");
}

TEST_F(GoldenTest, Written) { check("written", "golden.Lib.level()", "3"); }

TEST(ArchitecturePage, QuotesTheGoldens) {
  std::string goldens;
  for (const char* file : {"classes.h", "model.txt", "plan.txt", "output.txt"}) {
    goldens += without_spaces(read_file(kGoldens / "classes" / file));
  }
  const std::string page = read_file(SOURCE_DIR "/docs/architecture.md");
  const size_t start = page.find("## One method");
  const std::string section = page.substr(start, page.find("\n## ", start) - start);

  size_t quotes = 0;
  std::string quote;
  for (re2::StringPiece rest(section); RE2::FindAndConsume(&rest, "(?s)```\\w*\n(.*?)```", &quote);
       ++quotes) {
    EXPECT_TRUE(goldens.find(without_spaces(quote)) != std::string::npos) << quote;
  }
  EXPECT_GE(quotes, 6);
}

}  // namespace
}  // namespace infobind
