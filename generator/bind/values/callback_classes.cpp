#include "generator/bind/values/callback_classes.h"

#include <algorithm>
#include <numeric>

#include "generator/bind/values/callback_signature.h"
#include "generator/bind/values/signature.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

// The typedef nearest to the function, so that further typedefs of it share its class.
const Type* naming_typedef(const Type& type) {
  const Type* nearest = nullptr;
  for (const Type* layer = &type; layer->kind != Kind::Function; layer = layer->inner.get()) {
    if (layer->kind == Kind::Typedef) nearest = layer;
  }
  return nearest;
}

std::string type_key(const Type& layer) { return "callback " + layer.name; }

std::string use_key(const Type& pointer, const Site& site) {
  return site.outer + site.name + canonical(pointer);
}

}  // namespace

CallbackClasses::CallbackClasses(const BindContext& context, Linkage& linkage, PlanValue plan_value)
    : context_(context), linkage_(linkage), plan_value_(std::move(plan_value)) {
  for (const Typedef& alias : context.model.typedefs) {
    typedefs_.emplace(alias.qualified_name, &alias);
    const Type* function = pointed_function(*alias.type);
    if (function != nullptr && context.rules.is_ours(alias) && !exists(context.rules.of(alias)) &&
        !context.rules.follows(&Info::callback_forms)) {
      twins_.emplace(display(*pointer_to(copy_of(*function))), &alias);
    }
  }
}

// Such as "Compare_Pointer_Pointer".
std::string CallbackClasses::name_after_use(const Site& site, const Routine& call) const {
  const Overload& overload = call.overloads.front();
  std::string name = capitalized(variable_name(site.name));
  for (const JavaValue& parameter : overload.parameters) name += "_" + simple_name(parameter.type);
  if (overload.parameters.empty() && overload.result.type.form != JavaType::Form::Void &&
      context_.rules.follows(&Info::callback_forms)) {
    name.insert(0, capitalized(simple_name(overload.result.type)) + "_");
  }
  return name;
}

CallbackClasses::Forms CallbackClasses::forms_for(const Type& type, const Site& site) {
  constexpr size_t kMostForms = 6;
  const std::string first = class_for(type, site, "");
  const TypePtr pointer = pointer_to(copy_of(*pointed_function(type)));
  if (!context_.rules.follows(&Info::callback_forms) || site.use != Site::Use::Parameter ||
      first == kPointerClass || naming_typedef(type) != nullptr ||
      has_entries(context_.rules.of_exact(display(*pointer)).pointer_types)) {
    return {{first}};
  }
  Forms forms;
  size_t count = 1;
  for (const Crossing& parameter : plan_parameters(*pointer->inner, site)) {
    count = std::min(std::lcm(count, parameter.forms.size()), kMostForms);
    forms.starts_with_table |= parameter.table.has_value();
  }
  // Without a table, the class at position 0 is the first.
  forms.classes = {first};
  for (size_t position = forms.starts_with_table ? 0 : 1; position < count; ++position) {
    const std::string name = class_at(*pointer, site, position);
    forms.classes.push_back(name.empty() ? first : name);
  }
  return forms;
}

// Empty where a parameter would be an array, whose length C does not tell.
std::string CallbackClasses::class_at(const Type& pointer, const Site& site, size_t position) {
  for (const Crossing& parameter : plan_parameters(*pointer.inner, site)) {
    const JavaValue& form = parameter.forms[position % parameter.forms.size()];
    if (form.type.form == JavaType::Form::Array ||
        (is_heap_data(form) && !form.is<transfer::Address>()))
      return "";
  }
  CallbackClass callback = plan(pointer, site, position);
  std::string& known = known_[name_after_use(site, callback.call) + ":" + use_key(pointer, site)];
  if (known.empty()) known = add_class(std::move(callback), pointer, nullptr, site, "");
  return known;
}

std::string CallbackClasses::class_for(const Type& type, const Site& site,
                                       const std::string& chosen_name) {
  const Type* layer = naming_typedef(type);
  const TypePtr pointer = pointer_to(copy_of(*pointed_function(type)));
  std::string name = chosen_name;
  if (name.empty() && layer == nullptr) {
    const Info& rule = context_.rules.of_exact(display(*pointer));
    if (is_set(rule.skip)) {
      throw Unbindable(SkipCode::UsesSkippedType, "it uses '" + display(*pointer) +
                                                      "', which the rule at " +
                                                      to_string(rule.location) + " skips");
    }
    if (has_entries(rule.pointer_types)) {
      name = parse_annotated_type(rule.pointer_types->front()).value().type;
      if (standard_type(name)) return kPointerClass;
      if (const auto existing = context_.classes.find(name)) return *existing;
    } else if (const auto twin = twins_.find(display(*pointer)); twin != twins_.end()) {
      return twin_class(*pointer, *twin->second, site);
    }
  }
  if (name.empty() && layer != nullptr) {
    if (const auto existing = context_.classes.find_by_type(type_key(*layer))) return *existing;
  }
  const std::string key = name + " " + (layer != nullptr ? layer->name : use_key(*pointer, site));
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  const Typedef* alias = layer != nullptr ? typedefs_.at(layer->name) : nullptr;
  return known_[key] = add_or_report(*pointer, alias, site, name);
}

