#include "generator/bind/members/member_binder.h"

#include <fmt/core.h>

#include "generator/bind/link/c_signature.h"
#include "generator/bind/members/member_routines.h"
#include "generator/bind/values/class_forms.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;
std::string as_written(const std::string& name) { return name; }

void add_to_layout(JavaClass& java, const std::string& designator, bool has_size) {
  std::vector<Layout::Entry>& entries = java.as<PointerClass>().layout->entries;
  if (std::ranges::count(entries, designator, &Layout::Entry::designator) == 0) {
    entries.push_back({designator, has_size});
  }
}

// An enum without a name can be a bit-field's type. C converts to any number by itself.
cpp::Expression stored_value(const NativeValue& value, const cpp::Expression& place,
                             Language language) {
  if (language == Language::C) return cpp::raw("value");
  if (!spell(*value.type).empty()) return cpp::value("value");
  return cpp::make(cpp::CastLike{place, cpp::raw("value")});
}

}  // namespace

void MemberBinder::bind_fields(size_t record) {
  const RecordClass& entry = context_.records.at(record);
  MemberOwner owner;
  owner.java = entry.generated;
  owner.scopes = entry.names;
  owner.is_immutable = is_set(entry.rule->immutable);
  owner.is_bean = is_set(entry.rule->beanify);
  owner.type = glue_type_of(context_.model.records[record]);
  MemberPath root;
  root.expression = receiver_value();
  root.is_last = !context_.model.records[record].is_class;
  add_fields(context_.model.records[record], root, owner);
  owner.is_inherited = true;
  add_fields(context_.model.records[record].exposed_fields, false, root, owner);
  for (const size_t base : entry.flattened) {
    owner.scopes = context_.records.at(base).names;
    root.expression = cpp::cast(reference_to(glue_type_of(context_.model.records[base])),
                                receiver_value(), cpp::CastKind::Static);
    add_fields(context_.model.records[base], root, owner);
  }
}

void MemberBinder::bind_variable(const Variable& variable, const Info& rule, JavaClass& java) {
  MemberOwner owner;
  owner.java = &java;
  owner.variable = &variable;
  owner.scopes = {variable.qualified_name};
  owner.is_immutable = is_set(rule.immutable) || annotations_of(rule).has("MemberGetter");
  if (variable.parent)
    owner.is_immutable |= is_set(context_.records.at(*variable.parent).rule->immutable);
  MemberPath path;
  path.declaration = &variable;
  path.head = context_.rules.head_for(variable, rule, as_written);
  path.expression = cpp::name(variable.qualified_name);
  path.designator = variable.name;
  add_member(*variable.type, path, owner);
}

void MemberBinder::add_fields(const Record& record, const MemberPath& parent, MemberOwner& owner) {
  add_fields(record.fields, !record.is_union, parent, owner);
}

