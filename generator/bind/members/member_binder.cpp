#include "generator/bind/members/member_binder.h"

#include <fmt/core.h>

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
using Access = Accessor::Access;
using Action = NativeFunction::Action;

std::string index_name(size_t dimension) { return fmt::format("index{}", dimension); }

std::string as_written(const std::string& name) { return name; }

void add_to_layout(JavaClass& java, const std::string& designator, bool has_size) {
  const auto known = std::ranges::find(java.layout, designator, &LayoutEntry::designator);
  if (known == java.layout.end()) java.layout.push_back({designator, has_size});
}

}  // namespace

void MemberBinder::bind_fields(size_t record) {
  const ClassRegistry::RecordClass& entry = classes_.of_record(record);
  Owner owner;
  owner.java = entry.generated;
  owner.scopes = entry.names;
  owner.is_immutable = is_set(entry.rule->immutable);
  owner.is_bean = is_set(entry.rule->beanify);
  owner.cpp_type = model_.records[record].spelling;
  const std::string self = fmt::format("(({}*){})", owner.cpp_type, glue_name("this"));
  Path root;
  root.expression = self + "->";
  root.is_last = !model_.records[record].is_class;
  add_fields(model_.records[record], root, owner);
  owner.is_inherited = true;
  for (const size_t base : entry.flattened) {
    owner.scopes = classes_.of_record(base).names;
    root.expression = fmt::format("static_cast<{}*>{}->", model_.records[base].spelling, self);
    add_fields(model_.records[base], root, owner);
  }
}

void MemberBinder::bind_variable(const Variable& variable, const Info& rule, JavaClass& java) {
  Owner owner;
  owner.java = &java;
  owner.variable = &variable;
  owner.scopes = {variable.qualified_name};
  owner.is_immutable = is_set(rule.immutable) || annotations_of(rule).has("MemberGetter");
  if (variable.parent)
    owner.is_immutable |= is_set(classes_.of_record(*variable.parent).rule->immutable);
  Path path;
  path.declaration = &variable;
  path.head = rules_.head_for(variable, rule, as_written);
  path.expression = variable.qualified_name;
  path.designator = variable.name;
  add_member(*variable.type, path, owner);
}

void MemberBinder::add_fields(const Record& record, const Path& parent, Owner& owner) {
  const bool is_root = parent.designator.empty();
  for (const Field& field : record.fields) {
    Path path = parent;
    path.is_last = parent.is_last && !record.is_union && &field == &record.fields.back();
    if (field.name.empty()) {
      const Type& core = core_of(*field.type);
      path.is_const |= is_const(*field.type);
      if (core.kind == Kind::Record) add_fields(model_.records[core.record], path, owner);
      continue;
    }
    const std::string step = (is_root ? "" : ".") + field.name;
    path.declaration = &field;
    path.designator += step;
    path.expression += step;
    path.is_bit_field = field.bit_width.has_value();

    const std::string member = replace_all(path.designator, "[0]", "");
    Declaration named = field;
    named.qualified_name = owner.scopes.front() + "::" + member;
    report_.attempt("field", named, [&] {
      const Info& rule = rules_.of_member(owner.scopes, member);
      rules_.require_wanted(field, rule);
      if (rule.java_text) return written_.bind(rule, *owner.java, field);
      path.head = rules_.head_for(field, rule, as_written);
      if (!is_root && !rule.java_names) path.head.name = parent.head.name + "_" + field.name;
      path.head.name = owner.names.claim(path.head.name);
      path.is_const |= is_set(rule.immutable) || annotations_of(rule).has("MemberGetter");
      add_member(*field.type, path, owner);
    });
  }
}

// The members of a struct that has no name belong to the struct around it.
bool MemberBinder::is_flattened(const Type& type) const {
  const Type& core = core_of(type);
  if (core.kind != Kind::Record) return false;
  const Record& record = model_.records[core.record];
  return record.is_plain &&
         (record.spelling.empty() || classes_.of_record(core.record).names.empty());
}

void MemberBinder::add_member(const Type& type, Path path, Owner& owner) {
  path.is_const |= is_const(type);
  path.is_volatile |= is_volatile(type);
  if (core_of(type).kind == Kind::Array) {
    add_array(type, std::move(path), owner);
  } else if (is_flattened(type)) {
    add_fields(model_.records[core_of(type).record], path, owner);
  } else {
    add_value(type, path, owner);
  }
}

