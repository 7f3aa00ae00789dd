#include "generator/bind/routines/routine_binder.h"

#include <fmt/core.h>

#include <utility>

#include "infomap/text.h"

namespace infobind {
namespace {

Unbindable describe_clash(const TakenMethod& first, const std::optional<Meaning>& meaning) {
  const std::string place = to_string(first.location);
  if (meaning && meaning == first.meaning) {
    return {SkipCode::Repeat, "it repeats the declaration at " + place};
  }
  if (first.location.file.empty()) return Unbindable(SkipCode::ReservedSignature);
  return {
      SkipCode::NameClash,
      fmt::format("the declaration at {} has the same Java signature; rename one with javaNames",
                  place)};
}

void make_retained_last(const Lifetimes& lifetimes, NativeFunction& native) {
  size_t index = 0;
  for (NativeParameter& parameter : native.parameters) {
    if (parameter.role == NativeParameter::Role::Argument && is_retained(lifetimes, index++))
      make_lasting(parameter.value);
  }
}

}  // namespace

SignatureTaken::SignatureTaken(const TakenMethod& first, std::string name,
                               const std::optional<Meaning>& meaning)
    : Unbindable(describe_clash(first, meaning)), java_name(std::move(name)) {
  const std::vector<std::string> ours = meaning.value_or(Meaning{}).parameters;
  const std::vector<std::string> theirs = first.meaning.value_or(Meaning{}).parameters;
  for (size_t i = 0; i < ours.size(); ++i) {
    if (i >= theirs.size() || ours[i] != theirs[i]) differences.push_back(i);
  }
}

std::string signature_of(const Routine& routine, const Overload& overload) {
  return java_signature(is_constructor(routine) ? "<init>" : routine.name, overload.parameters);
}

std::string RoutineBinder::inheritable_name(const JavaClass& java, std::string name,
                                            const Overload& overload, bool is_static) const {
  while (context_.classes.shared().conflicts(java.qualified_name,
                                             java_signature(name, overload.parameters),
                                             {{}, {}, overload.result.type, is_static})) {
    name.insert(0, "_");
  }
  return name;
}

void RoutineBinder::claim(const JavaClass& java, const std::string& signature,
                          const TakenMethod& method) {
  const auto [entry, is_new] = context_.classes.facts_of(java).methods.emplace(signature, method);
  if (!is_new) throw describe_clash(entry->second, method.meaning);
}

const Routine& RoutineBinder::add(JavaClass& java, Draft& draft) {
  std::vector<Overload> overloads = draft.overloads();
  if (draft.routine.role == Routine::Role::Chaining) {
    for (Overload& overload : overloads) overload.result = {pointer_type(java.qualified_name)};
  }
  const bool may_rename = !is_constructor(draft.routine) && !draft.routine.written;
  for (std::string before; may_rename && before != draft.routine.name;) {
    before = draft.routine.name;
    for (const Overload& overload : overloads) {
      draft.routine.name =
          inheritable_name(java, draft.routine.name, overload, draft.routine.is_static);
    }
  }

  Routine routine = draft.routine;
  if (!draft.receiver_deleter) {
    make_retained_last(draft.lifetimes, routine.native.emplace(draft.native));
    linkage_.link(*routine.native, draft.callee);
  }
  claim_overloads(java, draft, overloads, routine);

  if (draft.receiver_deleter) {
    routine.overloads.front().ownership = {ownership::DeleteReceiver{*draft.receiver_deleter}};
  } else {
    const std::string name = is_constructor(routine) ? "new" : replace_all(routine.name, "$", "_");
    routine.native->name =
        linkage_.names().claim_numbered(java.is<GlobalClass>() ? name : java.key + "_" + name);
    plan_ownership(routine, draft.lifetimes,
                   context_.classes.global().qualified_name + "." + routine.native->name);
  }
  return std::get<Routine>(java.members.emplace_back(std::move(routine)));
}

void RoutineBinder::claim_overloads(const JavaClass& java, const Draft& draft,
                                    const std::vector<Overload>& overloads, Routine& routine) {
  auto& taken = context_.classes.facts_of(java).methods;
  if (is_constructor(routine)) taken.try_emplace("<init>(" + kPointerClass + ")");
  // Java refuses an override that is less visible.
  for (const Overload& overload : overloads) {
    const TakenMethod* above =
        context_.classes.shared().inherited(java.qualified_name, signature_of(routine, overload));
    if (above != nullptr && !is_constructor(routine)) routine.is_protected &= above->is_protected;
  }
  for (const Overload& overload : overloads) {
    const TakenMethod method{draft.location,       draft.meaning,
                             overload.result.type, routine.is_static,
                             routine.is_protected, types_of(overload.parameters)};
    if (taken.emplace(signature_of(routine, overload), method).second) {
      routine.overloads.push_back(overload);
    }
  }
  if (routine.overloads.empty()) {
    throw SignatureTaken(taken.at(signature_of(routine, overloads.front())), routine.name,
                         draft.meaning);
  }
}

bool RoutineBinder::can_link(const Draft& draft) {
  NativeFunction native = draft.native;
  try {
    linkage_.link(native, draft.callee);
    return true;
  } catch (const Unbindable&) {
    // Nothing is left out yet: the caller goes on with other work, and that is reported if it
    // fails.
    return false;
  }
}

const Routine* RoutineBinder::add_extra(JavaClass& java, const Declaration& origin,
                                        const std::string& name,
                                        const std::function<void(Draft&)>& fill) {
  const auto report = [&](const Unbindable& why) {
    context_.report.omitted("generated", origin.qualified_name + "::" + name, origin, why);
    return nullptr;
  };
  try {
    Draft draft;
    draft.routine.name = name;
    draft.routine.order = origin.order;
    draft.location = origin.location;
    fill(draft);
    return &add(java, draft);
  } catch (const SignatureTaken& clash) {
    // No rule can rename it.
    return report({clash.code, "another method has the same Java signature"});
  } catch (const Unbindable& why) {
    return report(why);
  }
}

}  // namespace infobind
