#include "generator/bind/routines/draft.h"

#include <algorithm>
#include <numeric>

namespace infobind {
namespace {

using Role = NativeParameter::Role;

// Like kReceiverName, these are keywords of Java.
constexpr const char* kIsPeerName = "super";
constexpr const char* kNewPeerName = "new";

}  // namespace

cpp::Expression receiver_value() { return cpp::value(kReceiverName); }

cpp::Expression Draft::add_parameter(const std::string& name, Crossing crossing) {
  std::string unique = name;
  while (std::ranges::count(native.parameters, unique, &NativeParameter::name) > 0) unique += '_';
  native.parameters.push_back({Role::Argument, unique, crossing.native});
  routine.parameter_names.push_back(unique);
  parameters.push_back(std::move(crossing));
  return cpp::value(unique);
}

cpp::Expression Draft::add_receiver(const JavaClass& java, TypePtr type) {
  routine.is_static = false;
  routine.receiver = {.type = pointer_type(java.qualified_name),
                      .transfer = transfer::Self{},
                      .cast_to = java.qualified_name};
  native.parameters.push_back(
      {Role::Receiver, kReceiverName, {Carrier::Address, Passing::Referent, std::move(type)}});
  return receiver_value();
}

cpp::Expression Draft::add_is_peer() {
  native.parameters.push_back(
      {Role::IsPeer, kIsPeerName, {Carrier::Bool, Passing::Direct, named_type("bool")}});
  return cpp::raw(kIsPeerName);
}

cpp::Expression Draft::add_new_peer() {
  native.parameters.push_back(
      {Role::NewPeer, kNewPeerName, {Carrier::Address, Passing::Direct, named_type("void*")}});
  return cpp::raw(kNewPeerName);
}

void Draft::set_result(Crossing crossing) {
  result = std::move(crossing);
  native.result = result.native;
}

void Draft::construct(cpp::Expression work, Transfer transfer) {
  routine.role = Routine::Role::Constructor;
  routine.is_static = false;
  wrapper().work = std::move(work);
  native.result = {Carrier::Address};
  result.forms.front().transfer = std::move(transfer);
}

bool Draft::pin_arrays() {
  const auto has_table = [](const Crossing& parameter) {
    return parameter.table || parameter.forms.front().is<transfer::Cell>();
  };
  if (native.result.carrier == Carrier::Address || std::ranges::any_of(parameters, has_table))
    return false;
  auto crossing = parameters.begin();
  for (NativeParameter& parameter : native.parameters) {
    if (parameter.role != Role::Argument) continue;
    const std::vector<JavaValue>& forms = (crossing++)->forms;
    if (needs_code(parameter.value) || std::ranges::none_of(forms, is_heap_data)) continue;
    parameter.pinning = forms.front().is_writable ? NativeParameter::Pinning::Written
                                                  : NativeParameter::Pinning::Read;
  }
  return true;
}

std::string why_not_critical(const std::string& function) {
  return "'" + function +
         "' cannot be critical: it takes a callback or hands back an address, so its arrays are "
         "copied";
}

std::vector<Overload> Draft::overloads() const {
  constexpr size_t kMostOverloads = 60;
  const auto overload_at = [&](size_t n, std::optional<JavaValue> Crossing::* special) {
    Overload overload{result.forms[result_varies ? n % result.forms.size() : 0], {}};
    for (const Crossing& parameter : parameters) {
      overload.parameters.push_back(special != nullptr && parameter.*special
                                        ? *(parameter.*special)
                                        : parameter.forms[n % parameter.forms.size()]);
    }
    return overload;
  };
  std::vector<Overload> overloads{overload_at(0, &Crossing::table)};
  size_t count = 1;
  for (const Crossing& parameter : parameters) {
    count = std::min(std::lcm(count, parameter.forms.size()), kMostOverloads);
  }
  for (size_t n = 0; n < count; ++n) overloads.push_back(overload_at(n, nullptr));
  overloads.push_back(overload_at(0, &Crossing::whole));
  return overloads;
}

}  // namespace infobind
