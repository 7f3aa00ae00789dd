#include "generator/bind/members/function_binder.h"

#include <fmt/core.h>

#include "generator/bind/routines/lifetimes.h"
#include "generator/bind/values/signature.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;
using Role = Function::Role;

// To Java, a string is a string, and an object is the same whichever way it is passed.
std::string meaning_of(const Type& declared, const Model& model) {
  const Type& type = core_of(without_reference(declared));
  const Type& target = type.kind == Kind::Pointer ? core_of(*type.inner) : type;
  if (target.kind != Kind::Record) {
    return &target != &type && target.name == "char" ? "text" : without_const(canonical(type));
  }
  const bool is_text = built_in_adapter(model.records[target.record]) == Adapter::Text;
  return is_text ? "text" : without_const(canonical(target));
}

// Its methods count on a shared pointer to own it.
bool shares_itself(const Record& record, const Model& model) {
  return record.template_name == "std::enable_shared_from_this" ||
         std::ranges::any_of(record.bases, [&](const Base& base) {
           return shares_itself(model.records[base.record], model);
         });
}

void make_factory(const JavaClass& java, Draft& draft) {
  if (java.subclass) throw Unbindable("only a constructor can make an object that Java extends");
  draft.routine.role = Routine::Role::Factory;
  draft.routine.is_static = true;
  JavaValue& result = draft.result.forms.front();
  result.type = pointer_type(java.qualified_name);
  if (result.transfer != JavaValue::Transfer::Shared) {
    result.transfer =
        result.helper.empty() ? JavaValue::Transfer::Address : JavaValue::Transfer::Owned;
  }
}

bool is_method(const Function& function) {
  return function.role == Role::Method || function.role == Role::Conversion;
}

// Whether a call is no more than a jump to the function's symbol. A virtual method needs its table,
// a base's needs a cast, and a friend's receiver may be any of its parameters.
bool is_reached_by_symbol(const Function& function, const Host& host) {
  if (function.is_macro || function.role == Role::Constructor) return false;
  if (!host.record) return function.role == Role::Free;
  return function.parent == host.record && function.role != Role::Free && !function.is_virtual &&
         function.access == Visibility::Public;
}

// Returns the C++ for the object of a method or of a friend.
std::string add_receiver(const Function& function, const Host& host, const Model& model,
                         Draft& draft) {
  const bool is_friend = function.role == Role::Free;
  const bool is_constant =
      is_friend ? is_const(without_reference(
                      *function.type->parameters[receiver_parameter(function).value()].type))
                : function.is_const;
  const std::string constant = is_constant ? "const " : "";
  std::string receiver =
      draft.set_receiver(*host.java, constant + model.records[*host.record].spelling);
  if (!is_friend && function.parent != host.record) {
    receiver = fmt::format("static_cast<{}{}&>({})", constant,
                           model.records[*function.parent].spelling, receiver);
  }
  return function.ref_qualifier == "&&" ? "infobind::moved(" + receiver + ")" : receiver;
}

// The C++ that names the function, after any "." of a method.
std::string callee_of(const Function& function, const Info& rule, const Model& model) {
  const AnnotatedType annotations = annotations_of(rule);
  std::string name = annotations.has("Name") ? annotations.value_of("Name")
                                             : function.name + function.template_arguments;
  if (function.role == Role::Conversion) return "operator " + spell(*function.type->inner);
  if (function.role == Role::Method || function.is_hidden_friend) return name;
  if (annotations.has("Namespace")) return annotations.value_of("Namespace") + "::" + name;
  if (function.parent) return model.records[*function.parent].qualified_name + "::" + name;
  const std::string& whole = function.qualified_name;
  return whole.substr(0, whole.size() - function.name.size()) + name;
}

}  // namespace

std::optional<size_t> receiver_parameter(const Function& function) {
  const std::vector<Parameter>& parameters = function.type->parameters;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Type& type = core_of(without_reference(*parameters[i].type));
    if (type.kind == Kind::Record && type.record == function.friend_of) return i;
  }
  return {};
}

