#include "generator/bind/written/written_callback.h"

#include "generator/bind/values/callback_signature.h"
#include "generator/bind/written/written_types.h"

namespace infobind {
namespace {

CallbackClass plan_call(const WrittenMember& method, const JavaClass& java,
                        const BindContext& context, CrossingPlanner& crossings) {
  // Nothing compiled lies between Java and the function, so only numbers and addresses can cross.
  const auto plan = [&](const AnnotatedType& type, WrittenUse use) {
    Crossing crossing = plan_written(type, use, java, context, crossings);
    NativeValue& value = crossing.native;
    if (value.is(Passing::Converted)) value.passing = Passing::Direct;
    if (needs_code(value) || type.has("ByVal")) {
      throw Unbindable(SkipCode::UnsupportedSignature,
                       "only numbers, pointers and references can cross a hand-written one");
    }
    return crossing;
  };
  const Crossing result = plan(method.type, WrittenUse::Result);
  std::vector<std::string> names;
  std::vector<Crossing> parameters;
  for (const WrittenParameter& parameter : method.parameters) {
    names.push_back(parameter.name);
    parameters.push_back(plan(parameter.type, WrittenUse::Parameter));
  }
  CallbackClass callback =
      plan_callback(result, names, parameters, nullptr, context.model.uses_cpp, context.model);
  callback.call.native->name = java.key + "_written_call";
  return callback;
}

AddressAccessor address_accessor(const WrittenMember& method) {
  const bool is_getter = method.name == "get" && method.parameters.empty();
  const bool is_setter = method.name == "put" && method.parameters.size() == 1;
  if (!is_getter && !is_setter) {
    throw Unbindable(SkipCode::InvalidJavaText, "it cannot have the native '" + method.name + "'");
  }
  AddressAccessor accessor;
  accessor.name = method.name;
  accessor.is_setter = is_setter;
  return accessor;
}

}  // namespace

void bind_written_callback(const WrittenMember& written, JavaClass& java,
                           const BindContext& context, CrossingPlanner& crossings) {
  std::optional<CallbackClass> callback;
  std::vector<Member> members;
  for (const WrittenMember& member : written.members) {
    if (member.kind != WrittenMember::Kind::Native) {
      if (!member.is_pointer_constructor) members.emplace_back(WrittenText{{}, member.text});
    } else if (member.name == "call" && !callback) {
      callback = plan_call(member, java, context, crossings);
    } else if (member.name != "allocate") {
      members.emplace_back(address_accessor(member));
    }
  }
  if (!callback) throw Unbindable(SkipCode::InvalidJavaText, "it has no native 'call'");
  java.kind = std::move(*callback);
  java.base = kFunctionPointerClass;
  java.members = std::move(members);
}

}  // namespace infobind
