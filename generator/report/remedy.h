#pragma once

#include <optional>
#include <string>

#include "generator/model/model.h"
#include "generator/report/unbindable.h"
#include "infomap/info.h"

namespace infobind {

// A change to the preset that would bind a skipped declaration.
struct Remedy {
  // A new rule, or the fields to add to the rule at `amends`.
  Info rule;
  std::optional<Location> amends;
  // What the author must still fill in; empty if nothing.
  std::string note;
};

// Absent if no rule helps. `function` is the declaration's type if it is a function, or else null.
std::optional<Remedy> remedy_for(const Unbindable& why, const Declaration& declaration,
                                 const Type* function);

}  // namespace infobind
