#include "generator/bind/routines/routine_binder.h"

#include <algorithm>

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

Unbindable describe_clash(const TakenMethod& first, const std::string& meaning) {
  if (!meaning.empty() && meaning == first.meaning) {
    return Unbindable(fmt::format("it repeats the declaration at {}", to_string(first.location)));
  }
  if (first.location.file.empty())
    return Unbindable("in Java its signature is that of the cast from Pointer");
  return Unbindable(
      fmt::format("the declaration at {} has the same Java signature; rename one with javaNames",
                  to_string(first.location)),
      Unbindable::Cause::Mistake);
}

}  // namespace

SignatureTaken::SignatureTaken(const TakenMethod& first, std::string name,
                               const std::string& meaning)
    : Unbindable(describe_clash(first, meaning)),
      java_name(std::move(name)),
      is_repeat(!meaning.empty() && meaning == first.meaning) {
  const std::vector<std::string> ours = split(meaning, '\n');
  const std::vector<std::string> theirs = split(first.meaning, '\n');
  for (size_t i = 1; i < ours.size(); ++i) {
    if (i >= theirs.size() || ours[i] != theirs[i]) differences.push_back(i - 1);
  }
}

std::string signature_of(const Routine& routine, const Overload& overload) {
  return java_signature(is_constructor(routine) ? "<init>" : routine.name, overload.parameters);
}

std::string Draft::add_native(std::string name, NativeValue value) {
  std::vector<NativeParameter>& all = routine.native.parameters;
  while (std::ranges::find(all, name, &NativeParameter::name) != all.end()) name += '_';
  all.push_back({std::move(name), std::move(value)});
  return fmt::format("@{}", all.size() - 1);
}

std::string Draft::add_parameter(const std::string& name, Crossing crossing) {
  parameters.push_back(std::move(crossing));
  return add_native(name, parameters.back().native);
}

std::string Draft::set_receiver(const JavaClass& java, const std::string& cpp_type) {
  routine.is_static = false;
  routine.receiver = {pointer_type(java.qualified_name), JavaValue::Transfer::Self};
  routine.receiver->cast_to = java.qualified_name;
  // No Java parameter can have this name.
  return add_native("this", {Carrier::Address, NativeValue::Passing::Referent, cpp_type});
}

void Draft::set_result(Crossing crossing) {
  result = std::move(crossing);
  routine.native.result = result.native;
}

void Draft::expand(std::string subject) {
  routine.native.action = NativeFunction::Action::Expand;
  routine.native.subject = std::move(subject);
  routine.native.is_wrapped = true;
}

void Draft::construct(const std::string& deleter) {
  routine.role = Routine::Role::Constructor;
  routine.is_static = false;
  routine.native.result = {Carrier::Address, {}, "void*"};
  result.forms.front().helper = deleter;
}

std::vector<Overload> Draft::overloads() const {
  constexpr size_t kMostOverloads = 60;
  const auto overload_at = [&](size_t n, std::optional<JavaValue> Crossing::* special) {
    Overload overload{result.forms.front(), {}};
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

std::string RoutineBinder::inheritable_name(const JavaClass& java, std::string name,
                                            const Overload& overload, bool is_static) const {
  while (classes_.classes().conflicts(java.qualified_name,
                                      java_signature(name, overload.parameters),
                                      {{}, "", overload.result.type, is_static})) {
    name.insert(0, "_");
  }
  return name;
}

void RoutineBinder::claim(const JavaClass& java, const std::string& signature,
                          const TakenMethod& method) {
  const auto [entry, is_new] = classes_.facts_of(java).methods.emplace(signature, method);
  if (!is_new) throw describe_clash(entry->second, method.meaning);
}

int RoutineBinder::take_keep_slots(size_t count) {
  return std::exchange(keep_slots_, keep_slots_ + static_cast<int>(count));
}

const Routine& RoutineBinder::add(JavaClass& java, Draft& draft) {
  std::vector<Overload> overloads = draft.overloads();
  if (draft.routine.role == Routine::Role::Chaining) {
    for (Overload& overload : overloads) overload.result = {pointer_type(java.qualified_name)};
  }
  const bool may_rename = !is_constructor(draft.routine) && !draft.routine.written_opening;
  for (std::string before; may_rename && before != draft.routine.name;) {
    before = draft.routine.name;
    for (const Overload& overload : overloads) {
      draft.routine.name =
          inheritable_name(java, draft.routine.name, overload, draft.routine.is_static);
    }
  }

  Routine routine = draft.routine;
  NativeFunction& native = routine.native;

  if (has_native(routine)) linkage_.link(native, draft.symbol, draft.uses, draft.may_throw);

  auto& taken = classes_.facts_of(java).methods;
  if (is_constructor(routine)) taken.try_emplace("<init>(" + kPointerClass + ")");
  for (const Overload& overload : overloads) {
    const TakenMethod* above =
        classes_.classes().inherited(java.qualified_name, signature_of(routine, overload));
    if (above != nullptr && !is_constructor(routine)) routine.is_protected &= above->is_protected;
  }
  for (const Overload& overload : overloads) {
    const TakenMethod method{draft.location, draft.meaning, overload.result.type, routine.is_static,
                             routine.is_protected};
    if (taken.emplace(signature_of(routine, overload), method).second) {
      routine.overloads.push_back(overload);
    }
  }
  if (routine.overloads.empty()) {
    throw SignatureTaken(taken.at(signature_of(routine, overloads.front())), routine.name,
                         draft.meaning);
  }

  const bool keeps =
      routine.is_lasting ||
      std::ranges::any_of(routine.overloads.front().parameters, [](const JavaValue& value) {
        return value.keep == JavaValue::Keep::Latest;
      });
  if (keeps || is_constructor(routine))
    routine.keep_slot = take_keep_slots(draft.parameters.size() + 1);
  const std::string name = is_constructor(routine) ? "new" : routine.name;
  native.name = native_names_.claim_numbered(
      java.kind == JavaClass::Kind::Global ? name : java.key + "_" + name);
  return std::get<Routine>(java.members.emplace_back(std::move(routine)));
}

bool RoutineBinder::try_add(JavaClass& java, Draft draft) {
  try {
    add(java, draft);
    return true;
  } catch (const Unbindable&) {
    return false;
  }
}

}  // namespace infobind
