#include "generator/bind/link/c_signature.h"

#include <fmt/core.h>

#include "generator/plan/java_types.h"
#include "generator/report/unbindable.h"

namespace infobind {
namespace {

using Role = NativeParameter::Role;

void require_room(const NativeFunction& native) {
  // The JVM allows 255 slots; some go to a receiver, a result's address or a callback's number.
  constexpr int kMostSlots = 251;
  int slots = 0;
  for (const NativeParameter& parameter : native.parameters) {
    slots += size_of_primitive(primitive_of(parameter.value.carrier)) == 8 ? 2 : 1;
    slots += is_pinned(parameter) ? 1 : 0;
  }
  if (slots > kMostSlots) {
    throw Unbindable(SkipCode::UnsupportedSignature,
                     "it has more parameters than a Java method can take");
  }
}

void add_support(const NativeValue& value, bool is_from_java, std::set<Support>& support) {
  if (std::holds_alternative<Adapted>(value.passing)) {
    support.insert(is_from_java ? Support::Arguments : Support::Objects);
  }
  if (value.is(Passing::Moved)) support.insert(Support::Objects);
}

void add_support(const Subclass& subclass, std::set<Support>& support) {
  support.insert(Support::Upcalls);
  for (const Override& method : subclass.methods) {
    add_support(method.result, true, support);
    for (const Override::Argument& argument : method.arguments) {
      add_support(argument.value, false, support);
      if (argument.written_back) add_support(*argument.written_back, true, support);
    }
  }
}

void add_needs_of(const cpp::Expression& work, NativeFunction& native) {
  if (const auto* helper = std::get_if<cpp::Helper>(&work->form)) {
    native.support.insert(helper->support);
  } else if (std::holds_alternative<cpp::Target>(work->form)) {
    native.parameters.insert(native.parameters.begin(), {Role::Target, "", {Carrier::Address}});
  }
  for (const cpp::Expression& operand : cpp::operands_of(work)) add_needs_of(operand, native);
}

}  // namespace

void complete_signature(NativeFunction& native) {
  require_room(native);
  std::vector<NativeParameter>& parameters = native.parameters;
  if (native.result.is(Passing::Pointee)) {
    parameters.insert(parameters.begin(), {Role::Result, "", {Carrier::Address}});
  }
  if (native.error_channel == ErrorChannel::Parameter) {
    parameters.push_back({Role::Error, "", {Carrier::Address}});
    native.support.insert(Support::Exceptions);
  }
  const Wrapper* wrapper = wrapper_of(native);
  if (wrapper == nullptr) return;

  add_needs_of(wrapper->work, native);
  add_support(native.result, false, native.support);
  for (const NativeParameter& parameter : parameters) {
    add_support(parameter.value, true, native.support);
  }
  if (wrapper->subclass) add_support(*wrapper->subclass, native.support);
}

void require_named_types(const NativeFunction& native, Language language) {
  for (const NativeParameter& parameter : native.parameters) {
    const NativeValue& value = parameter.value;
    const bool needs_name = language == Language::Cpp || value.is(Passing::Pointee);
    if (needs_name && !needs_code(value) && spell(*value.type).empty()) {
      throw Unbindable(SkipCode::UnnamedType,
                       fmt::format("glue cannot name the type of '{}'", parameter.name));
    }
  }
}

cpp::Expressions call_arguments(const NativeFunction& native, bool needs_casts) {
  cpp::Expressions arguments;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role != Role::Argument) continue;
    const bool is_bare =
        parameter.value.is(Passing::Direct) || parameter.value.is(Passing::Converted);
    arguments.push_back(is_bare && !needs_casts ? cpp::raw(parameter.name)
                                                : cpp::value(parameter.name));
  }
  return arguments;
}

void call_by_address(NativeFunction& native, const cpp::Expression& address) {
  std::vector<TypePtr> types;
  cpp::Expressions arguments;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role == Role::Function) continue;
    types.push_back(named_type(c_type_of(parameter.value.carrier)));
    arguments.push_back(cpp::raw(parameter.name));
  }
  const TypePtr type = function_type(named_type(c_type_of(native.result.carrier)), types);
  native.result = {native.result.carrier};
  native.implementation = Wrapper{cpp::call(cpp::cast(pointer_to(type), address), arguments)};
}

cpp::Expression end_of_arguments() { return cpp::cast(named_type("void*"), cpp::name("0")); }

}  // namespace infobind
