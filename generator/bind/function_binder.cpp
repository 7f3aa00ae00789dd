#include "generator/bind/function_binder.h"

#include <fmt/core.h>

#include <numeric>

#include "generator/bind/java_types.h"
#include "generator/bind/signature.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

// Overload n takes entry n of every parameter's list, wrapping around. All have one result type.
std::vector<Overload> positional_overloads(const Crossing& result,
                                           const std::vector<Crossing>& parameters) {
  constexpr size_t kMostOverloads = 60;
  const auto overload_at = [&](size_t n, bool use_tables) {
    Overload overload{result.forms.front(), {}};
    for (const Crossing& parameter : parameters) {
      overload.parameters.push_back(use_tables && parameter.table
                                        ? *parameter.table
                                        : parameter.forms[n % parameter.forms.size()]);
    }
    return overload;
  };
  std::vector<Overload> overloads{overload_at(0, true)};
  size_t count = 1;
  for (const Crossing& parameter : parameters) {
    count = std::min(std::lcm(count, parameter.forms.size()), kMostOverloads);
  }
  for (size_t n = 0; n < count; ++n) overloads.push_back(overload_at(n, false));
  return overloads;
}

}  // namespace

void Signatures::require_free(const std::string& signature, const std::string& meaning) const {
  const auto found = owners_.find(signature);
  if (found == owners_.end()) return;
  if (!meaning.empty() && meaning == found->second.value) {
    throw Unbindable(
        fmt::format("it repeats the declaration at {}", to_string(found->second.location)));
  }
  throw Unbindable(fmt::format("the declaration at {} has the same Java signature; rename one with "
                               "javaNames",
                               to_string(found->second.location)),
                   Unbindable::Cause::Mistake);
}

bool Signatures::claim(const std::string& signature, const Declaration& owner,
                       const std::string& meaning) {
  return owners_.emplace(signature, Setting{meaning, owner.location}).second;
}

FunctionBinder::FunctionBinder(const Model& model, Rules& rules, CrossingPlanner& crossings,
                               Linkage& linkage, UniqueNames& native_names, Signatures& signatures,
                               Diagnostics& diagnostics)
    : model_(model),
      rules_(rules),
      crossings_(crossings),
      linkage_(linkage),
      native_names_(native_names),
      signatures_(signatures),
      diagnostics_(diagnostics) {
  for (const Function& function : model.functions)
    functions_.emplace(function.qualified_name, &function);
}

FunctionBinder::Planned FunctionBinder::plan(const Function& function, const Info& rule) {
  const Type& type = *function.type;
  Planned planned;
  NativeFunction& native = planned.native;
  planned.meaning = function.qualified_name +
                    replace_all(replace_all(canonical(type), "const ", ""), " const", "");
  native.subject = function.qualified_name;
  native.uses_macro = function.is_macro;
  native.is_variadic = type.is_variadic;
  planned.result = crossings_.plan(
      *type.inner, {Site::Use::ToJava, function.name, "", function.order, function.location});
  native.result = planned.result.native;
  const std::vector<std::string> names = parameter_names(type, rules_);
  for (size_t i = 0; i < names.size(); ++i) {
    Crossing crossing =
        crossings_.plan(*type.parameters[i].type,
                        {Site::Use::Parameter, names[i], "", function.order, function.location});
    if (type.parameters[i].nonnull) {
      for (JavaValue& form : crossing.forms)
        form.is_required |= form.transfer == JavaValue::Transfer::Address;
    }
    native.parameters.push_back({names[i], crossing.native});
    planned.parameters.push_back(std::move(crossing));
  }
  native.is_wrapped = !is_directly_callable(native, type);
  linkage_.link(native, function.symbol, function.uses,
                !type.is_noexcept && !has_annotation(rule, "NoException"));
  if (native.is_wrapped && function.symbol && linkage_.is_contested(*function.symbol)) {
    native.target_type = spell(*pointer_to(function.type));
  }
  return planned;
}

Routine FunctionBinder::bind(const Function& function, const Info& rule) {
  Routine routine;
  static_cast<MemberHead&>(routine) = rules_.head_for(function, rule, function_name);
  routine.is_static = !rules_.is_objectified(function, rule);
  Planned planned = plan(function, rule);
  if (is_set(rule.critical)) apply_critical(function, rule, planned);
  check_parameters(planned.native, model_.language);
  if (rule.deleter || is_set(rule.owned)) apply_ownership(function, rule, planned, routine);
  routine.deletes_argument = rules_.is_deleter(function) && planned.parameters.size() == 1;
  align_doc(routine.doc, *function.type, parameter_names(*function.type, rules_));
  add_overloads(function, planned, routine);
  return routine;
}

