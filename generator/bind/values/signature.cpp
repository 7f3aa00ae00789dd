#include "generator/bind/values/signature.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/plan/java_types.h"

namespace infobind {

using Passing = NativeValue::Passing;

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
    return value.passing == Passing::Direct || value.passing == Passing::Referent;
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

void check_parameters(const NativeFunction& native, Language language) {
  // The JVM allows 255 slots; some go to a receiver, a result's address or a callback's number.
  constexpr int kMostSlots = 251;
  int slots = 0;
  for (const NativeParameter& parameter : native.parameters) {
    const NativeValue& value = parameter.value;
    slots += size_of_primitive(primitive_of(value.carrier)) == 8 ? 2 : 1;
    slots += parameter.is_pinned ? 1 : 0;
    // C converts a number or a void pointer by itself.
    const bool needs_name = language == Language::Cpp || value.passing == Passing::Pointee;
    const bool converts = native.is_wrapped && native.action != NativeFunction::Action::CallSymbol;
    if (converts && needs_name && value.cpp_type.empty() && value.pattern.empty()) {
      throw Unbindable(fmt::format("glue cannot name the type of '{}'", parameter.name));
    }
  }
  if (slots > kMostSlots) throw Unbindable("it has more parameters than a Java method can take");
}

}  // namespace infobind
