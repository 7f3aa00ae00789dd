#include "generator/plan/member.h"

namespace infobind {

const MemberHead& head_of(const Member& member) {
  return *std::visit([](const MemberHead& head) { return &head; }, member);
}

std::vector<const NativeFunction*> natives_of(const Member& member) {
  if (const auto* accessor = std::get_if<Accessor>(&member)) return natives_of(*accessor);
  std::vector<const NativeFunction*> natives;
  if (const auto* routine = std::get_if<Routine>(&member)) {
    if (routine->native) natives.push_back(&*routine->native);
    if (routine->deleter) natives.push_back(&*routine->deleter);
  }
  return natives;
}

std::vector<const NativeFunction*> natives_of(const Accessor& accessor) {
  std::vector<const NativeFunction*> natives;
  if (accessor.locate) natives.push_back(&*accessor.locate);
  if (const auto* compiled = std::get_if<reach::Compiled>(&accessor.reach)) {
    natives.push_back(&compiled->load);
    if (compiled->store) natives.push_back(&*compiled->store);
  }
  return natives;
}

bool is_constructor(const Routine& routine) {
  return routine.role == Routine::Role::Constructor || routine.role == Routine::Role::Forwarder;
}

size_t index_count(const Accessor& accessor) {
  return accessor.dimensions.size() + (accessor.is<reach::PointerElement>() ? 1 : 0);
}

}  // namespace infobind
