#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace infobind {

// A preset to be written for people to read and edit.
struct PresetText {
  struct Rule {
    nlohmann::ordered_json fields;
    // Otherwise it is written as a comment.
    bool is_active = true;
  };

  std::vector<std::string> comments;
  // All but "rules".
  nlohmann::ordered_json keys;
  std::vector<Rule> rules;
};

// Keeps on one line what fits there, and writes a list of one string as that string.
std::string to_string(const PresetText& preset);

}  // namespace infobind
