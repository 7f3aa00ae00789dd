#include "infomap/preset.h"

#include <gmock/gmock.h>

#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/json_node.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using testing::ElementsAre;

std::vector<std::string> values_of(const std::vector<Setting>& settings) {
  std::vector<std::string> values;
  values.reserve(settings.size());
  for (const Setting& setting : settings) values.push_back(setting.value);
  return values;
}

class PresetTest : public testing::Test {
 protected:
  // Loads the text as p.json, and keeps the messages without their folder.
  std::optional<Preset> load(const std::string& text) {
    write_file(folder / "p.json", text);
    Diagnostics diagnostics;
    auto preset = load_preset(folder / "p.json", "linux-x86_64", diagnostics);
    messages.clear();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
      messages.push_back(replace_all(to_string(diagnostic), folder / "", ""));
    }
    return preset;
  }

  std::vector<Info> load_rules(const std::string& rules) {
    return load("{\"target\": \"A\", \"platform\": {\"include\": \"a.h\"}, \"rules\": [\n" + rules +
                "]}")
        ->rules;
  }

  ScratchFolder folder;
  std::vector<std::string> messages;
};

TEST_F(PresetTest, PlacesSurviveCommentsNumbersAndAccents) {
  load("{/* é */ \"version\": 1, // note\n  \"target\" : /* é */ 3}");
  EXPECT_THAT(messages, ElementsAre("p.json:2:22: error: 'target' must be a string, not a number"));
}

TEST_F(PresetTest, MalformedJsonNamesItsPlace) {
  load("{\"target\": \"A\",\n  \"rules\": [1,]}");
  EXPECT_THAT(
      messages,
      ElementsAre(
          "p.json:2:15: error: malformed JSON: unexpected ']'; expected '[', '{', or a literal"));
  load("{\"target\": \"A\"\n \"rules\": []}");
  EXPECT_THAT(
      messages,
      ElementsAre("p.json:2:2: error: malformed JSON: unexpected string literal; expected '}'"));
  load("");
  EXPECT_THAT(messages, ElementsAre("p.json:1:1: error: malformed JSON: unexpected end of input; "
                                    "expected '[', '{', or a literal"));
  load(std::string("\xFF\xFE{\0}\0", 6));
  EXPECT_THAT(messages, ElementsAre("p.json:1:1: error: the file has NUL bytes; save it as UTF-8"));
}

TEST_F(PresetTest, DeepNestingIsRefused) {
  load(std::string(1'000'000, '['));
  EXPECT_THAT(messages, ElementsAre("p.json:1:65: error: JSON is nested more than 64 levels deep"));
}

TEST_F(PresetTest, RequiredKeysAndVersionsAreChecked) {
  load("{}");
  EXPECT_THAT(
      messages,
      ElementsAre("p.json:1:1: error: the preset needs a 'target', such as \"org.example.Lib\"",
                  "p.json:1:1: error: the preset needs 'platform.include', its list of headers"));
  load(R"({"version": 2, "target": "A", "target": "B"})");
  EXPECT_THAT(messages,
              ElementsAre("p.json:1:13: error: this Infobind reads presets of version 1, not 2",
                          "p.json:1:31: error: the key 'target' appears twice in the preset"));
}

TEST_F(PresetTest, EveryBadRuleIsReported) {
  EXPECT_EQ(load_rules(R"({"cppName": "a", "skip": true},
{"cppNames": "a", "annotations": "@Raw"},
{"skip": true},
{"match": "(", "base": "a b"},
{"cppNames": "a", "valueTypes": "@AsUtf16   String", "javaNames": "class"},
{"cppNames": "a", "annotations": "@A } class B {", "cppTypes": "int; int"},
{"cppNames": "fine"})")
                .size(),
            1);
  EXPECT_THAT(
      messages,
      ElementsAre("p.json:2:2: error: unknown key 'cppName' in a rule; did you mean 'cppNames'?",
                  "p.json:3:34: error: in the rule for 'a': @Raw is not supported",
                  "p.json:4:2: error: 'skip' needs 'cppNames' or 'match'",
                  "p.json:5:11: error: '(' in 'match' is not a regular expression: missing ): (",
                  "p.json:5:24: error: 'a b' in 'base' is not a Java class name",
                  "p.json:6:67: error: 'class' in 'javaNames' is not a Java identifier",
                  "p.json:6:33: error: in the rule for 'a': @AsUtf16 is not supported",
                  "p.json:7:34: error: '@A } class B {' in 'annotations' is not a Java annotation",
                  "p.json:7:64: error: 'int; int' in 'cppTypes' is not a C++ type"));
}