Routine FunctionBinder::bind_alias(const Macro& macro, const Info& rule) {
  const auto found = functions_.find(macro.aliased_function);
  if (found == functions_.end()) {
    throw Unbindable(fmt::format("it stands for '{}', which is not bound", macro.aliased_function));
  }
  const Function& function = *found->second;
  if (functions_.contains(macro.name)) throw Unbindable("a function has the same name");
  Info combined = rules_.of_function(function);
  rules_.require_wanted(function, combined);
  combined.java_names = {{rules_.head_for(macro, rule, function_name).name}};
  return bind(function, combined);
}

Routine FunctionBinder::bind_getter(const Macro& macro, const Info& rule) {
  Routine routine;
  static_cast<MemberHead&>(routine) = rules_.head_for(macro, rule, function_name);
  Planned planned;
  planned.result = crossings_.plan(
      *macro.type, {Site::Use::ToJava, macro.name, "", macro.order, macro.location});
  for (const JavaValue& form : std::vector(planned.result.forms)) {
    if (form.type.form == Form::String) planned.result.forms = {form};
  }
  NativeFunction& native = planned.native;
  native.action = NativeFunction::Action::Evaluate;
  native.subject = has_entries(rule.cpp_types)
                       ? fmt::format("({})({})", rule.cpp_types->front(), macro.qualified_name)
                       : macro.qualified_name;
  native.uses_macro = true;
  native.result = planned.result.native;
  linkage_.link(native, {}, macro.uses, !macro.is_constant);
  add_overloads(macro, planned, routine);
  return routine;
}

void FunctionBinder::apply_ownership(const Function& function, const Info& rule, Planned& planned,
                                     Routine& routine) {
  std::erase_if(planned.result.forms, [](const JavaValue& form) {
    return is_heap_data(form) || form.transfer != JavaValue::Transfer::Address;
  });
  if (planned.result.forms.empty()) {
    throw Unbindable(fmt::format("the rule at {} makes Java own its result, which is no pointer",
                                 to_string(rule.location)),
                     Unbindable::Cause::Mistake);
  }
  routine.owns_result = true;
  if (!rule.deleter) return;
  const auto found = functions_.find(*rule.deleter);
  if (found == functions_.end()) {
    if (rule.deleter == "free") return;
    std::vector<std::string> names;
    for (const auto& entry : functions_) names.push_back(entry.first);
    diagnostics_.error(rule.location, fmt::format("the deleter '{}' is not in the bound headers{}",
                                                  *rule.deleter, suggestion(*rule.deleter, names)));
    return;
  }
  NativeFunction deleter = plan(*found->second, rules_.of_function(*found->second)).native;
  if (deleter.parameters.size() != 1 || deleter.parameters[0].value.carrier != Carrier::Address ||
      deleter.parameters[0].value.passing != NativeValue::Passing::Direct ||
      deleter.result.passing == NativeValue::Passing::Pointee) {
    diagnostics_.error(rule.location,
                       fmt::format("the deleter '{}' must take one pointer", *rule.deleter));
    return;
  }
  deleter.name = native_names_.claim(variable_name(function.name + "_deleter"));
  routine.deleter = std::move(deleter);
}

void FunctionBinder::apply_critical(const Function& function, const Info& rule, Planned& planned) {
  // Java cannot run while an array is pinned, and an address into one dies with the call.
  const bool is_unsafe =
      planned.native.result.carrier == Carrier::Address ||
      std::ranges::any_of(planned.parameters,
                          [](const Crossing& c) { return c.table.has_value(); }) ||
      std::ranges::any_of(function.type->parameters,
                          [](const Parameter& p) { return pointed_function(*p.type) != nullptr; });
  if (is_unsafe) {
    diagnostics_.warning(
        rule.location, fmt::format("'{}' cannot be critical: it takes a callback or hands back an "
                                   "address, so its arrays are copied",
                                   function.qualified_name));
    return;
  }
  for (size_t i = 0; i < planned.parameters.size(); ++i) {
    const std::vector<JavaValue>& forms = planned.parameters[i].forms;
    planned.native.parameters[i].is_pinned = std::ranges::any_of(forms, is_heap_data);
    planned.native.parameters[i].is_written = forms.front().is_writable;
  }
}

void FunctionBinder::add_overloads(const Declaration& owner, const Planned& planned,
                                   Routine& routine) {
  std::vector<Overload> overloads = positional_overloads(planned.result, planned.parameters);
  signatures_.require_free(java_signature(routine.name, overloads.front().parameters),
                           planned.meaning);
  for (Overload& overload : overloads) {
    if (signatures_.claim(java_signature(routine.name, overload.parameters), owner,
                          planned.meaning)) {
      routine.overloads.push_back(std::move(overload));
    }
  }
  routine.native = planned.native;
  routine.native.name = native_names_.claim(routine.name);
}

}  // namespace infobind