void MemberBinder::add_fields(const std::vector<Field>& fields, bool is_sequence,
                              const MemberPath& parent, MemberOwner& owner) {
  const bool is_root = parent.designator.empty();
  for (const Field& field : fields) {
    MemberPath path = parent;
    path.is_last = parent.is_last && is_sequence && &field == &fields.back();
    if (field.name.empty()) {
      const Type& core = core_of(*field.type);
      path.is_const |= is_const(*field.type);
      if (core.kind == Kind::Record) add_fields(context_.model.records[core.record], path, owner);
      continue;
    }
    path.declaration = &field;
    path.designator += (is_root ? "" : ".") + field.name;
    path.expression = cpp::member(path.expression, field.name);
    path.is_bit_field = field.bit_width.has_value();
    path.may_overlap = field.may_overlap;

    const std::string member = replace_all(path.designator, "[0]", "");
    Declaration named = field;
    named.qualified_name = owner.scopes.front() + "::" + member;
    context_.report.attempt("field", named, [&] {
      const Info& rule = context_.rules.of_member(owner.scopes, member);
      context_.rules.require_wanted(field, rule);
      if (rule.java_text) return written_.bind(rule, *owner.java, field);
      path.head = context_.rules.head_for(field, rule, as_written);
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
  const Record& record = context_.model.records[core.record];
  return record.is_plain &&
         (record.spelling.empty() || context_.records.at(core.record).names.empty());
}

void MemberBinder::add_member(const Type& type, MemberPath path, MemberOwner& owner) {
  path.is_const |= is_const(type);
  path.is_volatile |= is_volatile(type);
  if (core_of(type).kind == Kind::Array) {
    add_array(type, std::move(path), owner);
  } else if (is_flattened(type)) {
    add_fields(context_.model.records[core_of(type).record], path, owner);
  } else {
    add_value(type, path, owner);
  }
}

void MemberBinder::add_array(const Type& type, MemberPath path, MemberOwner& owner) {
  const Type& array = core_of(type);
  const int64_t longest_placeholder = path.is_last ? 1 : 0;
  const bool is_flexible = array.length.value_or(0) <= longest_placeholder;

  const bool has_layout = owner.variable == nullptr && !owner.is_inherited;
  const Type* element = &type;
  MemberPath inner = path;
  for (; core_of(*element).kind == Kind::Array; element = core_of(*element).inner.get()) {
    if (has_layout)
      add_to_layout(*owner.java, inner.designator, core_of(*element).length.has_value());
    inner.expression =
        cpp::element(inner.expression, cpp::raw(index_parameter(inner.dimensions.size())));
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
    view.reach = reach::View{is_flexible ? std::nullopt : std::optional(size_of(type))};
    view.read = form != whole.forms.end() ? *form : JavaValue{pointer_type(kPointerClass)};
    path.is_const = true;
    add_accessor(std::move(view), whole.native, path, owner);
    if (element_of(type).kind == Kind::Other) return;
  }
  add_member(*element, std::move(inner), owner);
}

// Java cannot reach such a member by an offset, or cannot copy it byte for byte.
bool MemberBinder::needs_glue(const Type& type, const MemberOwner& owner) const {
  const Type& core = core_of(type);
  // A constant member may have a value and no address.
  const bool has_no_address =
      owner.variable != nullptr && owner.variable->parent && owner.variable->value;
  if (core.kind == Kind::Reference || owner.is_inherited || has_no_address) return true;
  if (core.kind != Kind::Record) return false;
  const Record& record = context_.model.records[core.record];
  return record.is_class && (!record.is_plain || record.holds_pointers ||
                             has_java_types(*context_.records.at(core.record).rule));
}

void MemberBinder::add_value(const Type& type, const MemberPath& path, MemberOwner& owner) {
  const Kind kind = core_of(type).kind;
  if (kind == Kind::VaList) {
    throw Unbindable(SkipCode::UnsupportedType,
                     fmt::format("a stored '{}' is not supported", display(type)));
  }
  if (needs_glue(type, owner) || (path.may_overlap && kind == Kind::Record)) {
    return add_member_routines(type, path, owner, context_, crossings_, routines_);
  }

  // A struct is planned as a pointer to it, so it may even be one that is only declared.
  const bool is_record = kind == Kind::Record;
  const TypePtr pointer = pointer_to(copy_of(type));
  Crossing read = cross(is_record ? *pointer : type, Site::Use::ToJava, path, owner);
  narrow_result(type, context_, read);
  Accessor accessor;
  accessor.read = read.lasting_form();
  accessor.write =
      cross(is_record ? *pointer : type, Site::Use::ToNative, path, owner).lasting_form();
  accessor.carrier = read.native.carrier;

  MemberPath place = path;
  if (is_record || accessor.read.is<transfer::Copy>()) {
    if (path.is_bit_field)
      throw Unbindable(SkipCode::UnsupportedType, "a bit-field has no address");
    const int64_t bytes = size_of(type);
    accessor.reach = reach::View{bytes > 0 ? std::optional(bytes) : std::nullopt};
    place.is_const |= bytes <= 0;
  } else if (accessor.read.type.form != JavaType::Form::Primitive) {
    if (path.is_bit_field)
      throw Unbindable(SkipCode::UnsupportedType, "a bit-field cannot hold an address");
    accessor.reach = reach::Pointer{};
  } else if (path.is_bit_field || (path.is_volatile && kind != Kind::Pointer) ||
             read.native.is(Passing::Converted)) {
    accessor.reach = reach::Compiled{};
  }
  const bool points_to_pointers = accessor.read.type.name == kPointerPointerClass &&
                                  accessor.is<reach::Pointer>() && path.dimensions.empty();
  add_accessor(std::move(accessor), read.native, place, owner);
  if (points_to_pointers && kind == Kind::Pointer) add_pointer_elements(type, path, owner);
}

void MemberBinder::add_pointer_elements(const Type& type, const MemberPath& path,
                                        MemberOwner& owner) {
  const Type& element = *core_of(type).inner;
  if (core_of(element).kind != Kind::Pointer) return;
  const Crossing read = cross(element, Site::Use::ToJava, path, owner);
  Accessor accessor;
  accessor.reach = reach::PointerElement{};
  accessor.carrier = Carrier::Address;
  accessor.read = read.lasting_form();
  accessor.write = cross(element, Site::Use::ToNative, path, owner).lasting_form();
  if (accessor.read.type.form == JavaType::Form::Primitive) return;
  MemberPath place = path;
  place.is_const = is_const(element);
  add_accessor(std::move(accessor), read.native, place, owner);
}

void MemberBinder::add_accessor(Accessor accessor, const NativeValue& value, const MemberPath& path,
                                MemberOwner& owner) {
  JavaClass& java = *owner.java;
  static_cast<MemberHead&>(accessor) = path.head;
  accessor.is_static = owner.variable != nullptr;
  accessor.designator = path.designator;
  accessor.dimensions = path.dimensions;
  accessor.doc.parameters.clear();

  const Overload getter{accessor.read,
                        std::vector<JavaValue>(index_count(accessor), {primitive_type("int")})};
  Overload setter{{accessor.is_static ? JavaType{} : pointer_type(java.qualified_name)},
                  getter.parameters};
  setter.parameters.push_back(accessor.write);
  accessor.name = routines_.inheritable_name(java, accessor_name_for(path, owner, "get"), getter,
                                             accessor.is_static);
  if (!path.is_const && !owner.is_immutable) {
    const std::string name = owner.is_bean ? accessor_name_for(path, owner, "set") : accessor.name;
    accessor.setter = routines_.inheritable_name(java, name, setter, accessor.is_static);
  }

  if (accessor.is<reach::Compiled>() || accessor.is_static) {
    add_natives(accessor, value, path, owner);
  } else {
    add_to_layout(java, path.designator, true);
  }

  const auto claim = [&](const std::string& name, const Overload& overload) {
    routines_.claim(java, java_signature(name, overload.parameters),
                    {path.declaration->location,
                     {},
                     overload.result.type,
                     accessor.is_static,
                     false,
                     types_of(overload.parameters)});
  };
  claim(accessor.name, getter);
  if (!accessor.setter.empty()) claim(accessor.setter, setter);
  java.members.emplace_back(std::move(accessor));
}

void MemberBinder::add_natives(Accessor& accessor, const NativeValue& value, const MemberPath& path,
                               const MemberOwner& owner) {
  const auto finish = [&](NativeFunction& native, cpp::Expression work) {
    native.implementation = Wrapper{std::move(work)};
    // A field needs nothing from a library.
    if (owner.variable == nullptr) return complete_signature(native);
    linkage_.link(native, {Callee::Kind::Value, owner.variable->symbol, owner.variable->uses});
  };

  auto* compiled = std::get_if<reach::Compiled>(&accessor.reach);
  if (compiled == nullptr) {
    accessor.locate = start_native("locate", path, owner);
    accessor.locate->result.carrier = Carrier::Address;
    return finish(*accessor.locate, cpp::address_of(path.expression));
  }
  compiled->load = start_native("get", path, owner);
  compiled->load.result = value;
  finish(compiled->load, path.expression);
  if (accessor.setter.empty()) return;
  compiled->store = start_native("set", path, owner);
  compiled->store->parameters.push_back({NativeParameter::Role::Argument, "value", value});
  finish(*compiled->store, cpp::assign(path.expression, stored_value(value, path.expression,
                                                                     context_.model.language)));
}

NativeFunction MemberBinder::start_native(const char* verb, const MemberPath& path,
                                          const MemberOwner& owner) {
  NativeFunction native;
  const std::string prefix = owner.java->is<GlobalClass>() ? "" : owner.java->key + "_";
  native.name = linkage_.names().claim(variable_name(prefix + verb + "_" + path.head.name));
  if (owner.variable == nullptr) {
    native.parameters.push_back({NativeParameter::Role::Receiver,
                                 kReceiverName,
                                 {Carrier::Address, Passing::Referent, owner.type}});
  }
  for (size_t i = 0; i < path.dimensions.size(); ++i) {
    native.parameters.push_back({NativeParameter::Role::Argument,
                                 index_parameter(i),
                                 {Carrier::I32, Passing::Direct, named_type("int")}});
  }
  return native;
}

Crossing MemberBinder::cross(const Type& type, Site::Use use, const MemberPath& path,
                             const MemberOwner& owner) {
  return crossings_.plan(type, site_of(path, owner, use));
}

int64_t MemberBinder::size_of(const Type& type) const {
  const Type& core = core_of(type);
  if (core.kind == Kind::Array) return core.length.value_or(0) * size_of(*core.inner);
  return core.kind == Kind::Record ? context_.model.records[core.record].size : core.size;
}

}  // namespace infobind