std::string CallbackClasses::add_or_report(const Type& pointer, const Typedef* alias,
                                           const Site& site, const std::string& name) {
  Declaration described;
  described.qualified_name = display(pointer);
  described.order = site.order;
  described.location = site.location;
  const Declaration& declaration =
      alias != nullptr ? static_cast<const Declaration&>(*alias) : described;
  try {
    std::string added = add_class(plan(pointer, site), pointer, alias, site, name);
    context_.report.bound("callback", declaration);
    return added;
  } catch (Unbindable& why) {
    if (why.cause == Cause::Rule) throw;
    why.reason += "; its uses take a plain Pointer";
    context_.report.skipped("callback", declaration, why);
    return kPointerClass;
  }
}

// C lets a value of the typedef stand where its type is written out, so Java takes the typedef's
// class there. The class named after the use extends it.
std::string CallbackClasses::twin_class(const Type& pointer, const Typedef& twin,
                                        const Site& site) {
  std::string base = class_for(*twin.type, site, "");
  if (base == kPointerClass) return base;
  std::string& alias = known_[" " + use_key(pointer, site)];
  if (alias.empty()) {
    JavaClass& java = context_.classes.add(
        CallbackAlias{}, name_after_use(site, plan(pointer, site).call), "", site.outer);
    java.base = base;
    java.order = site.order;
    alias = java.qualified_name;
  }
  return site.use == Site::Use::ToJava ? alias : base;
}

std::string CallbackClasses::add_class(CallbackClass callback, const Type& pointer,
                                       const Typedef* alias, const Site& site, std::string name) {
  MemberHead head;
  std::string outer = name.empty() ? site.outer : "";
  if (alias != nullptr) {
    head = context_.rules.head_for(*alias, context_.rules.of(*alias), class_name);
    outer = context_.records.outer_of(*alias);
  }
  if (name.empty()) name = head.name;
  if (name.empty()) name = name_after_use(site, callback.call);
  callback.call.doc = {{}, head.doc.parameters, head.doc.returns};
  align_doc(callback.call.doc, *pointer.inner, callback.call.parameter_names);

  JavaClass& java = context_.classes.add(std::move(callback), name,
                                         alias != nullptr ? type_key(*alias->type) : "", outer);
  java.base = kFunctionPointerClass;
  java.order = alias != nullptr ? alias->order : site.order;
  java.doc.lines = head.doc.lines;
  java.as<CallbackClass>().call.native->name = linkage_.names().claim(java.key + "_call");
  if (const std::string spelling = spell(*pointer.inner); !spelling.empty()) {
    context_.classes.facts_of(java).type = named_type(spelling);
  }
  return java.qualified_name;
}

std::vector<Crossing> CallbackClasses::plan_parameters(const Type& function, const Site& site) {
  const std::vector<std::string> names = parameter_names(function, context_.rules);
  std::vector<Crossing> parameters;
  for (size_t i = 0; i < names.size(); ++i) {
    const Type& type = *function.parameters[i].type;
    Site inner{Site::Use::ToJava, names[i], "", site.order, site.location};
    Crossing& crossing = parameters.emplace_back(plan_value_(type, inner));
    const bool is_callback = pointed_function(type) != nullptr;
    if (!context_.rules.follows(&Info::callback_forms) ||
        (!is_callback && crossing.forms.front().type.name != kPointerPointerClass)) {
      continue;
    }
    inner.use = Site::Use::Parameter;
    if (Crossing varied = plan_value_(type, inner); varied.table || is_callback)
      crossing = std::move(varied);
  }
  return parameters;
}

CallbackClass CallbackClasses::plan(const Type& pointer, const Site& site,
                                    std::optional<size_t> position) {
  const Type& function = *pointer.inner;
  if (!function.has_c_convention) {
    throw Unbindable(SkipCode::UnsupportedSignature, "it has another calling convention");
  }
  const Crossing result = plan_value_(
      *function.inner, {Site::Use::ToNative, site.name + "_result", "", site.order, site.location});
  std::vector<Crossing> parameters = plan_parameters(function, site);
  for (Crossing& parameter : parameters) {
    if (!position) continue;
    const JavaValue form = parameter.forms[*position % parameter.forms.size()];
    parameter = {parameter.native, {form}};
    // As its table, even a buffer is the form that a callback takes.
    parameter.table = form;
  }
  return plan_callback(result, parameter_names(function, context_.rules), parameters, pointer.inner,
                       linkage_.has_cpp_code(), context_.model);
}

}  // namespace infobind
