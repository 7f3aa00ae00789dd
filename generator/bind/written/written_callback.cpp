#include "generator/bind/written/written_callback.h"

#include <algorithm>

#include "generator/bind/values/callback_signature.h"
#include "generator/bind/written/written_native.h"
#include "generator/bind/written/written_types.h"

namespace infobind {

const WrittenMember& call_of(const WrittenMember& written) {
  const WrittenMember* found = nullptr;
  for (const WrittenMember& member : written.members) {
    const bool is_native = member.kind == WrittenMember::Kind::Native;
    if (member.name != "call" && member.name != "apply") continue;
    if (found == nullptr || (is_native && found->kind != member.kind)) found = &member;
  }
  if (found == nullptr) throw Unbindable(SkipCode::InvalidJavaText, "it has no method 'call'");
  return *found;
}

bool is_c_signature(const WrittenMember& call) {
  const auto is_plain = [](const AnnotatedType& type) {
    return written_adapter(type) == Adapter::None && !type.has("ByVal") && !type.has("StdMove");
  };
  return is_plain(call.type) &&
         std::ranges::all_of(call.parameters, is_plain, &WrittenParameter::type);
}

void make_callback_class(const WrittenMember& call, JavaClass& java, const WrittenTools& tools) {
  std::vector<TypePtr> types;
  const auto plan = [&](const AnnotatedType& type, WrittenUse use) {
    WrittenValue value = plan_written(type, use, java, nullptr, tools);
    Crossing& crossing = value.crossing;
    const JavaValue& form = crossing.forms.front();
    if (crossing.native.is(Passing::Converted)) crossing.native.passing = Passing::Direct;
    if (needs_code(crossing.native) || form.is_utf16 || type.has("Optional")) {
      throw Unbindable(SkipCode::UnsupportedSignature,
                       "only numbers, pointers and references can cross a C function pointer");
    }
    if (form.type.form == JavaType::Form::Array || (is_heap_data(form) && form.type.name.empty())) {
      throw Unbindable(SkipCode::UnsupportedSignature,
                       "C tells no length for its '" + type.type + "'; use a typed pointer");
    }
    // Unlike a generated callback, this one may have a buffer.
    crossing.table = form;
    types.push_back(value.type);
    return crossing;
  };
  const Crossing result = plan(call.type, WrittenUse::Result);
  std::vector<std::string> names;
  std::vector<Crossing> parameters;
  for (const WrittenParameter& parameter : call.parameters) {
    names.push_back(parameter.name);
    parameters.push_back(plan(parameter.type, WrittenUse::Parameter));
    require_cast_constructor(parameters.back().forms.front().type, tools.context.classes);
  }
  const Model& model = tools.context.model;
  CallbackClass callback = plan_callback(result, names, parameters, nullptr, model.uses_cpp, model);
  callback.call.name = call.name;
  callback.call.written = head_of_written(call);
  callback.call.annotations = copied_annotations(call.type);
  callback.call.native->name = java.key + "_written_call";
  callback.has_own_body = call.kind != WrittenMember::Kind::Native;
  java.kind = std::move(callback);
  tools.context.classes.facts_of(java).type =
      function_type(types.front(), {types.begin() + 1, types.end()});
}

AddressAccessor address_accessor(const WrittenMember& method) {
  using Role = AddressAccessor::Role;
  AddressAccessor accessor;
  accessor.name = method.name;
  accessor.written = head_of_written(method);
  const size_t count = method.parameters.size();
  if (method.name == "get" && count == 0) {
    accessor.role = Role::Getter;
  } else if (method.name == "put" && count == 1) {
    accessor.role = Role::Setter;
  } else if ((method.name == "allocate" || method.type.has("Allocator")) && count == 0) {
    accessor.role = Role::Allocator;
  } else {
    throw Unbindable(SkipCode::InvalidJavaText,
                     "a FunctionPointer's natives are one call, and allocate, get and put");
  }
  return accessor;
}

}  // namespace infobind
