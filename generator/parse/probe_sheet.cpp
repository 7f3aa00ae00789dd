#include "generator/parse/probe_sheet.h"

#include <fmt/core.h>

#include <algorithm>

namespace infobind {

std::string declarable(const std::string& type) {
  const bool is_plain = type.ends_with('>') || type.find_first_of("([") == std::string::npos;
  return is_plain ? type : "__typeof__(" + type + ")";
}

ProbeSheet::ProbeSheet(std::string main_text)
    : text_(std::move(main_text)), lines_(static_cast<unsigned>(std::ranges::count(text_, '\n'))) {}

std::string ProbeSheet::next_name() const { return fmt::format("infobind_{}", lines_); }

unsigned ProbeSheet::add_line(const std::string& code) {
  text_ += code + "\n";
  return ++lines_;
}

unsigned ProbeSheet::add_typedef(const std::string& type) {
  return add_line(fmt::format("typedef {} {};", declarable(type), next_name()));
}

// Inside a function, C accepts an initialiser that is not constant.
unsigned ProbeSheet::add_variable(const std::string& declaration) {
  return add_line(fmt::format("static void {}(void) {{ {}; }}", next_name(), declaration));
}

void ProbeSheet::read(const TranslationUnit& unit) {
  for (const MainFileError& error : unit.main_file_errors()) {
    errors_.emplace(error.line, error.message);
  }
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind != CXCursor_FunctionDecl && cursor.kind != CXCursor_TypedefDecl) continue;
    const Position position = position_of(cursor);
    if (unit.is_main(position.file)) declarations_.emplace(position.line, cursor);
  }
}

std::optional<CXCursor> ProbeSheet::answer(unsigned line) const {
  const auto found = declarations_.find(line);
  if (found == declarations_.end() || errors_.contains(line)) return {};
  return found->second;
}

std::optional<CXCursor> ProbeSheet::variable(unsigned line) const {
  const auto function = answer(line);
  if (!function) return {};
  std::vector<CXCursor> variables = descendants_of(*function);
  std::erase_if(variables, [](const CXCursor& part) { return part.kind != CXCursor_VarDecl; });
  // "a, b" would declare a second one.
  if (variables.size() != 1) return {};
  return variables.front();
}

std::string ProbeSheet::error(unsigned line) const {
  return line != 0 && errors_.contains(line) ? errors_.at(line) : "";
}

}  // namespace infobind
