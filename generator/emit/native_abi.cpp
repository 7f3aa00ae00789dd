#include "generator/emit/native_abi.h"

#include "infomap/text.h"

namespace infobind {
namespace {

char jni_letter(Carrier carrier) {
  const std::string primitive = primitive_of(carrier);
  if (primitive == "boolean") return 'Z';
  return primitive == "long" ? 'J' : capitalized(primitive).front();
}

NativeVariant variant_of(const NativeFunction& native, bool is_critical) {
  NativeVariant variant{native.name + '$' + jni_letter(returned_carrier(native)), {}, is_critical};
  for (const NativeParameter& parameter : native.parameters) {
    if (is_critical && is_pinned(parameter)) variant.slots.push_back({&parameter, true});
    if (is_passed_by_java(parameter)) variant.slots.push_back({&parameter, false});
  }
  for (const NativeSlot& slot : variant.slots)
    variant.java_name += slot.is_array ? 'L' : jni_letter(slot.parameter->value.carrier);
  return variant;
}

}  // namespace

std::vector<NativeVariant> variants_of(const NativeFunction& native) {
  std::vector<NativeVariant> variants{variant_of(native, false)};
  if (is_critical(native)) variants.push_back(variant_of(native, true));
  return variants;
}

std::string native_name(const NativeFunction& native, bool is_critical) {
  return variant_of(native, is_critical).java_name;
}

std::string group_class_name(int number) { return "G" + std::to_string(number) + "$"; }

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