FunctionBinder::FunctionBinder(const Model& model, Rules& rules, const ClassRegistry& classes,
                               CrossingPlanner& crossings, HelperNatives& helpers,
                               RoutineBinder& routines, Linkage& linkage, UniqueNames& native_names,
                               Diagnostics& diagnostics)
    : model_(model),
      rules_(rules),
      classes_(classes),
      crossings_(crossings),
      helpers_(helpers),
      routines_(routines),
      linkage_(linkage),
      native_names_(native_names),
      diagnostics_(diagnostics) {
  for (const Function& function : model.functions)
    functions_.emplace(function.qualified_name, &function);
}

const Info& FunctionBinder::rule_of(const Function& function) {
  if (function.parent)
    return rules_.of_function(function, classes_.of_record(*function.parent).names);
  const Info& rule = rules_.of_function(function);
  // A friend also goes by the name of the class that declares it.
  if (exists(rule) || !function.friend_of) return rule;
  return rules_.of_function(function, classes_.of_record(*function.friend_of).names);
}

std::string FunctionBinder::java_name(const Function& function, const Host& host,
                                      const Crossing& result) const {
  if (function.role == Role::Conversion) {
    return "as" + capitalized(replace_all(simple_name(result.forms.front().type), "[]", "Array"));
  }
  if (std::ranges::all_of(function.name, is_word_char)) {
    return host.record ? method_name(function.name) : function_name(function.name);
  }
  std::string name = operator_name(function.name);
  if (name.empty()) throw Unbindable("this operator has no Java name; give it one with javaNames");
  return name;
}

Draft FunctionBinder::draft(const Function& function, const Info& rule, const Host& host,
                            size_t arity, std::optional<size_t> override) {
  const Type& type = *function.type;
  const Record* owner = host.record ? &model_.records[*host.record] : nullptr;
  const bool is_friend = owner != nullptr && function.role == Role::Free;
  const size_t friend_receiver = is_friend ? receiver_parameter(function).value() : arity;
  Draft draft;
  Routine& routine = draft.routine;
  static_cast<MemberHead&>(routine) = rules_.head_for(function, rule, function_name);
  routine.is_static = owner != nullptr || !rules_.is_objectified(function, rule);
  routine.is_protected = function.access != Visibility::Public;
  draft.location = function.location;
  draft.uses = function.uses;
  const AnnotatedType annotations = annotations_of(rule);
  if (!annotations.has("Name") && !annotations.has("Namespace")) draft.symbol = function.symbol;

  const std::string receiver =
      is_method(function) || is_friend ? add_receiver(function, host, model_, draft) : "";
  if (override) {
    routine.peer_class = host.java->qualified_name;
    draft.add_native("super", {Carrier::Bool, {}, "bool"});
  }

  Site site{Site::Use::ToJava, function.name,     owner != nullptr ? host.java->qualified_name : "",
            function.order,    function.location, model_.language == Language::Cpp};
  if (!std::ranges::all_of(site.name, is_word_char)) site.name = "result";
  draft.set_result(crossings_.plan(*type.inner, site));
  if (!has_entries(rule.java_names)) routine.name = java_name(function, host, draft.result);
  site.use = Site::Use::Parameter;
  site.is_lasting = routine.is_lasting = may_hold_copies(function, owner, model_);
  std::vector<std::string> names = parameter_names(type, rules_);
  std::vector<std::string> arguments;
  std::vector<const Type*> declared;
  draft.meaning = function.name;
  for (size_t i = 0; i < arity; ++i) {
    const Parameter& parameter = type.parameters[i];
    if (i == friend_receiver) {
      arguments.push_back(receiver);
      continue;
    }
    site.name = names[i];
    Crossing crossing = crossings_.plan(*parameter.type, site);
    for (JavaValue& form : crossing.forms) {
      form.is_required |= parameter.nonnull && form.transfer == JavaValue::Transfer::Address;
    }
    arguments.push_back(draft.add_parameter(names[i], std::move(crossing)));
    declared.push_back(parameter.type.get());
    draft.meaning += "\n" + meaning_of(*parameter.type, model_);
  }
  names.resize(is_friend ? 0 : arity);
  align_doc(routine.doc, type, names);
  plan_lifetimes(function, declared, owner, model_, draft);
  plan_call(function, rule, host, {receiver, std::move(arguments), override}, draft);
  return draft;
}

