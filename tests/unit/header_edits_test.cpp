#include "generator/parse/header_edits.h"

#include <gmock/gmock.h>

namespace infobind {
namespace {

TEST(HeaderEditsTest, RewritesDirectivesWithoutMovingALine) {
  const HeaderEdits edits{{{"A > 1 && defined(B)", true}, {"OFF", false}, {"ABSENT", true}},
                          {{"N", "#define N 2\nint x;"}}};
  std::set<std::string> used;
  EXPECT_EQ(apply_edits("#if A>1 && \\\r\n  defined( B ) /* open\n*/\n # define OFF 1\n#define N 1 "
                        "// one\n#if A > 1\n",
                        edits, used),
            "#if 1 \n/* open\n*/\n \n#define N 2 // one\n#if A > 1\n");
  EXPECT_THAT(used, testing::ElementsAre("A > 1 && defined(B)", "N", "OFF"));
}

}  // namespace
}  // namespace infobind
