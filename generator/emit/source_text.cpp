#include "generator/emit/source_text.h"

#include <fmt/core.h>

#include <kainjow/mustache.hpp>

#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kColumns = 100;
constexpr size_t kContinuationIndent = 4;

// Removes the first line from `text`, and returns it with its line break.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
  text.remove_prefix(line.size());
  return line;
}

std::string without_spare_lines(std::string_view text) {
  std::string tidy;
  bool wants_gap = false;
  tidy.reserve(text.size() + 1);
  while (!text.empty()) {
    std::string_view line = take_line(text);
    if (line.ends_with('\n')) line.remove_suffix(1);
    const std::string_view content = trim(line);
    if (content.empty()) {
      // A line of only spaces held a placeholder that came out empty.
      wants_gap |= line.empty();
      continue;
    }
    if (wants_gap && !tidy.empty() && !tidy.ends_with("{\n") && !content.starts_with('}'))
      tidy += '\n';
    wants_gap = false;
    tidy.append(line).push_back('\n');
  }
  if (!tidy.empty()) tidy.pop_back();
  return tidy;
}

// The spaces before a placeholder that is alone on its line.
size_t margin_of(std::string_view skeleton, const std::string& key) {
  const size_t at = skeleton.find(" {{" + key + "}}\n");
  if (at == std::string_view::npos) return 0;
  const size_t start = skeleton.find_last_not_of(' ', at);
  return skeleton[start] == '\n' ? at - start : 0;
}

}  // namespace

std::string render(const std::string& name, const std::map<std::string, std::string>& values) {
  const std::string_view skeleton = embedded_file(name + ".mustache");
  kainjow::mustache::data data;
  for (const auto& [key, value] : values) {
    const size_t margin = margin_of(skeleton, key);
    data.set(key, value.empty() ? kainjow::mustache::data(false)
                                : kainjow::mustache::data(indented(value, margin).substr(margin)));
  }
  thread_local std::map<std::string, kainjow::mustache::mustache> parsed;
  kainjow::mustache::mustache& engine =
      parsed.try_emplace(name, std::string(skeleton)).first->second;
  engine.set_custom_escape([](const std::string& text) { return text; });
  return without_spare_lines(engine.render(data));
}

std::string indented(std::string_view text, size_t spaces) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line != "\n") result.append(spaces, ' ');
    result += line;
  }
  return result;
}

std::string wrapped_call(const std::string& head, const std::vector<std::string>& arguments,
                         const std::string& tail, size_t margin) {
  std::string text = head + "(";
  size_t column = margin + text.size();
  for (size_t i = 0; i < arguments.size(); ++i) {
    const size_t closing = i + 1 < arguments.size() ? 1 : 1 + tail.size();
    if (column + 1 + arguments[i].size() + closing > kColumns) {
      text += "\n" + std::string(kContinuationIndent, ' ');
      column = margin + kContinuationIndent;
    } else if (i > 0) {
      text += ' ';
      ++column;
    }
    text += arguments[i] + (i + 1 < arguments.size() ? "," : "");
    column += arguments[i].size() + 1;
  }
  return text + ")" + tail;
}

std::string c_string(std::string_view bytes) {
  std::string literal = "\"";
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte <= '~' && c != '"' && c != '\\' && c != '?';
    literal += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", byte);
  }
  return literal + "\"";
}

}  // namespace infobind
