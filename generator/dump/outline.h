#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generator/model/model.h"

namespace infobind {

// Text whose lines are indented by their depth.
class Outline {
 public:
  // The words that are not empty, with spaces between them.
  void line(const std::vector<std::string>& words);

  // Such a line, and below it whatever `add_lines` adds.
  void section(const std::vector<std::string>& words, const std::function<void()>& add_lines);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  size_t depth_ = 0;
};

inline std::string word_if(bool condition, const std::string& word) {
  return condition ? word : "";
}

// "name=value", or nothing if the value is empty.
inline std::string setting(const std::string& name, const std::string& value) {
  return value.empty() ? "" : name + "=" + value;
}

std::string constant_word(const std::optional<Constant>& value);

}  // namespace infobind
