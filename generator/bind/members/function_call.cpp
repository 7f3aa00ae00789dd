#include "generator/bind/members/function_call.h"

#include <algorithm>

#include "generator/bind/link/c_signature.h"
#include "generator/bind/routines/override_planner.h"
#include "generator/bind/rules/rules.h"
#include "generator/bind/values/signature.h"
#include "infomap/rule_key.h"

namespace infobind {
namespace {

using Role = Function::Role;

// Whether it derives from enable_shared_from_this, and so must be made under a shared pointer.
bool shares_itself(const Record& record, const Model& model) {
  return record.template_name == "std::enable_shared_from_this" ||
         std::ranges::any_of(record.bases, [&](const Base& base) {
           return shares_itself(model.records[base.record], model);
         });
}

// Whether a call is no more than a jump to the function's symbol. A virtual method needs its table,
// a base's needs a cast, and a friend's receiver may be any of its parameters.
bool is_reached_by_symbol(const Function& function, const Host& host) {
  if (function.is_macro || function.role == Role::Constructor) return false;
  if (!host.record) return function.role == Role::Free;
  return function.parent == host.record && function.role != Role::Free && !function.is_virtual &&
         function.access == Visibility::Public;
}

bool converts(const NativeFunction& native) {
  return needs_code(native.result) ||
         std::ranges::any_of(native.parameters, [](const NativeParameter& parameter) {
           return !parameter.value.is(Passing::Direct);
         });
}

// The C++ that names the function, after any "." of a method.
std::string name_to_call(const Function& function, const AnnotatedType& annotations,
                         const Model& model) {
  std::string name = annotations.has("Name") ? annotations.value_of("Name")
                                             : function.name + function.template_arguments;
  if (function.role == Role::Conversion) return "operator " + spell(*function.type->inner);
  if (function.role == Role::Method || function.is_hidden_friend) return name;
  if (annotations.has("Namespace")) return annotations.value_of("Namespace") + "::" + name;
  if (function.parent) return model.records[*function.parent].qualified_name + "::" + name;
  const std::string& whole = function.qualified_name;
  return whole.substr(0, whole.size() - function.name.size()) + name;
}

// An override's call to super must not come back to it, so on an object that Java made, the method
// runs C++'s own body. Only such an object has a protected method at all.
cpp::Expression with_own_body(const FunctionCall& call, const std::string& subclass,
                              const cpp::Expression& virtual_call) {
  cpp::Expression own_body = own_body_call(subclass, *call.override, call.is_peer, call.arguments);
  if (call.function.access != Visibility::Public) return own_body;
  return cpp::make(cpp::Conditional{call.is_peer, own_body, virtual_call});
}

// Both branches are references, so that the argument is not copied and the default lasts the call.
cpp::Expression or_default(const cpp::Expression& argument, const std::string& name,
                           const Parameter& parameter) {
  const Type& object = without_reference(*parameter.type);
  const bool is_reference = core_of(*parameter.type).kind == Type::Kind::Reference;
  const TypePtr reference = reference_to(is_reference ? copy_of(object) : with_const(object));
  // Braces need the class before them. As a key, it has no "struct".
  const std::string maker =
      parameter.default_object.starts_with('{') ? normalize_key(core_of(object).spelling) : "";
  const cpp::Expression fallback = cpp::name(maker + parameter.default_object);
  return cpp::make(cpp::Conditional{cpp::raw(name),
                                    cpp::cast(reference, argument, cpp::CastKind::Static),
                                    cpp::cast(reference, fallback, cpp::CastKind::Static)});
}

void make_factory(const JavaClass& java, Draft& draft) {
  if (overrides_of(java) != nullptr) {
    throw Unbindable(SkipCode::UnsupportedSignature,
                     "only a constructor can make an object that Java extends");
  }
  draft.routine.role = Routine::Role::Factory;
  draft.routine.is_static = true;
  JavaValue& result = draft.result.forms.front();
  result.type = pointer_type(java.qualified_name);
  const auto* owned = std::get_if<transfer::Owned>(&result.transfer);
  if (owned != nullptr && !owned->deleter) result.transfer = transfer::Address{};
}

void plan_construction(FunctionCall& call, const Model& model, HelperNatives& helpers,
                       Draft& draft) {
  const JavaClass& java = *call.host.java;
  const Record& record = model.records[*call.host.record];
  const Overrides* overrides = overrides_of(java);
  TypePtr type = glue_type_of(record);
  if (overrides != nullptr) {
    type = named_type(overrides->subclass->name);
    draft.wrapper().subclass = overrides->subclass;
    call.arguments.insert(call.arguments.begin(),
                          cpp::call(Support::Upcalls, "peer", {draft.add_new_peer()}));
    // The subclass calls the base-object constructor, which the trial finds.
    draft.callee.symbol.reset();
  }

  const cpp::Expression object = cpp::new_object(type, call.arguments);
  if (shares_itself(record, model)) {
    const auto owner = cpp::make(cpp::Temporary{instance_of("std::shared_ptr", type), {object}});
    draft.construct(cpp::call(Support::Objects, "box_shared", {owner}), transfer::Shared{});
  } else if (annotations_of(call.rule).has("NoDeallocator") ||
             (overrides == nullptr && !record.abilities.is_destructible)) {
    draft.construct(object, transfer::Owned{});
  } else {
    draft.construct(object,
                    transfer::Owned{overrides != nullptr ? helpers.deleter(overrides->subclass)
                                                         : helpers.deleter(type)});
  }

  // On a template's instance, JavaCPP's presets give a name only to ask for that instance.
  const std::string& name = draft.routine.name;
  const bool is_named =
      has_entries(call.rule.java_names) && name != simple_name(java.qualified_name);
  if (is_named && (call.function.instance_key.empty() || name.starts_with("of_"))) {
    make_factory(java, draft);
  }
}

}  // namespace

void plan_call(FunctionCall call, const Model& model, HelperNatives& helpers, Draft& draft) {
  const Function& function = call.function;
  const Type& type = *function.type;
  const AnnotatedType annotations = annotations_of(call.rule);
  const bool is_whole = call.arguments.size() == type.parameters.size();
  const bool is_redirected = annotations.has("Name") || annotations.has("Namespace");

  Callee& callee = draft.callee;
  callee.uses = function.uses;
  if (!is_redirected) callee.symbol = function.symbol;
  callee.has_carrier_signature = callee.symbol && is_whole && call.defaulted.empty() &&
                                 is_directly_callable(draft.native, type) &&
                                 is_reached_by_symbol(function, call.host);
  // Around a noexcept function, a default argument or a conversion may still throw.
  const bool runs_more =
      !is_whole || call.host.record || (model.uses_cpp && converts(draft.native));
  callee.may_throw = !annotations.has("NoException") &&
                     (!type.is_noexcept || (runs_more && !callee.has_carrier_signature));

  if (!call.host.record && (callee.symbol || !function.symbol)) {
    callee.kind = Callee::Kind::Function;
    if (is_whole) callee.type = function.type;
    draft.wrapper().uses_macro = function.is_macro;
    // A macro does not convert its arguments as a C function does.
    call.arguments =
        call_arguments(draft.native, model.language == Language::Cpp || function.is_macro);
  }
  for (const auto& [index, name] : call.defaulted)
    call.arguments[index] = or_default(call.arguments[index], name, type.parameters[index]);
  const bool may_be_macro = function.is_macro || is_redirected;
  if (may_be_macro) std::ranges::transform(call.arguments, call.arguments.begin(), cpp::grouped);
  if (type.is_variadic && is_whole) call.arguments.push_back(end_of_arguments());
  if (function.role == Role::Constructor) return plan_construction(call, model, helpers, draft);

  const std::string name = name_to_call(function, annotations, model);
  cpp::Expression work = is_method(function) ? cpp::method(call.receiver, name, call.arguments)
                                             : cpp::call(cpp::name(name), call.arguments);
  if (call.override) {
    draft.wrapper().subclass = overrides_of(*call.host.java)->subclass;
    work = with_own_body(call, draft.wrapper().subclass->name, work);
  }
  const bool has_value = draft.native.result.carrier != Carrier::Void;
  draft.wrapper().work = may_be_macro && has_value ? cpp::grouped(work) : work;
}

}  // namespace infobind