void FunctionBinder::plan_call(const Function& function, const Info& rule, const Host& host,
                               Call call, Draft& draft) {
  const Type& type = *function.type;
  NativeFunction& native = draft.routine.native;
  const bool is_whole = call.arguments.size() == type.parameters.size();
  const bool converts = !is_directly_callable(native, type);
  const bool adapts = native.result.passing == NativeValue::Passing::Adapted ||
                      std::ranges::any_of(native.parameters, [](const NativeParameter& parameter) {
                        return parameter.value.passing != NativeValue::Passing::Direct;
                      });
  native.has_carrier_signature =
      draft.symbol && is_whole && !converts && is_reached_by_symbol(function, host);
  const bool runs_more = !is_whole || host.record || (adapts && model_.uses_cpp);
  draft.may_throw = !annotations_of(rule).has("NoException") &&
                    (!type.is_noexcept || (runs_more && !native.has_carrier_signature));
  const std::string callee = callee_of(function, rule, model_);
  if (!host.record && (draft.symbol || !function.symbol)) {
    native.subject = callee;
    native.uses_macro = function.is_macro;
    native.is_variadic = type.is_variadic && is_whole;
    native.is_wrapped = converts || !is_whole;
    if (is_whole) native.target_type = spell(*pointer_to(function.type));
    return;
  }

  if (type.is_variadic && is_whole) call.arguments.emplace_back("(void*)0");
  const std::string list = "(" + join(call.arguments, ", ") + ")";
  if (function.role == Role::Constructor) {
    construct(host, rule, std::move(call.arguments), draft);
    // On a template's instance, JavaCPP's presets give a name only to ask for that instance.
    const std::string& name = draft.routine.name;
    const bool is_named =
        has_entries(rule.java_names) && name != simple_name(host.java->qualified_name);
    if (is_named && (function.instance_key.empty() || name.starts_with("of_")))
      make_factory(*host.java, draft);
  } else if (call.override) {
    // An override's call to super must not come back to it.
    native.subclass = host.java->subclass;
    const bool is_public = function.access == Visibility::Public;
    const std::string own_body =
        fmt::format("infobind::as_peer<{}>(infobind::address_of(@0), @1).ib_own_{}{}",
                    native.subclass->name, *call.override, list);
    draft.expand(is_public
                     ? fmt::format("(@1 ? {} : {}.{}{})", own_body, call.receiver, callee, list)
                     : own_body);
  } else {
    draft.expand((is_method(function) ? call.receiver + "." : "") + callee + list);
  }
}

void FunctionBinder::construct(const Host& host, const Info& rule,
                               std::vector<std::string> arguments, Draft& draft) {
  const Record& record = model_.records[*host.record];
  const std::shared_ptr<const Subclass>& subclass = host.java->subclass;
  const std::string& type = subclass ? subclass->name : record.spelling;
  if (subclass) {
    draft.routine.makes_peer = true;
    draft.routine.native.subclass = subclass;
    const std::string peer = draft.add_native("new", {Carrier::Address, {}, "void*"});
    arguments.insert(arguments.begin(), "infobind::peer(" + peer + ")");
    // The subclass calls the base-object constructor, which the trial finds.
    draft.symbol.reset();
  }
  draft.expand(fmt::format("new {}({})", type, join(arguments, ", ")));
  if (shares_itself(record, model_)) {
    draft.expand(fmt::format("infobind::box_shared(std::shared_ptr<{}>({}))", type,
                             draft.routine.native.subject));
    draft.construct("");
    draft.result.forms.front().transfer = JavaValue::Transfer::Shared;
    return;
  }
  const bool is_freed =
      (subclass || record.abilities.is_destructible) && !annotations_of(rule).has("NoDeallocator");
  draft.construct(is_freed ? helpers_.deleter(type, subclass) : "");
}

void FunctionBinder::bind(const Function& function, const Info& rule, const Host& host,
                          size_t arity) {
  Draft planned = draft(function, rule, host, arity);
  if (is_set(rule.critical)) apply_critical(function, rule, planned);
  if (rule.deleter || is_set(rule.owned)) apply_ownership(function, rule, planned);
  planned.routine.deletes_argument = rules_.is_deleter(function) && planned.parameters.size() == 1;
  routines_.add(*host.java, planned);
}

