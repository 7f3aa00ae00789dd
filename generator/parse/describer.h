#pragma once

#include <string>
#include <vector>

#include "generator/parse/header_set.h"

namespace infobind {

// Fills in what every declaration has: its names, place, comment and the macros around it.
class Describer {
 public:
  Describer(const TranslationUnit& unit, const HeaderSet& headers);

  Declaration describe(CXCursor cursor) const;

 private:
  struct MacroCall {
    unsigned start;
    unsigned end;
    std::string name;
  };

  size_t order_of(const Position& position) const;
  void add_macros(CXCursor cursor, const Position& name, Declaration& declaration) const;

  const TranslationUnit& unit_;
  const HeaderSet& headers_;
  // By header, in file order.
  std::vector<std::vector<MacroCall>> calls_;
  // By header: for each stretch between #includes, its first offset and its rank in the unit.
  std::vector<std::vector<std::pair<unsigned, size_t>>> stretches_;
};

}  // namespace infobind
