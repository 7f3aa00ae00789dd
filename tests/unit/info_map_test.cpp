#include "infomap/info_map.h"

#include <gmock/gmock.h>

#include "infomap/rule_key.h"

namespace infobind {
namespace {

Info rule_for(const std::string& name, unsigned line) {
  Info rule;
  rule.location = {"p.json", line, 1};
  rule.cpp_names = {{name, rule.location}};
  return rule;
}

TEST(RuleKeyTest, SpellingsOfOneThingAreEqual) {
  for (const auto& [a, b] : std::vector<std::pair<std::string, std::string>>{
           {"M<int, V<int> >", "M<int,V<int>>"},
           {"f(char const *, long unsigned int)", "f(const char*,unsigned long)"},
           {"struct ::a::b", "struct::a::b"},
           {"struct point", "point"},
           {"unsigned", "unsigned int"},
           {"signed short int", "short"},
           {"defined( A ) && B", "defined(A)&&B"}}) {
    EXPECT_EQ(normalize_key(a), normalize_key(b));
  }
  EXPECT_NE(normalize_key("signed char"), normalize_key("char"));
  EXPECT_NE(normalize_key("long"), normalize_key("long long"));
  EXPECT_NE(normalize_key("char* const"), normalize_key("const char*"));
}

TEST(InfoMapTest, TheFirstExactRuleWinsWholeAndPatternsFillTheRest) {
  InfoMap map;
  Info first = rule_for("f", 1);
  first.skip = false;
  Info second = rule_for("f", 2);
  second.cast = true;
  Info pattern;
  pattern.match = "f|g";
  pattern.skip = pattern.critical = true;
  for (const Info& rule : {pattern, first, second}) map.put(rule);

  const Info& found = map.find({"f(int)", "f"}, {"f"});
  EXPECT_EQ(found.skip, false);
  EXPECT_EQ(found.cast, std::nullopt);
  EXPECT_EQ(found.critical, true);
  EXPECT_EQ(map.find({"fg"}, {"fg"}).skip, std::nullopt);
}

TEST(InfoMapTest, UnusedAndHiddenRulesAreListed) {
  InfoMap map;
  map.put(rule_for("deflate", 1));
  map.put(rule_for("deflate", 2));
  map.put(rule_for("inflat", 3));
  map.put(rule_for("inherited", 4), InfoMap::Origin::Elsewhere);
  map.find({"deflate"});
  map.find({"inflate"});
  std::vector<std::string> messages;
  for (const InfoMap::Unused& unused : map.unused()) messages.push_back(unused.message);
  EXPECT_THAT(messages, testing::ElementsAre(
                            "the rule for 'deflate' is hidden by the one at p.json:1:1",
                            "the rule for 'inflat' matches nothing; did you mean 'inflate'?"));
}

}  // namespace
}  // namespace infobind
