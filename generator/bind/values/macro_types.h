#pragma once

#include <string>
#include <unordered_map>

#include "generator/bind/classes/context.h"

namespace infobind {

// Lets a macro such as "#define BOOL int" have a type's rule, by treating it as a typedef.
class MacroTypes {
 public:
  explicit MacroTypes(const BindContext& context);

  // The type with such a typedef where the macro stood; null if no macro with a rule spelled it.
  TypePtr as_spelled(const Type& type) const;

 private:
  Rules& rules_;
  // How many pointers each macro's own text has.
  std::unordered_map<std::string, size_t> pointer_counts_;
};

}  // namespace infobind