void MemberBinder::add_array(const Type& type, Path path, Owner& owner) {
  const Type& array = core_of(type);
  const int64_t longest_placeholder = path.is_last ? 1 : 0;
  const bool is_flexible = array.length.value_or(0) <= longest_placeholder;

  const bool has_layout = owner.variable == nullptr && !owner.is_inherited;
  const Type* element = &type;
  Path inner = path;
  for (; core_of(*element).kind == Kind::Array; element = core_of(*element).inner.get()) {
    if (has_layout)
      add_to_layout(*owner.java, inner.designator, core_of(*element).length.has_value());
    inner.expression += "[" + glue_name(index_name(inner.dimensions.size())) + "]";
    inner.dimensions.push_back({inner.designator, element == &type && is_flexible
                                                      ? std::nullopt
                                                      : core_of(*element).length});
    inner.designator += "[0]";
  }
  inner.is_last = false;
  if (has_layout) add_to_layout(*owner.java, inner.designator, true);

  if (!is_flattened(*element) && !owner.is_inherited) {
    const Crossing whole = cross(type, Site::Use::ToJava, path, owner);
    // A char array need not end in a NUL, so it is never read as a String.
    const auto form = std::ranges::find(whole.forms, JavaType::Form::Pointer,
                                        [](const JavaValue& value) { return value.type.form; });
    Accessor view;
    view.access = Access::View;
    view.read = form != whole.forms.end() ? *form : JavaValue{pointer_type(kPointerClass)};
    if (!is_flexible) view.bytes = size_of(type);
    path.is_const = true;
    add_accessor(std::move(view), whole.native, path, owner);
    if (element_of(type).kind == Kind::Other) return;
  }
  add_member(*element, std::move(inner), owner);
}

void MemberBinder::add_value(const Type& type, const Path& path, Owner& owner) {
  const Kind kind = core_of(type).kind;
  if (kind == Kind::VaList) {
    throw Unbindable(fmt::format("a stored '{}' is not supported", display(type)));
  }
  const Record* record = kind == Kind::Record ? &model_.records[core_of(type).record] : nullptr;
  // A constant member may have a value and no address.
  const bool has_no_address =
      owner.variable != nullptr && owner.variable->parent && owner.variable->value;
  if (kind == Kind::Reference || owner.is_inherited || has_no_address ||
      (record != nullptr && record->is_class &&
       (!record->is_plain || record->holds_pointers ||
        has_java_types(*classes_.of_record(core_of(type).record).rule)))) {
    add_routines(type, path, owner);
    return;
  }
  // A view copies nothing, so a global may be a struct that is only declared.
  const bool is_record = kind == Kind::Record;
  const TypePtr pointer = pointer_to(std::make_shared<const Type>(type));
  const Crossing read = cross(is_record ? *pointer : type, Site::Use::ToJava, path, owner);
  Accessor accessor;
  accessor.read = read.lasting_form();
  accessor.write =
      cross(is_record ? *pointer : type, Site::Use::ToNative, path, owner).lasting_form();
  accessor.carrier = read.native.carrier;

  Path place = path;
  if (is_record || accessor.read.transfer == JavaValue::Transfer::Copy) {
    if (path.is_bit_field) throw Unbindable("a bit-field has no address");
    accessor.access = Access::View;
    if (size_of(type) > 0) accessor.bytes = size_of(type);
    place.is_const |= !accessor.bytes;
  } else if (accessor.read.type.form != JavaType::Form::Primitive) {
    if (path.is_bit_field) throw Unbindable("a bit-field cannot hold an address");
    accessor.access = Access::Pointer;
  } else if (path.is_bit_field || (path.is_volatile && kind != Kind::Pointer) ||
             read.native.passing == NativeValue::Passing::Converted) {
    accessor.access = Access::Compiled;
  }
  const bool points_to_pointers = accessor.read.type.name == kPointerPointerClass &&
                                  accessor.access == Access::Pointer && path.dimensions.empty();
  add_accessor(std::move(accessor), read.native, place, owner);
  if (points_to_pointers && kind == Kind::Pointer) add_pointer_elements(type, path, owner);
}

void MemberBinder::add_pointer_elements(const Type& type, const Path& path, Owner& owner) {
  const Type& element = *core_of(type).inner;
  if (core_of(element).kind != Kind::Pointer) return;
  const Crossing read = cross(element, Site::Use::ToJava, path, owner);
  Accessor accessor;
  accessor.access = Access::PointerElement;
  accessor.carrier = Carrier::Address;
  accessor.read = read.lasting_form();
  accessor.write = cross(element, Site::Use::ToNative, path, owner).lasting_form();
  if (accessor.read.type.form == JavaType::Form::Primitive) return;
  Path place = path;
  place.is_const = is_const(element);
  add_accessor(std::move(accessor), read.native, place, owner);
}

