#include "generator/emit/native_abi.h"

namespace infobind {

std::vector<NativeVariant> variants_of(const NativeFunction& native) {
  std::vector<NativeVariant> variants{{native_name(native.name), {}, false}};
  if (is_critical(native)) variants.push_back({critical_name(native.name), {}, true});
  for (NativeVariant& variant : variants) {
    for (const NativeParameter& parameter : native.parameters) {
      if (variant.is_critical && is_pinned(parameter)) variant.slots.push_back({&parameter, true});
      if (is_passed_by_java(parameter)) variant.slots.push_back({&parameter, false});
    }
  }
  return variants;
}

std::string java_name_of(const NativeParameter& parameter) {
  if (parameter.role == NativeParameter::Role::Result) return "result$";
  return is_java_keyword(parameter.name) ? parameter.name + "$" : parameter.name;
}

std::string c_name_of(const NativeParameter& parameter) {
  switch (parameter.role) {
    case NativeParameter::Role::Target:
      return kTargetName;
    case NativeParameter::Role::Result:
      return "ib_result";
    case NativeParameter::Role::Error:
      return "ib_error";
    default:
      return c_name_of_argument(parameter.name);
  }
}

std::string c_name_of_argument(const std::string& name) { return "arg_" + name; }

std::string wrapper_name(const Plan& plan, const NativeFunction& native) {
  return "ib_" + plan.prefix + "_" + native.name;
}

std::string glue_header_name(const Plan& plan) { return plan.prefix + "_glue.h"; }

}  // namespace infobind
