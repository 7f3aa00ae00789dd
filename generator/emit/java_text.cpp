#include "generator/emit/java_text.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <utf8.h>

#include <cmath>

#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::u32string code_points(std::string_view bytes) {
  std::u32string points;
  if (utf8::is_valid(bytes.begin(), bytes.end())) {
    utf8::utf8to32(bytes.begin(), bytes.end(), std::back_inserter(points));
  } else {
    for (const char c : bytes) points += static_cast<unsigned char>(c);
  }
  return points;
}

std::string unicode_escape(char32_t point) {
  if (point <= 0xFFFF) return fmt::format("\\u{:04x}", static_cast<unsigned>(point));
  const auto offset = static_cast<unsigned>(point - 0x10000);
  return fmt::format("\\u{:04x}\\u{:04x}", 0xD800 + (offset >> 10U), 0xDC00 + (offset & 0x3FFU));
}

// Java reads "\u" even in a comment, "*/" would end one, and the rest is Javadoc's or HTML's
// syntax.
std::string comment_text(std::string_view text) {
  std::string escaped;
  const std::u32string points = code_points(text);
  for (size_t i = 0; i < points.size(); ++i) {
    const char32_t point = points[i];
    const bool ends_comment = point == '/' && (i == 0 || points[i - 1] == '*');
    if (point == '&') {
      escaped += "&amp;";
    } else if (point == '<' || point == '>') {
      escaped += point == '<' ? "&lt;" : "&gt;";
    } else if (point < ' ' || (point >= 0x7F && point < 0xA0)) {
      escaped += ' ';
    } else if (point > '~' || point == '\\' || point == '@' || ends_comment) {
      escaped += fmt::format("&#{};", static_cast<unsigned>(point));
    } else {
      escaped += static_cast<char>(point);
    }
  }
  return escaped;
}

std::string prose_text(std::string_view text) {
  static const RE2 kCode("`([^`]+)`");
  std::string html = comment_text(text);
  if (contains(html, '`')) RE2::GlobalReplace(&html, kCode, "<code>\\1</code>");
  return html;
}

std::vector<std::string> description_lines(const Doc& doc) {
  std::vector<std::string> lines;
  bool is_in_code = false;
  for (const std::string& line : doc.lines) {
    if (line == kCodeFence) {
      lines.emplace_back(is_in_code ? "</pre>" : "<pre>");
      is_in_code = !is_in_code;
    } else if (is_in_code || lines.empty()) {
      lines.push_back(is_in_code ? comment_text(line) : prose_text(line));
    } else {
      const char* item_break = line.starts_with("- ") ? "<br>" : "";
      lines.push_back((lines.back().empty() ? "<p>" : item_break) + prose_text(line));
    }
  }
  return lines;
}

std::string floating_literal(double value, bool is_float) {
  const char* suffix = is_float ? "f" : "";
  if (is_float) value = static_cast<float>(value);
  if (std::isnan(value)) return fmt::format("0.0{0} / 0.0{0}", suffix);
  if (std::isinf(value)) return fmt::format("{1}1.0{0} / 0.0{0}", suffix, value < 0 ? "-" : "");
  std::string digits =
      is_float ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return digits + suffix;
}

}  // namespace

std::string java_string(std::string_view bytes) {
  constexpr std::u32string_view kSpecial = U"\b\t\n\f\r\"\\";
  constexpr std::string_view kLetters = "btnfr\"\\";
  std::string literal = "\"";
  for (const char32_t point : code_points(bytes)) {
    if (const size_t special = kSpecial.find(point); special != std::string_view::npos) {
      literal += {'\\', kLetters[special]};
    } else if (point < ' ' || point > '~') {
      literal += unicode_escape(point);
    } else {
      literal += static_cast<char>(point);
    }
  }
  return literal + "\"";
}

std::string java_number(const Constant& value, const std::string& primitive) {
  if (const auto* real = std::get_if<double>(&value)) {
    return floating_literal(*real, primitive == "float");
  }
  const int64_t integer = std::get<int64_t>(value);
  if (primitive == "boolean") return integer != 0 ? "true" : "false";
  return std::to_string(integer) + (primitive == "long" ? "L" : "");
}

std::string javadoc(const Doc& doc) {
  std::vector<std::string> lines = description_lines(doc);
  const size_t description = lines.size();
  for (const auto& [name, text] : doc.parameters) {
    lines.push_back("@param " + name + (text.empty() ? "" : " ") + prose_text(text));
  }
  if (!doc.returns.empty()) lines.push_back("@return " + prose_text(doc.returns));
  if (lines.empty()) return "";
  if (lines.size() == 1 && description == 1) return "/** " + lines.front() + " */\n";
  std::string comment = "/**\n";
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i == description && i > 0) comment += " *\n";
    comment += lines[i].empty() ? " *\n" : " * " + lines[i] + "\n";
  }
  return comment + " */\n";
}

std::string ascii_only(std::string_view source) {
  if (std::ranges::all_of(source, [](char c) { return static_cast<unsigned char>(c) <= '~'; }))
    return std::string(source);
  std::string ascii;
  ascii.reserve(source.size());
  for (const char32_t point : code_points(source)) {
    if (point <= '~') {
      ascii += static_cast<char>(point);
    } else {
      ascii += unicode_escape(point);
    }
  }
  return ascii;
}

std::vector<std::string> with_finally(const std::string& opening,
                                      const std::vector<std::string>& statements,
                                      const std::string& closing) {
  return {
      opening, "try {", indented(join(statements, "\n"), 2), "} finally {", indented(closing, 2),
      "}"};
}

}  // namespace infobind
