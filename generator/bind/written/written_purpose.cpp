#include "generator/bind/written/written_purpose.h"

#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool returns_void_or_self(const WrittenMember& method, const JavaClass& java) {
  return method.type.type == "void" || method.type.type == simple_name(java.qualified_name);
}

// "T name(...)" and "Self name(..., T value)" are the two accessors of one member, and so are `get`
// and `put`.
bool is_setter_of(const WrittenMember& setter, const WrittenMember& getter, const JavaClass& java) {
  constexpr auto kNative = WrittenMember::Kind::Native;
  const auto type_of = [](const WrittenParameter& parameter) { return parameter.type.type; };
  const bool is_value = getter.name == "get" && setter.name == "put" && !getter.type.has("Name") &&
                        !setter.type.has("Name");
  return getter.kind == kNative && setter.kind == kNative &&
         (setter.name == getter.name || is_value) && !getter.type.has("Function") &&
         !getter.type.has("Virtual") && setter.parameters.size() == getter.parameters.size() + 1 &&
         std::ranges::mismatch(getter.parameters, setter.parameters, {}, type_of, type_of).in1 ==
             getter.parameters.end() &&
         setter.parameters.back().type.type == getter.type.type &&
         returns_void_or_self(setter, java);
}

const WrittenMember* getter_for(const WrittenNative& native) {
  const auto found = std::ranges::find_if(native.siblings, [&](const WrittenMember& other) {
    return is_setter_of(native.method, other, native.owner);
  });
  return found == native.siblings.end() ? nullptr : &*found;
}

const WrittenMember* setter_for(const WrittenNative& native) {
  const auto found = std::ranges::find_if(native.siblings, [&](const WrittenMember& other) {
    return is_setter_of(other, native.method, native.owner);
  });
  return found == native.siblings.end() ? nullptr : &*found;
}

// The type of the variable or the field; null if there is none.
TypePtr variable_type(const std::string& name, const JavaClass& java, const BindContext& context) {
  const Model& model = context.model;
  const ClassFacts& facts = context.classes.facts_of(java.qualified_name);
  const auto is_here = [&](const Declaration& declaration) {
    if (declaration.name != name) return false;
    if (!declaration.parent) {
      return java.is<GlobalClass>() ||
             (!facts.type && scope_of(declaration.qualified_name) == facts.cpp_scope);
    }
    const Record& parent = model.records[*declaration.parent];
    return facts.type &&
           (parent.spelling == facts.type->spelling || parent.qualified_name == facts.cpp_scope);
  };
  if (const auto found = std::ranges::find_if(model.variables, is_here);
      found != model.variables.end()) {
    return found->type;
  }
  for (const Record& record : model.records) {
    if (const auto found = std::ranges::find_if(record.fields, is_here);
        found != record.fields.end()) {
      return found->type;
    }
  }
  return nullptr;
}

// Whether the variable has an operator(), and the method could not be its accessor.
bool calls_object(const WrittenMember& method, const Type& variable, const BindContext& context) {
  const Type& core = core_of(without_reference(variable));
  if (core.kind != Type::Kind::Record) return false;
  const std::string own_class = simple_name(context.records.at(core.record).qualified_name);
  const auto is_object = [&](const AnnotatedType& type) {
    return simple_name(type.type) == own_class || (type.type == "Pointer" && !type.has("ByVal"));
  };
  return !is_object(method.type) &&
         (method.parameters.empty() || !is_object(method.parameters.back().type)) &&
         std::ranges::count(context.model.records[core.record].methods, "operator()",
                            &Function::name) > 0;
}

std::optional<Purpose> stated_purpose(const WrittenNative& native, const BindContext& context) {
  static const std::vector<std::pair<const char*, Purpose>> kAnnotations{
      {"Allocator", Purpose::Allocator},     {"ArrayAllocator", Purpose::ArrayAllocator},
      {"MemberSetter", Purpose::Setter},     {"MemberGetter", Purpose::Getter},
      {"ValueSetter", Purpose::ValueSetter}, {"ValueGetter", Purpose::ValueGetter},
      {"Function", Purpose::Call},           {"Virtual", Purpose::Call}};
  const WrittenMember& method = native.method;
  for (const auto& [name, purpose] : kAnnotations) {
    if (method.type.has(name)) return purpose;
  }
  if (!context.classes.facts_of(native.owner.qualified_name).type) return {};
  if (method.name == "allocate") return Purpose::Allocator;
  if (method.name == "allocateArray") return Purpose::ArrayAllocator;
  return {};
}

}  // namespace

std::vector<Purpose> purposes_of(const WrittenNative& native, const BindContext& context) {
  if (const auto stated = stated_purpose(native, context)) return {*stated};
  const WrittenMember& method = native.method;
  const std::string name = cpp_name_of(method);
  const WrittenMember* getter = getter_for(native);
  const WrittenMember* other = getter != nullptr ? getter : setter_for(native);
  const bool stores = returns_void_or_self(method, native.owner) && !method.parameters.empty();
  if (name == (stores ? "put" : "get") && (other == nullptr || other->name != method.name)) {
    const Purpose value = stores ? Purpose::ValueSetter : Purpose::ValueGetter;
    const bool has_value_twin =
        other != nullptr && (other->type.has("Index") || other->type.has("ValueGetter") ||
                             other->type.has("ValueSetter"));
    if (has_value_twin || (method.type.has("Index") && other != nullptr)) return {value};
    if (other != nullptr || method.type.has("Index")) return {Purpose::Call, value};
  }
  if (const TypePtr variable = variable_type(name, native.owner, context)) {
    if (calls_object(method, *variable, context)) return {Purpose::Call};
    return {stores ? Purpose::Setter : Purpose::Getter};
  }
  // The rule is on a function of this name, whatever shape its overloads have.
  if (name == native.replaced.name || other == nullptr) return {Purpose::Call};
  return {getter != nullptr ? Purpose::Setter : Purpose::Getter, Purpose::Call};
}

WrittenMember completed_setter(const WrittenNative& native) {
  WrittenMember setter = native.method;
  const WrittenMember* getter = getter_for(native);
  if (getter == nullptr) return setter;
  const auto steers_glue = [](const Annotation& annotation) {
    return role_of(annotation) != AnnotationRole::Copied;
  };
  std::vector<Annotation>& of_value = setter.parameters.back().type.annotations;
  const bool is_bare = std::ranges::none_of(of_value, steers_glue);
  for (const Annotation& annotation : getter->type.annotations) {
    const std::string& name = annotation.name;
    if (name == "Name" || name == "Namespace" || name == "Index") {
      merge_annotations(setter.type.annotations, {annotation});
    } else if (is_bare && steers_glue(annotation)) {
      of_value.push_back(annotation);
    }
  }
  return setter;
}

}  // namespace infobind
