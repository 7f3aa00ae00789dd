#include "generator/plan/native_function.h"

#include <algorithm>

namespace infobind {

bool has_parameter(const NativeFunction& native, NativeParameter::Role role) {
  return std::ranges::count(native.parameters, role, &NativeParameter::role) > 0;
}

bool is_passed_by_java(const NativeParameter& parameter) {
  return parameter.role != NativeParameter::Role::Target &&
         parameter.role != NativeParameter::Role::Error;
}

bool is_pinned(const NativeParameter& parameter) {
  return parameter.pinning != NativeParameter::Pinning::None;
}

bool is_critical(const NativeFunction& native) {
  return std::ranges::any_of(native.parameters, is_pinned);
}

Carrier returned_carrier(const NativeFunction& native) {
  return has_parameter(native, NativeParameter::Role::Result) ? Carrier::Void
                                                              : native.result.carrier;
}

}  // namespace infobind
