#pragma once

#include <span>
#include <vector>

#include "generator/report/report.h"

namespace infobind {

// One change to the preset that does the work of many declarations' own.
struct SharedRemedy {
  Remedy remedy;
  std::vector<const Report::Entry*> entries;
};

// A new rule among these has a `match`, which fits no other declaration of the report.
std::vector<SharedRemedy> shared_remedies(std::span<const Report::Entry* const> entries,
                                          const Report& report);

}  // namespace infobind
