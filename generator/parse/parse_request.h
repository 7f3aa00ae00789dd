#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/model/model.h"

namespace infobind {

// What rules change for the parser alone.
struct HeaderEdits {
  // A macro name or the text of an #if, and its truth.
  std::map<std::string, bool> conditions;
  // A macro name, and the #define that replaces its own.
  std::map<std::string, std::string> definitions;
};

struct ParseRequest {
  const Target* target = kTargets.data();
  // Names for #include, with the places that list them.
  std::vector<Setting> headers;
  // The paths of listed headers that those include.
  std::vector<std::string> reached_headers;
  // -I and -D flags, as the glue's compiler gets them, and those that choose the target.
  std::vector<std::string> flags;
  // Empty to read the headers as C alone.
  std::string cpp_standard = "gnu++17";
  std::string c_standard = "gnu17";
  bool follow = true;
  size_t most_instances = 1000;
  // The identities of the headers that parent presets bind.
  std::set<std::string> inherited_headers;
  HeaderEdits edits;
  // Types to put in Model::named_types.
  std::vector<std::string> type_texts;
  // Rule keys that may name an instance of a function template.
  std::vector<std::string> function_instances;
  // The result and parameter types that a rule gives a macro; empty if none.
  std::function<std::vector<Setting>(const std::string& macro)> macro_signature;
};

inline std::string standard_flag(const ParseRequest& request, Language language) {
  return "-std=" + (language == Language::C ? request.c_standard : request.cpp_standard);
}

}  // namespace infobind
