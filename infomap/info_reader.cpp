#include "infomap/info_reader.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>

#include "infomap/for_each.h"
#include "infomap/java_syntax.h"
#include "infomap/json_object.h"
#include "infomap/kept_name.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// What the rule without names may set.
constexpr std::array kGlobalFields{"enumerate", "equality", "friendly", "javaText", "objectify"};

bool is_convention(std::string_view key) {
  bool found = false;
  for_each_convention([&](std::string_view convention, auto) { found |= key == convention; });
  return found;
}

bool is_cpp_type_text(std::string_view text) {
  constexpr std::string_view kPunctuation = " *&:<>,()[].";
  int depth = 0;
  for (const char c : text) {
    if (!is_word_char(c) && !contains(kPunctuation, c)) return false;
    if (c == '(' || c == '[') ++depth;
    if ((c == ')' || c == ']') && --depth < 0) return false;
  }
  return depth == 0 && !trim(text).empty();
}

class RuleReader {
 public:
  RuleReader(const JsonNode& node, Diagnostics& diagnostics)
      : node_(node), object_(node, "a rule", diagnostics), diagnostics_(diagnostics) {}

  Info read() {
    Info info;
    info.location = node_.location;
    info.cpp_names = object_.strings("cppNames").value_or(std::vector<Setting>{});
    for (const Setting& name : info.cpp_names) {
      if (trim(name.value).empty()) diagnostics_.error(name.location, "a C++ name is empty");
    }
    read("match", info.match);
    if (info.match || !info.cpp_names.empty()) {
      rule_name_ = "the rule for '" + (info.match ? *info.match : info.cpp_names[0].value) + "'";
    }
    for_each_field([&](std::string_view key, auto field) { read(key, info.*field); });
    object_.reject_other_keys();

    for (const Setting& name : info.cpp_names) {
      if (info.exception && !is_cpp_type_text(name.value)) {
        diagnostics_.error(
            name.location,
            fmt::format("'exception' needs a C++ type, and '{}' is none", name.value));
      }
    }
    if (info.match && !info.cpp_names.empty()) {
      diagnostics_.error(node_.location, "a rule has either 'cppNames' or 'match', not both");
    }
    if (info.match) reject_unless_named({"define", "cppText", "exception", "linePatterns"});
    if (node_.find("cppNames") == nullptr && node_.find("match") == nullptr) {
      check_global(info);
    } else {
      reject_conventions();
    }
    return info;
  }

 private:
  void read(std::string_view key, Info::Flag& flag) { flag = object_.boolean(key); }

  void read(std::string_view key, Info::Text& text) {
    if (const auto setting = object_.string(key)) {
      check(key, *setting);
      text = setting->value;
    }
  }

  void read(std::string_view key, Info::List& list) {
    const auto settings = object_.strings(key);
    if (!settings) return;
    list.emplace();
    for (const Setting& setting : *settings) {
      check(key, setting);
      list->push_back(setting.value);
    }
  }

  void check(std::string_view key, const Setting& setting) {
    const auto require = [&](bool valid, std::string_view what) {
      if (valid) return;
      diagnostics_.error(setting.location,
                         fmt::format("'{}' in '{}' is not {}", setting.value, key, what));
    };
    if (key == "match" || key == "linePatterns") {
      const RE2 pattern(setting.value, RE2::Quiet);
      require(pattern.ok(), "a regular expression: " + pattern.error());
    } else if (key == "base" || key == "exception") {
      require(is_java_qualified_name(setting.value), "a Java class name");
    } else if (key == "javaNames") {
      require(is_java_identifier(setting.value), "a Java identifier");
    } else if (key == "keeps") {
      require(parse_kept_name(setting.value).has_value(),
              "a parameter, such as 'texture', '#2' or 'texture[slot]'");
    } else if (key == "keepsEach" || key == "resultKeeps") {
      const auto kept = parse_kept_name(setting.value);
      require(kept && kept->index.empty(), "a parameter, such as 'texture' or '#2'");
    } else if (key == "cppTypes") {
      require(is_cpp_type_text(setting.value), "a C++ type");
    } else if (key == "annotations" || key == "valueTypes" || key == "pointerTypes") {
      const auto parsed = parse_annotated_type(setting.value);
      const bool wants_type = key != "annotations";
      require(parsed && parsed->type.empty() != wants_type,
              wants_type ? "a Java type" : "a Java annotation");
      if (parsed) check_annotations(*parsed, setting.location);
    }
  }

  void check_annotations(const AnnotatedType& parsed, const Location& location) {
    for (const Annotation& annotation : parsed.annotations) {
      if (const AnnotationRole role = role_of(annotation);
          role == AnnotationRole::Unsupported || role == AnnotationRole::ForWrittenJava) {
        diagnostics_.error(location,
                           fmt::format("in {}: @{} is not supported", rule_name_, annotation.name));
      }
    }
  }

  void check_global(const Info& info) {
    for_each_field([&](std::string_view key, auto field) {
      if ((info.*field).has_value() && !contains(kGlobalFields, key) && !is_convention(key) &&
          !has_unknown_key()) {
        diagnostics_.error(node_.find(key)->key_location,
                           fmt::format("'{}' needs 'cppNames' or 'match'", key));
      }
    });
  }

  void reject_conventions() {
    for_each_convention([&](std::string_view key, auto) {
      if (const JsonNode* member = node_.find(key)) {
        diagnostics_.error(
            member->key_location,
            fmt::format("'{}' is about the whole binding; set it in a rule with no key", key));
      }
    });
  }

  // A misspelt "cppNames" has its own error, and should not cause a second.
  bool has_unknown_key() const {
    size_t known = 0;
    for_each_field([&](std::string_view key, auto) { known += node_.find(key) != nullptr; });
    return known != node_.children.size();
  }

  void reject_unless_named(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
      if (const JsonNode* member = node_.find(key)) {
        diagnostics_.error(
            member->key_location,
            fmt::format("'{}' needs 'cppNames'; it does not work with 'match'", key));
      }
    }
  }

  const JsonNode& node_;
  JsonObject object_;
  Diagnostics& diagnostics_;
  std::string rule_name_ = "the global rule";
};

}  // namespace

std::vector<Info> read_rules(const JsonNode& rules, Diagnostics& diagnostics) {
  std::vector<Info> infos;
  for (const JsonNode& node : expand_for_each(rules, diagnostics)) {
    Diagnostics problems;
    Info info = RuleReader(node, problems).read();
    if (!problems.has_errors()) infos.push_back(std::move(info));
    for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
  }
  return infos;
}

}  // namespace infobind
