#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/parse/macro_table.h"
#include "generator/parse/parser.h"
#include "generator/parse/type_reader.h"

namespace infobind {

// Asks the compiler about macros and the types in rules, by adding one line of code per question to
// the main file. A line that does not compile answers its own question alone.
class Probes {
 public:
  // Appends the questions to `main_text`.
  Probes(std::vector<MacroTable::Entry> macros, const ParseRequest& request, Language language,
         std::string& main_text);

  // Reads the answers from a parse of that text.
  void read(const TranslationUnit& unit, TypeReader& types, Model& model, Diagnostics& diagnostics);

 private:
  // Each question is known by its line; 0 if it was not asked.
  struct MacroProbe {
    MacroTable::Entry entry;
    std::vector<Setting> signature;
    unsigned defined = 0;
    unsigned value = 0;
    unsigned constant = 0;
    unsigned bits = 0;
    unsigned call = 0;
  };

  unsigned add_line(const std::string& code);
  unsigned add_variable(const std::string& declaration);
  void ask(MacroProbe& probe);
  std::optional<CXCursor> answer(unsigned line) const;
  std::optional<CXCursor> variable(unsigned line) const;
  void read_value(MacroProbe& probe, TypeReader& types) const;
  void read_call(MacroProbe& probe, TypeReader& types) const;

  Language language_;
  std::string& text_;
  unsigned lines_;
  std::vector<MacroProbe> macros_;
  std::vector<std::pair<Setting, unsigned>> type_lines_;
  std::map<unsigned, CXCursor> declarations_;
  std::map<unsigned, std::string> errors_;
};

}  // namespace infobind
