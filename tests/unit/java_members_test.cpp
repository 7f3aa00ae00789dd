#include "infomap/java_members.h"

#include <gmock/gmock.h>

#include "infomap/rule_key.h"

namespace infobind {
namespace {

using testing::ElementsAre;
using Kind = WrittenMember::Kind;

TEST(JavaMembers, OnlyNativesAreTakenApart) {
  const auto members = parse_java_members(R"(import a.B;
    /** native; */ static final String[] NAMES = {"native }", "b"};
    public @Cast({"char*", "a\"b"}) native int f(@ByRef final Foo foo, int... rest) throws E;
    @Name("x") @Deprecated void g() { if (true) { h(';'); } })");
  ASSERT_EQ(members.size(), 4);
  EXPECT_EQ(members[0].kind, Kind::Import);
  EXPECT_EQ(members[1].text, R"(/** native; */ static final String[] NAMES = {"native }", "b"};)");
  EXPECT_EQ(members[2].kind, Kind::Native);
  EXPECT_THAT(members[2].type.find("Cast")->strings, ElementsAre("char*", "a\"b"));
  EXPECT_EQ(members[2].parameters.at(1).type.type, "int[]");
  EXPECT_EQ(members[2].throws_clause, " throws E");
  EXPECT_EQ(members[3].text, "@Deprecated void g() { if (true) { h(';'); } }");
}

TEST(JavaMembers, UnfinishedTextIsRefused) {
  for (const char* text :
       {"int x", "void f() {", "} class B {", "/* a", "String s = \"a;", "native int;",
        "native int f(int);", "native int f(,);", "native;", "@"}) {
    EXPECT_THROW(parse_java_members(text), JavaSyntaxError) << text;
  }
}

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
