#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_values.h"

namespace infobind {

// The public overloads of a routine, and the natives behind them.
std::string routine_text(const Routine& routine, const JavaClass& owner, JavaImports& imports);

// The two parts of an overload's signature, such as "int size" and {"long index"}.
std::string result_and_name(const Routine& routine, const Overload& overload,
                            const JavaClass& owner, JavaImports& imports);

// For an Overload or a ConvertingOverload.
template <typename SomeOverload>
std::vector<std::string> parameter_declarations(const Routine& routine,
                                                const SomeOverload& overload,
                                                JavaImports& imports) {
  std::vector<std::string> parameters(overload.parameters.size());
  for (size_t i = 0; i < parameters.size(); ++i) {
    parameters[i] =
        parameter_declaration(overload.parameters[i].type, routine.parameter_names[i], imports);
  }
  return parameters;
}

}  // namespace infobind
