#include "generator/dump/outline.h"

#include <fmt/core.h>

#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {

void Outline::line(const std::vector<std::string>& words) {
  std::vector<std::string> present = words;
  std::erase(present, "");
  text_ += indented(join(present, " "), 2 * depth_) + "\n";
}

void Outline::section(const std::vector<std::string>& words,
                      const std::function<void()>& add_lines) {
  line(words);
  ++depth_;
  add_lines();
  --depth_;
}

std::string constant_word(const std::optional<Constant>& value) {
  if (!value) return "";
  if (const auto* text = std::get_if<std::string>(&*value)) return "value=" + c_string(*text);
  return std::visit([](const auto& number) { return fmt::format("value={}", number); }, *value);
}

}  // namespace infobind
