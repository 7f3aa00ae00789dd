#include "infomap/rule_key.h"

#include <gmock/gmock.h>

namespace infobind {
namespace {

using testing::ElementsAre;

TEST(RuleKey, AnInstanceIsTakenApart) {
  const std::string key = "a::Box<std::pair<int, int>>::operator<<<long>(const Box<int>&)";
  EXPECT_EQ(without_template_arguments(key), "a::Box::operator<<(const Box&)");
  EXPECT_EQ(scope_of(without_parameters(key)), "a::Box<std::pair<int, int>>");
  EXPECT_EQ(template_arguments_of(without_parameters(key)), "<long>");
  EXPECT_EQ(instances_in(key).size(), 2);
  EXPECT_THAT(instances_in("a::operator/=<long>"), ElementsAre("a::operator/=<long>"));
  EXPECT_THAT(split_template_arguments("<int (int, int), b<c, d>>"),
              ElementsAre("int (int, int)", "b<c, d>"));
}

TEST(RuleKey, WhatCouldBeOtherCodeIsNoInstance) {
  for (const char* key :
       {"A < 3", "a; b<int>", "a<int; {>", "a<(>", "/* a<b>", "a // b<c>", "*/ a<b>"}) {
    EXPECT_THAT(instances_in(key), ElementsAre()) << key;
  }
}

}  // namespace
}  // namespace infobind
