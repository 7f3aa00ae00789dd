#include "generator/bind/written/written_overrides.h"

#include <fmt/core.h>

#include "generator/bind/routines/override_planner.h"
#include "generator/bind/written/declared_functions.h"
#include "generator/bind/written/written_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// How well a Java parameter tells this overload from the others.
int likeness(const AnnotatedType& written, const JavaType& java, const Type& declared,
             const BindContext& context) {
  const Type& core = core_of(declared);
  if (java.form == JavaType::Form::Primitive) {
    if (!is_arithmetic(core)) return 0;
    return primitive_of(carrier_of(core)) == java.name ? 2 : 1;
  }
  const Type& target = is_indirect(core) ? core_of(*core.inner) : core;
  if (target.kind != Type::Kind::Record)
    return is_indirect(core) && element_size(java, *context.model.target) == target.size ? 2 : 0;
  const Record& record = context.model.records[target.record];
  const TypePtr& own = context.classes.facts_of(java.name).type;
  const Adapter adapter = written_adapter(written);
  const bool is_same = adapter != Adapter::None
                           ? built_in_adapter(record) == adapter
                           : own && declared_class(*own, context.model) == &record;
  return is_same ? 2 : 0;
}

bool is_const_method(const WrittenMember& method) {
  const Annotation* constness = method.type.find("Const");
  return constness != nullptr && constness->strings.size() > 2 && constness->strings[2] == "true";
}

std::string overridden_name(const WrittenMember& method) {
  const std::string given = method.type.argument("Virtual", "method");
  return given.empty() ? cpp_name_of(method) : given;
}

}  // namespace

WrittenOverrides::WrittenOverrides(JavaClass& java, const std::string& base,
                                   const WrittenTools& tools)
    : java_(java), tools_(tools), subclass_{"ib_subclass_of_" + java.key, base, {}} {}

const Function* WrittenOverrides::declaration_of(const WrittenMember& method,
                                                 const JavaClass& origin) const {
  const BindContext& context = tools_.context;
  const size_t count = method.parameters.size();
  const Function* best = nullptr;
  int best_score = -1;
  for (const Function* function : declared_methods(*named_type(subclass_.base),
                                                   overridden_name(method), count, context.model)) {
    if (!function->is_virtual || function->type->parameters.size() != count) continue;
    int score = function->is_const == is_const_method(method) ? 1 : 0;
    for (size_t i = 0; i < count; ++i) {
      const AnnotatedType& written = method.parameters[i].type;
      score += 2 * likeness(written, written_java_type(written.type, origin, context.classes),
                            *function->type->parameters[i].type, context);
    }
    if (score <= best_score) continue;
    best = function;
    best_score = score;
  }
  return best;
}

WrittenOverride WrittenOverrides::add(const WrittenVirtual& virtual_method) {
  const WrittenMember& method = *virtual_method.method;
  const JavaClass& origin = *virtual_method.origin;
  const bool is_functor = subclass_.base.empty();
  if (contains(method.modifiers, "static") || contains(method.modifiers, "private"))
    throw Unbindable(SkipCode::CannotOverride, "Java cannot override a static or private method");
  const Function* declared = is_functor ? nullptr : declaration_of(method, origin);
  const auto plan = [&](const AnnotatedType& type, WrittenUse use, const TypePtr& in_header) {
    if (type.has("Optional"))
      throw Unbindable(SkipCode::UnsupportedSignature, "C++ cannot call Java with an @Optional");
    WrittenValue value = plan_written(type, use, origin, in_header.get(), tools_);
    // A parameter of Java's is copied from a reference, and an override must return the copy.
    if (use == WrittenUse::Parameter && type.has("ByVal"))
      value.type = copy_of(without_reference(*value.type));
    return value;
  };

  const WrittenValue result = plan(method.type, WrittenUse::Parameter,
                                   declared != nullptr ? declared->type->inner : nullptr);
  std::vector<TypePtr> types;
  std::vector<Crossing> arguments;
  for (const WrittenParameter& parameter : method.parameters) {
    const WrittenValue value =
        plan(parameter.type, WrittenUse::Result,
             declared != nullptr ? declared->type->parameters[types.size()].type : nullptr);
    types.push_back(value.type);
    arguments.push_back(value.crossing);
  }
  const OverridePlanner planner(*function_type(result.type, types), result.crossing, arguments);
  JavaOverride java_half{method.name, {}};
  java_half.may_throw_checked = !method.throws_clause.empty();
  const size_t index = subclass_.methods.size();
  planner.add_overload(planner.natural_overload(),
                       {ownership::kReceiver, java_.qualified_name + "#" + std::to_string(index)},
                       java_half);
  if (java_half.methods.empty()) {
    throw Unbindable(SkipCode::CannotOverride,
                     "C++ tells no length for an array or a buffer; use a typed pointer");
  }

  Override cpp_half = planner.cpp_half();
  cpp_half.name = is_functor ? "operator()" : overridden_name(method);
  cpp_half.is_const = is_functor || is_const_method(method);
  bool is_pure = is_functor || method.type.value_of("Virtual") == "true" ||
                 contains(method.modifiers, "abstract");
  if (declared != nullptr) {
    cpp_half.is_const = declared->is_const;
    cpp_half.ref_qualifier = declared->ref_qualifier;
    cpp_half.is_noexcept = declared->limits_exceptions;
    is_pure = declared->is_pure || contains(method.modifiers, "abstract");
  }
  if (!is_pure) cpp_half.fallback_class = subclass_.base;

  // By itself, so that an error names this method and no other.
  tools_.helpers.require_valid(
      {fmt::format("{}_{}", subclass_.name, index), subclass_.base, {cpp_half}});
  overrides_.is_abstract |= is_pure || method.kind != WrittenMember::Kind::Native;
  subclass_.methods.push_back(std::move(cpp_half));
  overrides_.methods.push_back(std::move(java_half));
  return {index, &origin, declared};
}

void WrittenOverrides::finish() {
  overrides_.subclass = std::make_shared<const Subclass>(subclass_);
  tools_.helpers.deleter(overrides_.subclass);
  java_.as<PointerClass>().overrides = overrides_;
}

}  // namespace infobind
