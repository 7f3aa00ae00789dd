#include "generator/bind/values/callback_binder.h"

#include "generator/bind/rules/doc_comment.h"
#include "generator/bind/values/abi_shape.h"
#include "generator/bind/values/signature.h"
#include "generator/plan/java_types.h"
#include "infomap/java_syntax.h"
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

// Such as "Compare_Pointer_Pointer".
std::string name_after_use(const Site& site, const Routine& call) {
  std::string name = capitalized(variable_name(site.name));
  for (const JavaValue& parameter : call.overloads.front().parameters)
    name += "_" + simple_name(parameter.type);
  return name;
}

}  // namespace

CallbackBinder::CallbackBinder(const Model& model, Rules& rules, ClassRegistry& classes,
                               CrossingPlanner& crossings, UniqueNames& native_names,
                               Report& report)
    : model_(model),
      rules_(rules),
      classes_(classes),
      crossings_(crossings),
      native_names_(native_names),
      report_(report) {
  for (const Typedef& alias : model.typedefs) {
    typedefs_.emplace(alias.qualified_name, &alias);
    const Type* function = pointed_function(*alias.type);
    if (function != nullptr && rules.is_ours(alias) && !exists(rules.of(alias))) {
      twins_.emplace(display(*pointer_to(std::make_shared<const Type>(*function))), &alias);
    }
  }
}

std::string CallbackBinder::class_for(const Type& type, const Site& site,
                                      const std::string& chosen_name) {
  const Type* layer = naming_typedef(type);
  const TypePtr pointer = pointer_to(std::make_shared<const Type>(*pointed_function(type)));
  std::string name = chosen_name;
  if (name.empty() && layer == nullptr) {
    const Info& rule = rules_.of_exact(display(*pointer));
    if (is_set(rule.skip)) {
      throw Unbindable("it uses '" + display(*pointer) + "', which the rule at " +
                           to_string(rule.location) + " skips",
                       Unbindable::Cause::Skipped);
    }
    if (has_entries(rule.pointer_types)) {
      name = parse_annotated_type(rule.pointer_types->front()).value().type;
      if (standard_type(name)) return kPointerClass;
      if (const auto existing = classes_.find(name)) return *existing;
    } else if (const auto twin = twins_.find(display(*pointer)); twin != twins_.end()) {
      return twin_class(*pointer, *twin->second, site);
    }
  }
  if (name.empty() && layer != nullptr) {
    if (const auto existing = classes_.find_by_type(type_key(*layer))) return *existing;
  }
  const std::string key =
      name + " " + (layer != nullptr ? layer->name : site.outer + site.name + canonical(*pointer));
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  const Typedef* alias = layer != nullptr ? typedefs_.at(layer->name) : nullptr;
  Declaration described;
  described.qualified_name = display(*pointer);
  described.order = site.order;
  const Declaration& declaration =
      alias != nullptr ? static_cast<const Declaration&>(*alias) : described;
  try {
    known_[key] = add_class(*pointer, alias, site, name);
    report_.bound("callback", declaration);
  } catch (const Unbindable& why) {
    if (why.cause == Unbindable::Cause::Skipped) throw;
    if (alias == nullptr) described.location = site.location;
    report_.skipped(
        "callback", declaration,
        Unbindable(std::string(why.what()) + "; its uses take a plain Pointer", why.cause));
    known_[key] = kPointerClass;
  }
  return known_[key];
}

// C lets a value of the typedef stand where its type is written out, so Java takes the typedef's
// class there. The class named after the use extends it.
std::string CallbackBinder::twin_class(const Type& pointer, const Typedef& twin, const Site& site) {
  std::string base = class_for(*twin.type, site, "");
  if (base == kPointerClass) return base;
  std::string& alias = known_[" " + site.outer + site.name + canonical(pointer)];
  if (alias.empty()) {
    JavaClass& java = classes_.add(JavaClass::Kind::CallbackAlias,
                                   name_after_use(site, plan(pointer, site).call), "", site.outer);
    java.base = base;
    java.order = site.order;
    alias = java.qualified_name;
  }
  return site.use == Site::Use::ToJava ? alias : base;
}

std::string CallbackBinder::add_class(const Type& type, const Typedef* alias, const Site& site,
                                      std::string name) {
  Planned planned = plan(type, site);
  const bool is_nested = alias == nullptr && name.empty();
  MemberHead head;
  if (alias != nullptr) head = rules_.head_for(*alias, rules_.of(*alias), class_name);
  if (name.empty()) name = head.name;
  if (name.empty()) name = name_after_use(site, planned.call);
  JavaClass& java =
      classes_.add(JavaClass::Kind::Callback, name, alias != nullptr ? type_key(*alias->type) : "",
                   is_nested          ? site.outer
                   : alias != nullptr ? classes_.outer_of(*alias)
                                      : "");
  java.base = "org.infobind.FunctionPointer";
  java.order = alias != nullptr ? alias->order : site.order;
  java.doc.lines = head.doc.lines;
  java.upcall = planned.upcall;
  classes_.facts_of(java).cpp_type = spell(type);
  planned.call.doc = {{}, head.doc.parameters, head.doc.returns};
  align_doc(planned.call.doc, *type.inner, parameter_names(*type.inner, rules_));
  planned.call.native.name = native_names_.claim(java.key + "_call");
  java.members.emplace_back(std::move(planned.call));
  return java.qualified_name;
}

CallbackBinder::Planned CallbackBinder::plan(const Type& type, const Site& site) {
  const Type& function = *type.inner;
  if (!function.has_c_convention) throw Unbindable("it has another calling convention");
  Planned planned;
  planned.call.name = "call";
  planned.call.is_static = false;
  planned.call.receiver = {{}, JavaValue::Transfer::Function};
  NativeFunction& native = planned.call.native;
  native.action = NativeFunction::Action::CallPointer;
  native.is_variadic = function.is_variadic;
  Overload& overload = planned.call.overloads.emplace_back();

  const Crossing result = crossings_.plan(
      *function.inner, {Site::Use::ToNative, site.name + "_result", "", site.order, site.location});
  overload.result = result.lasting_form();
  native.result = result.native;
  planned.upcall.shape = abi_shape(*function.inner, result.native, model_);

  const std::vector<std::string> names = parameter_names(function, rules_);
  std::string own_name = "function";
  while (contains(names, own_name)) own_name += '_';
  native.parameters.push_back(
      {own_name, {Carrier::Address, NativeValue::Passing::Direct, spell(type)}});
  for (size_t i = 0; i < names.size(); ++i) {
    const Type& parameter = *function.parameters[i].type;
    const Crossing crossing =
        crossings_.plan(parameter, {Site::Use::ToJava, names[i], "", site.order, site.location});
    overload.parameters.push_back(crossing.lasting_form());
    native.parameters.push_back({names[i], crossing.native});
    planned.upcall.shape += abi_shape(parameter, crossing.native, model_);
  }
  planned.upcall.has_thunks = !contains(planned.upcall.shape, '{');
  native.is_wrapped = !is_directly_callable(native, function);
  if (native.is_wrapped && spell(type).empty()) throw Unbindable("glue cannot name its type");
  check_parameters(native, model_.language);
  return planned;
}

}  // namespace infobind