void FunctionBinder::bind_alias(const Macro& macro, const Info& rule, JavaClass& java) {
  const auto found = functions_.find(macro.aliased_function);
  if (found == functions_.end()) {
    throw Unbindable(fmt::format("it stands for '{}', which is not bound", macro.aliased_function));
  }
  const Function& function = *found->second;
  if (functions_.contains(macro.name)) throw Unbindable("a function has the same name");
  Info combined = rules_.of_function(function);
  rules_.require_wanted(function, combined);
  combined.java_names = {{rules_.head_for(macro, rule, function_name).name}};
  bind(function, combined, {&java}, function.type->parameters.size());
}

const Routine& FunctionBinder::bind_getter(const Macro& macro, const Info& rule, JavaClass& java) {
  Draft draft;
  const bool is_global = java.kind == JavaClass::Kind::Global;
  static_cast<MemberHead&>(draft.routine) =
      rules_.head_for(macro, rule, is_global ? function_name : accessor_name);
  draft.set_result(crossings_.plan(
      *macro.type, {Site::Use::ToJava, macro.name, "", macro.order, macro.location}));
  for (const JavaValue& form : std::vector(draft.result.forms)) {
    if (form.type.form == Form::String && !wants_text_pointer(rule)) draft.result.forms = {form};
  }
  NativeFunction& native = draft.routine.native;
  native.action = NativeFunction::Action::Evaluate;
  native.subject = has_entries(rule.cpp_types)
                       ? fmt::format("({})({})", rule.cpp_types->front(), macro.qualified_name)
                       : macro.qualified_name;
  native.uses_macro = true;
  draft.location = macro.location;
  draft.uses = macro.uses;
  draft.may_throw = !macro.is_constant;
  return routines_.add(java, draft);
}

void FunctionBinder::apply_ownership(const Function& function, const Info& rule, Draft& draft) {
  std::erase_if(draft.result.forms, [](const JavaValue& form) {
    return is_heap_data(form) || form.transfer != JavaValue::Transfer::Address;
  });
  if (draft.result.forms.empty()) {
    throw Unbindable(fmt::format("the rule at {} makes Java own its result, which is no pointer",
                                 to_string(rule.location)),
                     Unbindable::Cause::Mistake);
  }
  const Type& result = core_of(*function.type->inner);
  const Type& target = result.kind == Kind::Pointer ? core_of(*result.inner) : result;
  if (!rule.deleter && target.kind == Kind::Record && model_.records[target.record].is_class) {
    draft.result.forms.front().transfer = JavaValue::Transfer::Owned;
    draft.result.forms.front().helper = helpers_.deleter(target.spelling);
    return;
  }
  draft.routine.owns_result = true;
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
  const Function& frees = *found->second;
  const Draft planned = this->draft(frees, rule_of(frees), {}, frees.type->parameters.size());
  NativeFunction deleter = planned.routine.native;
  if (deleter.parameters.size() != 1 || deleter.parameters[0].value.carrier != Carrier::Address ||
      deleter.parameters[0].value.passing != NativeValue::Passing::Direct ||
      deleter.result.passing == NativeValue::Passing::Pointee) {
    diagnostics_.error(rule.location,
                       fmt::format("the deleter '{}' must take one pointer", *rule.deleter));
    return;
  }
  linkage_.link(deleter, planned.symbol, planned.uses, planned.may_throw);
  deleter.name = native_names_.claim(variable_name(draft.routine.name + "_deleter"));
  draft.routine.deleter = std::move(deleter);
}

void FunctionBinder::apply_critical(const Function& function, const Info& rule, Draft& draft) {
  // Java cannot run while an array is pinned, and an address into one dies with the call.
  NativeFunction& native = draft.routine.native;
  const bool is_unsafe =
      native.result.carrier == Carrier::Address ||
      std::ranges::any_of(draft.parameters,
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
  const size_t first = native.parameters.size() - draft.parameters.size();
  for (size_t i = 0; i < draft.parameters.size(); ++i) {
    const std::vector<JavaValue>& forms = draft.parameters[i].forms;
    NativeParameter& parameter = native.parameters[first + i];
    parameter.is_pinned =
        parameter.value.pattern.empty() && std::ranges::any_of(forms, is_heap_data);
    parameter.is_written = forms.front().is_writable;
  }
}

}  // namespace infobind
