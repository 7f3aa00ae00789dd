#include "generator/bind/members/function_binder.h"

#include <fmt/core.h>

#include "generator/bind/routines/stated_lifetimes.h"
#include "generator/bind/values/class_forms.h"
#include "generator/bind/values/signature.h"
#include "generator/plan/java_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;
using Role = Function::Role;

// A parameter's word in a Meaning. All kinds of string have one word, and an object has the same by
// value, by reference and by pointer.
std::string meaning_of(const Type& declared, const Model& model) {
  const Type& type = core_of(without_reference(declared));
  const Type& target = type.kind == Kind::Pointer ? core_of(*type.inner) : type;
  if (target.kind != Kind::Record) {
    return &target != &type && target.name == "char" ? "text" : without_const(canonical(type));
  }
  const bool is_text = built_in_adapter(model.records[target.record]) == Adapter::Text;
  return is_text ? "text" : without_const(canonical(target));
}

// Bytes that are no text, such as a database's keys, come as a byte[].
void add_byte_array_form(Crossing& crossing) {
  const JavaType bytes = standard_type("byte[]").value();
  const JavaValue* text = crossing.form_for(standard_type("String").value());
  if (text == nullptr || !text->is<transfer::Text>() || crossing.form_for(bytes) != nullptr) return;
  crossing.forms.push_back(*text);
  crossing.forms.back().type = bytes;
}

// Whether C++ gets the address of an object that it reads or copies, so that null is free to mean
// something else.
bool can_be_defaulted(const Crossing& crossing) {
  const NativeValue& native = crossing.native;
  return (native.is(Passing::Referent) || native.is(Passing::Pointee) ||
          native.is(Passing::Convertible)) &&
         crossing.forms.front().type.form == Form::Pointer;
}

