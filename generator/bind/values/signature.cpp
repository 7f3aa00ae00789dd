#include "generator/bind/values/signature.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/plan/java_names.h"

namespace infobind {

std::vector<std::string> parameter_names(const Type& function, Rules& rules) {
  UniqueNames taken;
  std::vector<std::string> names;
  for (const Parameter& parameter : function.parameters) {
    std::string name = fmt::format("arg{}", names.size());
    if (!parameter.name.empty()) {
      const Info& rule = rules.of_exact(parameter.name);
      name =
          has_entries(rule.java_names) ? rule.java_names->front() : variable_name(parameter.name);
    }
    names.push_back(taken.claim(name));
  }
  return names;
}

void align_doc(Doc& doc, const Type& function, const std::vector<std::string>& names) {
  std::vector<std::pair<std::string, std::string>> aligned;
  for (size_t i = 0; i < names.size(); ++i) {
    for (const auto& [name, text] : doc.parameters) {
      if (name != function.parameters[i].name) continue;
      aligned.emplace_back(names[i], text);
      break;
    }
  }
  doc.parameters = std::move(aligned);
  if (core_of(*function.inner).kind == Type::Kind::Void) doc.returns.clear();
}

bool is_directly_callable(const NativeFunction& native, const Type& function) {
  const auto is_direct = [](const NativeValue& value) {
    return value.is(Passing::Direct) || value.is(Passing::Referent);
  };
  // An object by value crosses as an address too, but its callee may expect it in registers.
  const bool takes_object =
      std::ranges::any_of(function.parameters, [](const Parameter& parameter) {
        return core_of(*parameter.type).kind == Type::Kind::Record;
      });
  return !takes_object && !function.is_variadic && function.has_c_convention &&
         is_direct(native.result) &&
         std::ranges::all_of(native.parameters, is_direct, &NativeParameter::value);
}

}  // namespace infobind
