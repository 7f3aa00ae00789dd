#pragma once

#include <string>
#include <vector>

#include "generator/parse/macro_table.h"
#include "generator/parse/parse_request.h"
#include "generator/parse/probe_sheet.h"
#include "generator/parse/type_reader.h"

namespace infobind {

// Asks the compiler about macros and the types in rules.
class Probes {
 public:
  Probes(std::vector<MacroTable::Entry> macros, const ParseRequest& request, Language language,
         ProbeSheet& sheet);

  // Call once the sheet has its answers.
  void read(TypeReader& types, Model& model, Diagnostics& diagnostics);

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

  void ask(MacroProbe& probe);
  void read_value(MacroProbe& probe, TypeReader& types) const;
  void read_call(MacroProbe& probe, TypeReader& types) const;

  Language language_;
  ProbeSheet& sheet_;
  std::vector<MacroProbe> macros_;
  std::vector<std::pair<std::string, unsigned>> type_lines_;
};

}  // namespace infobind
