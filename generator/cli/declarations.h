#pragma once

#include <string>
#include <vector>

#include "generator/report/report.h"

// Finds declarations again, for the commands that speak of them.
namespace infobind {

struct Declared {
  const Declaration* declaration = nullptr;
  // Null if it has none.
  const Type* type = nullptr;
};

// Of every kind, in the order of the headers.
std::vector<Declared> declarations_in(const Model& model);

bool is_about(const Report::Entry& entry, const Declaration& declaration);

// The header's text from the line of a declaration's name to its end or its body, after a line
// before it that starts with "template".
std::string source_of(const Location& location);

}  // namespace infobind
