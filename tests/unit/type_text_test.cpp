#include "generator/model/type_text.h"

#include <gtest/gtest.h>

#include "infomap/rule_key.h"

namespace infobind {
namespace {

TEST(TypeText, PointersReferencesAndConstSurroundAName) {
  const TypePtr type = read_type_text(" std::map<int*, const char*> const * &");
  ASSERT_EQ(type->kind, Type::Kind::Reference);
  ASSERT_EQ(type->inner->kind, Type::Kind::Pointer);
  EXPECT_TRUE(type->inner->inner->is_const);
  EXPECT_EQ(type->inner->inner->spelling, "std::map<int*, const char*>");
  EXPECT_TRUE(read_type_text("Foo&&")->is_rvalue);
}

TEST(TypeText, ItIsSpelledBackAsTheSameType) {
  for (const char* text :
       {"const char* const*", "constraint", "my_const*", "const char* (*)(int)", "const"}) {
    EXPECT_EQ(spell(*read_type_text(text)), text);
  }
  EXPECT_FALSE(read_type_text("const char* (*)(int)")->is_const);
}

TEST(RuleKey, OnlyTheWordConstIsLeftOut) {
  EXPECT_EQ(without_const("(const int*, constraint, my_const *, char* const*, V<const T>)"),
            "(int*, constraint, my_const *, char**, V<T>)");
}

}  // namespace
}  // namespace infobind
