#include "generator/bind/written/written_allocators.h"

#include <set>

#include "generator/bind/routines/routine_binder.h"

namespace infobind {
namespace {

std::string parameter_list_of(const Routine& routine, const Overload& overload) {
  const std::string signature = signature_of(routine, overload);
  return signature.substr(signature.find('('));
}

}  // namespace

void offer_allocators(JavaClass& java) {
  bool is_called = false;
  std::set<std::string> taken;
  for (const Member& member : java.members) {
    if (const auto* written = std::get_if<WrittenText>(&member)) {
      // Only javac knows the parameters of a method that the text has by that name.
      if (written->text.find("void allocate(") != std::string::npos) return;
      is_called |= written->text.find("allocate(") != std::string::npos;
    } else if (const auto* routine = std::get_if<Routine>(&member);
               routine != nullptr && routine->name == "allocate") {
      for (const Overload& overload : routine->overloads)
        taken.insert(parameter_list_of(*routine, overload));
    }
  }
  for (Member& member : java.members) {
    auto* routine = std::get_if<Routine>(&member);
    if (!is_called || routine == nullptr || routine->role != Routine::Role::Constructor) continue;
    for (Overload& overload : routine->overloads)
      overload.has_allocator = !taken.contains(parameter_list_of(*routine, overload));
  }
}

}  // namespace infobind
