#include "generator/emit/c_values.h"

#include <fmt/core.h>

#include "generator/emit/native_abi.h"
#include "infomap/text.h"

namespace infobind {

using Passing = NativeValue::Passing;

std::string from_carrier(const NativeValue& value, const std::string& carrier, bool needs_cast) {
  switch (value.passing) {
    case Passing::Direct:
    case Passing::Converted:
      return needs_cast ? fmt::format("({}){}", value.cpp_type, carrier) : carrier;
    case Passing::Adapted:
      return replace_all(value.pattern, "@", carrier);
    default:
      return fmt::format("*({}*){}", value.cpp_type, carrier);
  }
}

std::string to_carrier(const NativeValue& value, const std::string& expression, Language language) {
  const std::string cast = "(" + c_type_of(value.carrier) + ")";
  if (value.passing == Passing::Adapted) return cast + replace_all(value.pattern, "@", expression);
  if (value.passing != Passing::Referent && value.passing != Passing::Pointee)
    return cast + expression;
  // A class may have an operator& of its own.
  return cast + (language == Language::Cpp ? "__builtin_addressof(" : "&(") + expression + ")";
}

}  // namespace infobind
