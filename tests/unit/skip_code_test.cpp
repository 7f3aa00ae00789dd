#include "generator/report/skip_code.h"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "infomap/files.h"

namespace infobind {
namespace {

TEST(SkipCodes, EachHasOneRowAndIsInTheManual) {
  const std::string manual = read_file(SOURCE_DIR "/docs/report.md");
  std::set<std::string_view> words;
  for (const SkipKind& kind : skip_catalogue()) {
    EXPECT_EQ(static_cast<size_t>(kind.code), words.size()) << kind.word;
    EXPECT_TRUE(words.insert(kind.word).second) << kind.word;
    EXPECT_NE(manual.find("| `" + std::string(kind.word) + "` |"), std::string::npos) << kind.word;
  }
}

}  // namespace
}  // namespace infobind