std::string MemberBinder::accessor_name_for(const Path& path, const Owner& owner,
                                            const char* bean_prefix) const {
  const std::string name =
      owner.is_bean ? bean_prefix + capitalized(path.head.name) : path.head.name;
  const bool is_global = owner.java->kind == JavaClass::Kind::Global;
  std::string legal = is_global ? function_name(name) : accessor_name(name);
  while (legal != name && owner.names.has(legal)) legal += '_';
  return legal;
}

void MemberBinder::add_accessor(Accessor accessor, const NativeValue& value, const Path& path,
                                Owner& owner) {
  JavaClass& java = *owner.java;
  static_cast<MemberHead&>(accessor) = path.head;
  accessor.is_static = owner.variable != nullptr;
  const size_t indices =
      path.dimensions.size() + (accessor.access == Access::PointerElement ? 1 : 0);
  const Overload getter{accessor.read, std::vector<JavaValue>(indices, {primitive_type("int")})};
  Overload setter{{accessor.is_static ? JavaType{} : pointer_type(java.qualified_name)},
                  getter.parameters};
  setter.parameters.push_back(accessor.write);
  accessor.name = routines_.inheritable_name(java, accessor_name_for(path, owner, "get"), getter,
                                             accessor.is_static);
  if (!path.is_const && !owner.is_immutable) {
    const std::string name = owner.is_bean ? accessor_name_for(path, owner, "set") : accessor.name;
    accessor.setter = routines_.inheritable_name(java, name, setter, accessor.is_static);
  }
  accessor.doc.parameters.clear();
  accessor.designator = path.designator;
  accessor.dimensions = path.dimensions;

  if (accessor.access == Access::Compiled) {
    accessor.load = native_for(Action::Evaluate, path, owner);
    accessor.load->result = value;
    if (!accessor.setter.empty()) {
      accessor.store = native_for(Action::Assign, path, owner);
      accessor.store->parameters.push_back({"value", value});
    }
  } else if (accessor.is_static) {
    accessor.locate = native_for(Action::Locate, path, owner);
    accessor.locate->result.carrier = Carrier::Address;
  } else {
    add_to_layout(java, path.designator, true);
  }
  for (auto* native : {&accessor.locate, &accessor.load, &accessor.store}) {
    if (*native && accessor.is_static)
      linkage_.link(**native, owner.variable->symbol, owner.variable->uses, false);
  }
  const auto claim = [&](const std::string& name, const Overload& overload) {
    routines_.claim(java, java_signature(name, overload.parameters),
                    {path.declaration->location, "", overload.result.type, accessor.is_static});
  };
  claim(accessor.name, getter);
  if (!accessor.setter.empty()) claim(accessor.setter, setter);
  java.members.emplace_back(std::move(accessor));
}

NativeFunction MemberBinder::native_for(Action action, const Path& path, const Owner& owner) {
  NativeFunction native;
  const char* verb = action == Action::Assign ? "set" : "get";
  native.name = native_names_.claim(variable_name(fmt::format(
      "{}{}_{}", owner.java->kind != JavaClass::Kind::Global ? owner.java->key + "_" : "",
      action == Action::Locate ? "locate" : verb, path.head.name)));
  native.action = action;
  native.subject = path.expression;
  if (owner.variable == nullptr)
    native.parameters.push_back({"this", {Carrier::Address, {}, "void*"}});
  for (size_t i = 0; i < path.dimensions.size(); ++i) {
    native.parameters.push_back({index_name(i), {Carrier::I32, {}, "int"}});
  }
  return native;
}

Crossing MemberBinder::cross(const Type& type, Site::Use use, const Path& path,
                             const Owner& owner) {
  const Declaration& declaration = *path.declaration;
  return crossings_.plan(
      type, {use, declaration.name,
             owner.java->kind != JavaClass::Kind::Global ? owner.java->qualified_name : "",
             declaration.order, declaration.location});
}

int64_t MemberBinder::size_of(const Type& type) const {
  const Type& core = core_of(type);
  if (core.kind == Kind::Array) return core.length.value_or(0) * size_of(*core.inner);
  return core.kind == Kind::Record ? model_.records[core.record].size : core.size;
}

}  // namespace infobind