TEST_F(PresetTest, AnEmptyListDiffersFromAnUnsetOne) {
  const Info rule = load_rules(R"({"cppNames": "API", "cppTypes": [], "define": false})").at(0);
  EXPECT_EQ(rule.cpp_types, std::vector<std::string>{});
  EXPECT_EQ(rule.annotations, std::nullopt);
  EXPECT_EQ(rule.define, false);
}

TEST_F(PresetTest, ForEachMakesEveryCombination) {
  std::vector<std::string> made;
  for (const Info& rule : load_rules(R"(
      {"forEach": {"class": ["A", "B"], "type": [{"cpp": "float", "java": "Float"}, {"cpp": "half", "java": "Half"}]},
       "rules": [{"cppNames": "${class}<${type.cpp}>", "pointerTypes": "${type.java}${class}"}]})")) {
    made.push_back(rule.cpp_names.at(0).value + " " + rule.pointer_types->at(0));
  }
  EXPECT_THAT(made,
              ElementsAre("A<float> FloatA", "A<half> HalfA", "B<float> FloatB", "B<half> HalfB"));
}

TEST_F(PresetTest, ForEachMistakesAreReportedOnce) {
  load_rules(R"({"forEach": {"name": ["a", "b"]}, "rules": [{"cppNames": "x${nmae}"}]})");
  EXPECT_THAT(
      messages,
      ElementsAre("p.json:2:58: error: unknown forEach variable 'nmae'; did you mean 'name'?"));

  std::vector<std::string> variables(40);
  for (size_t i = 0; i < variables.size(); ++i)
    variables[i] = "\"v" + std::to_string(i) + R"(": ["a", "b"])";
  load_rules("{\"forEach\": {" + join(variables, ",") + "}, \"rules\": []}");
  EXPECT_THAT(messages, ElementsAre("p.json:1:58: error: there are more than 200000 rules"));
}

TEST_F(PresetTest, AMatchingPlatformReplacesFields) {
  const auto preset =
      load(R"({"target": "A", "platform": {"include": "a.h", "link": "a", "define": "N 1 + 2"},
      "platforms": {"linux": {"link": "b"}, "linux-arm64": {"link": "c"}, "windows": {"link": "d"}}})");
  EXPECT_THAT(values_of(preset->platform.link), ElementsAre("b"));
  EXPECT_THAT(values_of(preset->platform.define), ElementsAre("N=1 + 2"));
}

TEST_F(PresetTest, InheritedListsAccumulateWithTheirOwnFolders) {
  write_file(folder / "sub/base.json", R"({"platform": {"include": "base.h", "linkpath": "lib"}})");
  const auto preset =
      load(R"({"inherit": "sub/base.json", "target": "A", "platform": {"include": "a.h"}})");
  EXPECT_THAT(values_of(preset->platform.include), ElementsAre("base.h", "a.h"));
  EXPECT_THAT(values_of(preset->platform.linkpath), ElementsAre(folder / "sub/lib"));
  EXPECT_THAT(values_of(preset->platform.includepath),
              ElementsAre(folder.path().string(), folder / "sub"));
}

TEST_F(PresetTest, InheritanceErrorsNameTheirPlace) {
  write_file(folder / "q.json", R"({"inherit": ["absent.json", "p.json"]})");
  load(R"({"inherit": "q.json"})");
  EXPECT_THAT(
      messages,
      ElementsAre("q.json:1:29: error: presets inherit in a cycle: p.json -> q.json -> p.json",
                  "q.json:1:14: error: cannot read 'absent.json': No such file or directory"));
}

TEST(SchemaTest, ListsExactlyTheFieldsOfARule) {
  Diagnostics diagnostics;
  const auto schema =
      parse_json(read_file(SOURCE_DIR "/infomap/preset.schema.json"), "schema", diagnostics);
  std::vector<std::string> listed;
  for (const JsonNode& field : schema->find("$defs")->find("rule")->find("properties")->children) {
    listed.push_back(field.key);
  }
  std::vector<std::string> fields{"cppNames", "match"};
  for_each_field([&](const char* key, auto) { fields.emplace_back(key); });
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(fields));
}

}  // namespace
}  // namespace infobind
