#include "generator/plan/plan.h"

#include "infomap/text.h"

namespace infobind {

const MemberHead& head_of(const Member& member) {
  return *std::visit([](const MemberHead& head) { return &head; }, member);
}

std::vector<const NativeFunction*> natives_of(const Member& member) {
  std::vector<const NativeFunction*> natives;
  if (const auto* routine = std::get_if<Routine>(&member)) {
    if (has_native(*routine)) natives.push_back(&routine->native);
    if (routine->deleter) natives.push_back(&*routine->deleter);
  } else if (const auto* accessor = std::get_if<Accessor>(&member)) {
    for (const auto* native : {&accessor->locate, &accessor->load, &accessor->store}) {
      if (native->has_value()) natives.push_back(&native->value());
    }
  }
  return natives;
}

std::vector<const NativeFunction*> natives_of(const JavaClass& java_class) {
  std::vector<const NativeFunction*> natives;
  for (const Member& member : java_class.members) append(natives, natives_of(member));
  return natives;
}

bool has_native(const Routine& routine) {
  return routine.role != Routine::Role::Forwarder && routine.role != Routine::Role::Destructor;
}

bool is_constructor(const Routine& routine) {
  return routine.role == Routine::Role::Constructor || routine.role == Routine::Role::Forwarder;
}

bool is_heap_data(const JavaValue& value) {
  return value.type.form == JavaType::Form::Array || value.type.form == JavaType::Form::Buffer;
}

bool is_critical(const NativeFunction& native) {
  return std::ranges::any_of(native.parameters, &NativeParameter::is_pinned);
}

}  // namespace infobind
