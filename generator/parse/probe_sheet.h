#pragma once

#include <map>
#include <optional>
#include <string>

#include "generator/parse/translation_unit.h"

namespace infobind {

// Asks the compiler questions by adding one line of code for each to the main file. An error on
// one line fails that question, and leaves the others unharmed.
class ProbeSheet {
 public:
  explicit ProbeSheet(std::string main_text);

  // A name for what the next line declares.
  std::string next_name() const;
  // Each of these returns the line, by which the question is known.
  unsigned add_line(const std::string& code);
  unsigned add_typedef(const std::string& type);
  unsigned add_variable(const std::string& declaration);

  const std::string& text() const { return text_; }

  // Takes the answers from a parse of that text.
  void read(const TranslationUnit& unit);

  // What a valid line declares, and the variable of one from add_variable.
  std::optional<CXCursor> answer(unsigned line) const;
  std::optional<CXCursor> variable(unsigned line) const;
  // Empty if there was none.
  std::string error(unsigned line) const;

 private:
  std::string text_;
  unsigned lines_;
  std::map<unsigned, CXCursor> declarations_;
  std::map<unsigned, std::string> errors_;
};

// A form that a name can follow. typeof would hide a typedef, so it is used only where needed.
std::string declarable(const std::string& type);

}  // namespace infobind
