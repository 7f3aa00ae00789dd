#include "generator/emit/native_groups.h"

#include "generator/emit/shards.h"

namespace infobind {
namespace {

constexpr size_t kMostGroups = 256;

// In steps so far apart that a class seldom takes another, after an edit or on another platform.
size_t pieces_for(size_t natives) {
  if (natives <= 256) return 1;
  return natives <= 2048 ? 8 : 64;
}

}  // namespace

// A program that calls one function of a class will call others, so they stay together. Numbers
// come from names, and so one function more or less moves no other.
NativeGroups native_groups(const Plan& plan) {
  const Shards numbers(kMostGroups, 1);
  NativeGroups groups;
  for (const JavaClass& java : plan.classes) {
    const std::vector<const NativeFunction*> natives = natives_of(java);
    const Shards pieces(pieces_for(natives.size()), 1);
    for (const NativeFunction* native : natives) {
      const std::string piece = java.key + std::to_string(pieces.place_of(native->name));
      groups[static_cast<int>(numbers.place_of(piece))].push_back(native);
    }
  }
  return groups;
}

}  // namespace infobind