// Returns the object of a method or of a friend.
cpp::Expression add_receiver(const Function& function, const Host& host, const Model& model,
                             Draft& draft) {
  const bool is_friend = function.role == Role::Free;
  const bool is_constant =
      is_friend ? is_const(without_reference(
                      *function.type->parameters[receiver_parameter(function).value()].type))
                : function.is_const;
  draft.lifetimes.changes_receiver = !is_constant;
  const auto type_of = [&](size_t record) {
    const TypePtr type = glue_type_of(model.records[record]);
    return is_constant ? with_const(*type) : type;
  };

  cpp::Expression receiver = draft.add_receiver(*host.java, type_of(*host.record));
  if (!is_friend && function.parent != host.record) {
    receiver = cpp::cast(reference_to(type_of(*function.parent)), receiver, cpp::CastKind::Static);
  }
  return function.ref_qualifier == "&&" ? cpp::call(Support::Objects, "moved", {receiver})
                                        : receiver;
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

Function constructor_of(size_t record, const Model& model, const std::vector<TypePtr>& parameters) {
  const Record& owner = model.records[record];
  Type nothing;
  nothing.kind = Kind::Void;
  Function constructor;
  constructor.name = owner.name;
  constructor.qualified_name = owner.qualified_name + "::" + owner.name;
  constructor.order = owner.order;
  constructor.location = owner.location;
  constructor.parent = record;
  constructor.role = Role::Constructor;
  constructor.type = function_type(copy_of(nothing), parameters);
  return constructor;
}

FunctionBinder::FunctionBinder(const BindContext& context, CrossingPlanner& crossings,
                               Linkage& linkage, HelperNatives& helpers, RoutineBinder& routines)
    : context_(context),
      crossings_(crossings),
      helpers_(helpers),
      routines_(routines),
      owned_(context, linkage, helpers,
             [this](const Function& deleter) { return draft(deleter, rule_of(deleter), {}, 1); }) {
  for (const Function& function : context.model.functions) {
    functions_.emplace(function.qualified_name, &function);
  }
}

const Info& FunctionBinder::rule_of(const Function& function) {
  if (function.parent)
    return context_.rules.of_function(function, context_.records.at(*function.parent).names);
  const Info& rule = context_.rules.of_function(function);
  // A friend also goes by the name of the class that declares it.
  if (exists(rule) || !function.friend_of) return rule;
  return context_.rules.of_function(function, context_.records.at(*function.friend_of).names);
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
  if (name.empty()) {
    throw Unbindable(SkipCode::UnnamedOperator,
                     "this operator has no Java name; give it one with javaNames");
  }
  return name;
}

Draft FunctionBinder::draft(const Function& function, const Info& rule, const Host& host,
                            size_t arity, std::optional<size_t> override) {
  DeclaredCall declared{function};
  Draft planned = outline(declared, rule, host, arity, override);
  add_lifetimes(declared, rule, planned);
  return planned;
}

void FunctionBinder::add_lifetimes(const DeclaredCall& declared, const Info& rule,
                                   Draft& draft) const {
  if (draft.lifetimes.deletes_argument) return;
  plan_lifetimes(declared, context_.model, draft);
  apply_stated_lifetimes(declared, rule, context_.model, context_.diagnostics, draft);
}

Draft FunctionBinder::outline(DeclaredCall& declared, const Info& rule, const Host& host,
                              size_t arity, std::optional<size_t> override) {
  const Function& function = declared.function;
  std::vector<size_t> defaulted;
  for (size_t i = 0; i < arity && context_.rules.follows(&Info::null_defaults); ++i) {
    if (!function.type->parameters[i].default_object.empty()) defaulted.push_back(i);
  }
  Draft draft = outline_with(defaulted, declared, rule, host, arity, override);
  if (defaulted.empty() || routines_.can_link(draft)) return draft;
  // A default may name what only its class can reach.
  declared.parameters.clear();
  draft = outline_with({}, declared, rule, host, arity, override);
  if (routines_.can_link(draft)) {
    context_.report.omitted(
        "overload", function.qualified_name + parameter_list(*function.type, arity), function,
        {SkipCode::GlueDoesNotCompile,
         "null cannot stand for its default arguments, which glue cannot write"});
  }
  return draft;
}

Draft FunctionBinder::outline_with(const std::vector<size_t>& defaulted, DeclaredCall& declared,
                                   const Info& rule, const Host& host, size_t arity,
                                   std::optional<size_t> override) {
  const Function& function = declared.function;
  const Type& type = *function.type;
  const Record* owner = declared.owner =
      host.record ? &context_.model.records[*host.record] : nullptr;
  const bool is_friend = owner != nullptr && function.role == Role::Free;
  const size_t friend_receiver = is_friend ? receiver_parameter(function).value() : arity;
  Draft draft;
  Routine& routine = draft.routine;
  static_cast<MemberHead&>(routine) = context_.rules.head_for(function, rule, function_name);
  routine.is_static = owner != nullptr || !context_.rules.is_objectified(function, rule);
  routine.is_protected = function.access != Visibility::Public;
  routine.is_implicit = arity == 1 && is_converting_constructor(function) && !function.is_explicit;
  draft.location = function.location;
  draft.meaning = Meaning{function.name};
  draft.result_varies = context_.rules.follows(&Info::result_forms);

  FunctionCall call{.function = function, .rule = rule, .host = host, .override = override};
  if (is_method(function) || is_friend)
    call.receiver = add_receiver(function, host, context_.model, draft);
  if (override) call.is_peer = draft.add_is_peer();

  Site site =
      site_at(function, Site::Use::ToJava, owner != nullptr ? host.java->qualified_name : "");
  site.has_glue = context_.model.language == Language::Cpp;
  if (!std::ranges::all_of(site.name, is_word_char)) site.name = "result";
  draft.set_result(crossings_.plan(*type.inner, site));
  if (!has_entries(rule.java_names)) {
    const std::optional<std::string> given = context_.rules.name_from_macro(function);
    routine.name = given ? function_name(*given) : java_name(function, host, draft.result);
  }
  // An override that people wrote returns the wider class.
  if (!function.is_virtual) narrow_result(*type.inner, context_, draft.result);

  site.use = Site::Use::Parameter;
  site.alternative = declared.alternative;
  std::vector<std::string> names = parameter_names(type, context_.rules);
  for (size_t i = 0; i < arity; ++i) {
    const Parameter& parameter = type.parameters[i];
    if (i == friend_receiver) {
      call.arguments.push_back(call.receiver);
      continue;
    }
    site.name = names[i];
    Crossing crossing = crossings_.plan(*parameter.type, site);
    const bool is_defaulted = contains(defaulted, i) && can_be_defaulted(crossing);
    for (JavaValue& form : crossing.forms) {
      form.is_required |= parameter.nonnull && form.is<transfer::Address>();
      form.has_default = is_defaulted && form.is<transfer::Address, transfer::Copy>();
    }
    if (routine.is_implicit) add_byte_array_form(crossing);
    call.arguments.push_back(draft.add_parameter(names[i], std::move(crossing)));
    if (is_defaulted) call.defaulted[i] = routine.parameter_names.back();
    declared.parameters.push_back(&parameter);
    draft.meaning->parameters.push_back(meaning_of(*parameter.type, context_.model));
  }

  names.resize(is_friend ? 0 : arity);
  align_doc(routine.doc, type, names);
  plan_call(std::move(call), context_.model, helpers_, draft);
  return draft;
}

void FunctionBinder::bind(const Function& function, const Info& rule, const Host& host,
                          size_t arity) {
  const size_t count = bind_alternative({function}, rule, host, arity);
  for (size_t i = 1; i < count; ++i) {
    try {
      bind_alternative({.function = function, .alternative = i}, rule, host, arity);
    } catch (const Unbindable& why) {
      if (why.code == SkipCode::Repeat) continue;
      context_.report.omitted("overload",
                              function.qualified_name + parameter_list(*function.type, arity),
                              function, why);
    }
  }
}

size_t FunctionBinder::bind_alternative(DeclaredCall declared, const Info& rule, const Host& host,
                                        size_t arity) {
  const Function& function = declared.function;
  Draft planned = outline(declared, rule, host, arity, {});
  if (is_set(rule.critical)) apply_critical(function, rule, planned);
  if (rule.deleter || is_set(rule.owned)) owned_.apply(declared, rule, planned);
  planned.lifetimes.deletes_argument =
      (is_set(rule.frees) || context_.rules.is_deleter(function)) && planned.parameters.size() == 1;
  if (is_set(rule.frees) && function.type->parameters.size() != 1) {
    context_.diagnostics.error(
        rule.location, fmt::format("'frees' needs a function of one parameter, which '{}' is not",
                                   function.qualified_name));
  }
  add_lifetimes(declared, rule, planned);
  routines_.add(*host.java, planned);
  size_t count = 1;
  for (const Crossing& parameter : planned.parameters)
    count = std::max(count, parameter.alternatives);
  return count;
}

void FunctionBinder::bind_alias(const Macro& macro, const Info& rule, JavaClass& java) {
  const auto found = functions_.find(macro.aliased_function);
  if (found == functions_.end()) {
    throw Unbindable(SkipCode::UnboundFunction,
                     fmt::format("it stands for '{}', which is not bound", macro.aliased_function));
  }
  const Function& function = *found->second;
  if (functions_.contains(macro.name))
    throw Unbindable(SkipCode::Hidden, "a function has the same name");
  Info combined = context_.rules.of_function(function);
  context_.rules.require_wanted(function, combined);
  combined.java_names = {{context_.rules.head_for(macro, rule, function_name).name}};
  bind(function, combined, {&java}, function.type->parameters.size());
}

void FunctionBinder::bind_conversion(const Conversion& conversion) {
  const Record& from = context_.model.records[conversion.from];
  const Function constructor =
      constructor_of(conversion.to, context_.model,
                     {reference_to(type_of_record(conversion.from, context_.model))});
  const Host host{context_.records.at(conversion.to).generated, conversion.to};
  const std::string& source_class = context_.records.at(conversion.from).qualified_name;
  const Info no_rule;

  Draft draft;
  draft.routine.order = constructor.order;
  draft.routine.is_implicit = conversion.is_implicit;
  draft.routine.doc.lines = {"Converts an object, as C++ does."};
  draft.location = constructor.location;
  const cpp::Expression argument =
      draft.add_parameter("source", {{Carrier::Address, Passing::Referent, glue_type_of(from)},
                                     {{.type = pointer_type(source_class),
                                       .transfer = transfer::Address{.is_reference = true},
                                       .is_required = true,
                                       .cast_to = source_class}}});
  plan_call({.function = constructor, .rule = no_rule, .host = host, .arguments = {argument}},
            context_.model, helpers_, draft);
  plan_lifetimes(
      {constructor, &context_.model.records[conversion.to], {constructor.type->parameters.data()}},
      context_.model, draft);
  routines_.add(*host.java, draft);
}

const Routine& FunctionBinder::bind_conversion_in_source(const Conversion& conversion) {
  const TypePtr target = type_of_record(conversion.to, context_.model);
  Function method = constructor_of(conversion.from, context_.model, {});
  method.role = Role::Conversion;
  method.type = function_type(target, {});
  const Host host{context_.records.at(conversion.from).generated, conversion.from};
  Draft planned = draft(method, Info{}, host, 0);
  planned.routine.name =
      "new$" + replace_all(context_.records.at(conversion.to).qualified_name, ".", "$");
  planned.routine.doc.lines = {"Internal."};
  planned.lifetimes.changes_receiver = false;
  planned.wrapper().work = cpp::cast(target, receiver_value(), cpp::CastKind::Static);
  return routines_.add(*host.java, planned);
}

const Routine& FunctionBinder::bind_getter(const Macro& macro, const Info& rule, JavaClass& java) {
  Draft draft;
  const bool is_global = java.is<GlobalClass>();
  static_cast<MemberHead&>(draft.routine) =
      context_.rules.head_for(macro, rule, is_global ? function_name : accessor_name);
  draft.set_result(crossings_.plan(*macro.type, site_at(macro, Site::Use::ToJava)));
  for (const JavaValue& form : std::vector(draft.result.forms)) {
    if (form.type.form == Form::String && !wants_text_pointer(rule)) draft.result.forms = {form};
  }

  const cpp::Expression value = cpp::grouped(cpp::name(macro.qualified_name));
  draft.wrapper().work =
      has_entries(rule.cpp_types) ? cpp::cast(named_type(rule.cpp_types->front()), value) : value;
  draft.wrapper().uses_macro = true;
  draft.callee = {.kind = Callee::Kind::Value,
                  .uses = macro.uses,
                  .may_throw = !macro.is_constant || macro.has_effect};
  draft.location = macro.location;
  return routines_.add(java, draft);
}

void FunctionBinder::bind_initialiser(const Macro& macro, const Info& rule, size_t record,
                                      JavaClass& java) {
  const TypePtr type = type_of_record(record, context_.model);
  Draft draft;
  static_cast<MemberHead&>(draft.routine) = context_.rules.head_for(macro, rule, function_name);
  draft.set_result(crossings_.plan(*type, site_at(macro, Site::Use::ToJava)));
  draft.wrapper().work = cpp::cast(type, cpp::name(macro.name));
  draft.location = macro.location;
  routines_.add(java, draft);
}

void FunctionBinder::apply_critical(const Function& function, const Info& rule, Draft& draft) {
  const bool takes_callback =
      std::ranges::any_of(function.type->parameters,
                          [](const Parameter& p) { return pointed_function(*p.type) != nullptr; });
  if (takes_callback || !draft.pin_arrays())
    context_.diagnostics.warning(rule.location, why_not_critical(function.qualified_name));
}

}  // namespace infobind
