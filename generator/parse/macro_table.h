#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/parse/describer.h"

namespace infobind {

// The macro definitions of a translation unit. Of several with one name, the last counts.
class MacroTable {
 public:
  explicit MacroTable(const TranslationUnit& unit);

  struct Entry {
    Macro macro;
    // Its brackets balance, so a failed probe of it cannot disturb the next.
    bool is_balanced = false;
    // It also has no ";", and so may be an expression.
    bool may_be_expression = false;
  };

  // In the order of their definitions.
  std::vector<Entry> bound_macros(const HeaderSet& headers, const Describer& describer);

  std::vector<std::string> names() const;

 private:
  struct Shape {
    bool is_balanced = true;
    bool has_semicolon = false;
  };

  Shape shape_of(const std::string& name);
  std::vector<std::string> designators_of(const std::string& name) const;

  const TranslationUnit& unit_;
  std::map<std::string, CXCursor> definitions_;
  std::map<std::string, Shape> shapes_;
};

}  // namespace infobind
