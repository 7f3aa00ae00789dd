#include "generator/import/preset_text.h"

#include "infomap/text.h"

namespace infobind {
namespace {

using Json = nlohmann::ordered_json;

constexpr size_t kLineWidth = 100;

// Packs as many items on a line as fit. One that has several lines stands alone.
std::string packed(const std::vector<std::string>& items, size_t margin) {
  std::string text;
  size_t column = margin;
  for (const std::string& item : items) {
    const bool is_tall = contains(item, '\n');
    if (!text.empty()) {
      const bool fits = !is_tall && column + item.size() + 4 <= kLineWidth;
      text += fits ? ", " : ",\n" + std::string(margin, ' ');
      column = fits ? column + 2 : margin;
    }
    text += item;
    column = is_tall ? kLineWidth : column + item.size();
  }
  return text;
}

// `margin` is the column where the value starts.
std::string text_of(const Json& value, size_t margin) {
  if (value.is_array() && value.size() == 1) return value.front().dump();
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> items;
  for (const auto& [key, item] : value.items()) {
    const std::string label = value.is_object() ? Json(key).dump() + ": " : "";
    items.push_back(label + text_of(item, margin + 1 + label.size()));
  }
  const std::string inner = packed(items, margin + 1);
  return value.is_object() ? "{" + inner + "}" : "[" + inner + "]";
}

std::string block_of(const Json& object, size_t margin) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : object.items()) {
    const std::string label = std::string(margin, ' ') + Json(key).dump() + ": ";
    lines.push_back(label + (margin == 2 && value.is_object()
                                 ? "{\n" + block_of(value, margin + 2) + "\n  }"
                                 : text_of(value, label.size())));
  }
  return join(lines, ",\n");
}

}  // namespace

std::string to_string(const PresetText& preset) {
  std::string text;
  for (const std::string& comment : preset.comments) {
    text += "// " + replace_all(replace_all(comment, "\r", " "), "\n", "\n// ") + "\n";
  }
  text += "{\n" + block_of(preset.keys, 2) + ",\n  \"rules\": [\n";
  auto remaining = std::ranges::count(preset.rules, true, &PresetText::Rule::is_active);
  for (const PresetText::Rule& rule : preset.rules) {
    if (rule.is_active) {
      text += "    " + text_of(rule.fields, 4) + (--remaining > 0 ? ",\n" : "\n");
    } else {
      text += "    // " + replace_all(text_of(rule.fields, 4), "\n    ", "\n    // ") + "\n";
    }
  }
  return text + "  ]\n}\n";
}

}  // namespace infobind
