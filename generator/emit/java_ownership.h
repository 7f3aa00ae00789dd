#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// The Java variables that stand for the parties to a call.
struct PartyNames {
  std::string receiver;
  std::vector<std::string> arguments;
  // The method reference that frees an Adopted object.
  std::string deleter{};
};

// One statement for each of the overload's steps.
std::vector<std::string> ownership_statements(const Overload& overload, const PartyNames& names,
                                              const JavaClass& owner, JavaImports& imports);

// The expression that frees an object in this way.
std::string deleter_of(const transfer::Adopted& adopted, const PartyNames& names,
                       JavaImports& imports);

// Marks the overload's objects as in use while the statements run.
std::vector<std::string> with_uses(std::vector<std::string> statements, const Overload& overload,
                                   const PartyNames& names, JavaImports& imports);

// Ends a callback's `arguments` once the statements have run.
std::vector<std::string> with_lent(std::vector<std::string> statements,
                                   const std::vector<std::string>& arguments, JavaImports& imports);

}  // namespace infobind
