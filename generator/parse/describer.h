#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "generator/parse/header_set.h"

namespace infobind {

// Fills in what every declaration has: its names, place, comment and the macros around it.
class Describer {
 public:
  Describer(const TranslationUnit& unit, const HeaderSet& headers);

  Declaration describe(CXCursor cursor) const;
  size_t end_order_of(CXCursor cursor) const { return order_of(end_of(cursor)); }
  // The macros that a declaration calls before its name, or the place for one.
  std::vector<std::string> macros_before_name(CXCursor cursor) const;

  // Whether an attribute with this word follows a method's parameters, written out or in a macro.
  // libclang shows nothing of one that belongs to the method's type.
  bool has_trailing_attribute(CXCursor method, std::string_view word) const;

 private:
  struct MacroCall {
    unsigned start;
    unsigned end;
    std::string name;
  };

  bool expands_to(const std::string& macro, std::string_view word, int depth) const;
  size_t order_of(const Position& position) const;
  void add_macros(CXCursor cursor, const Position& name, Declaration& declaration) const;

  const TranslationUnit& unit_;
  const HeaderSet& headers_;
  std::unordered_map<std::string, CXCursor> definitions_;
  // By header, in file order.
  std::vector<std::vector<MacroCall>> calls_;
  // By header: for each stretch between #includes, its first offset and its rank in the unit.
  std::vector<std::vector<std::pair<unsigned, size_t>>> stretches_;
};

}  // namespace infobind
