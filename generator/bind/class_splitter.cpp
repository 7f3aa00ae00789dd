#include "generator/bind/class_splitter.h"

#include <fmt/core.h>

#include <utility>

namespace infobind {
namespace {

constexpr size_t kBudget = 48'000;

// An upper estimate of constant pool entries. A field that needs code weighs as its bytes of code.
size_t weight_of(const Member& member) {
  constexpr size_t kPerNative = 6;
  constexpr size_t kInitialiserBytes = 24;
  size_t weight = 0;
  for (const NativeFunction* native : natives_of(member)) {
    weight += kPerNative + (native->parameters.size() / 8);
  }
  if (const auto* routine = std::get_if<Routine>(&member))
    return weight + routine->overloads.size() + (3 * routine->converting_overloads.size());
  const auto* field = std::get_if<ConstantField>(&member);
  if (field == nullptr) return weight + 4;
  return field->value && field->type.form != JavaType::Form::Pointer ? 3 : kInitialiserBytes;
}

}  // namespace

void split_global_class(Plan& plan) {
  // Each nested class takes three entries in the class around it.
  size_t weight = 3 * plan.classes.size();
  std::vector<std::vector<Member>> parts(1);
  for (Member& member : plan.classes.front().members) {
    // A field stays behind the getter that initialises it.
    const auto* field = std::get_if<ConstantField>(&member);
    const bool follows_getter = field != nullptr && !field->value;
    weight += weight_of(member);
    if (weight > kBudget && !follows_getter) {
      parts.emplace_back();
      weight = std::min(3 * plan.classes.size(), kBudget / 2);
    }
    parts.back().push_back(std::move(member));
  }

  JavaClass& global = plan.classes.front();
  global.members = std::move(parts.front());
  for (size_t i = parts.size() - 1; i > 0; --i) {
    JavaClass& part = plan.classes.emplace_back();
    part.kind = GlobalPart{};
    part.qualified_name = fmt::format("{}Part{}$", global.qualified_name, i + 1);
    part.key = fmt::format("{}_part{}_", global.key, i + 1);
    part.members = std::move(parts[i]);
    part.base = std::exchange(global.base, part.qualified_name);
  }
}

}  // namespace infobind
