#pragma once

#include <string>
#include <vector>

#include "generator/model/model.h"

// A trial compiles a piece of glue before it is written, since only a compiler can tell whether a
// template's member, a copy or an overloaded call is valid.
namespace infobind {

struct Question {
  // What the function needs before it; several questions may share it.
  std::string prelude;

  std::string result_type;
  // The text from the parameter list on.
  std::string function;

  auto operator<=>(const Question&) const = default;
};

struct Verdict {
  // The compiler's message; empty if the code is valid.
  std::string error;
  std::vector<Symbol> uses;
};

}  // namespace infobind
