#include "generator/emit/jni_function.h"

#include <fmt/core.h>

#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using ParameterRole = NativeParameter::Role;

std::string jni_type(Carrier carrier) {
  return carrier == Carrier::Void ? "void" : "j" + primitive_of(carrier);
}

std::string cast(const std::string& expression, Carrier from_or_to, const std::string& type) {
  // The other carriers convert by assignment.
  return from_or_to == Carrier::Address ? "(" + type + ")" + expression : expression;
}

// Declares a pointer to a function that takes the carriers as they are.
std::string function_pointer(const NativeFunction& native, const std::string& name) {
  std::vector<std::string> types;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role != ParameterRole::Function)
      types.push_back(c_type_of(parameter.value.carrier));
  }
  if (types.empty()) types.emplace_back("void");
  return wrapped_call(fmt::format("{} (*{})", c_type_of(native.result.carrier), name), types, "",
                      7);
}

// The call of a C function, with the statements around it.
struct JniCall {
  std::vector<std::string> before;
  std::string callee;
  std::vector<std::string> arguments;
  std::vector<std::string> after;
};

void pass(const NativeParameter& parameter, const NativeFunction& native, bool pins,
          JniCall& call) {
  const std::string value = cast(c_name_of(parameter), parameter.value.carrier, "void*");
  if (parameter.role == ParameterRole::Target) {
    call.arguments.push_back(target_variable(native));
  } else if (parameter.role == ParameterRole::Function && wrapper_of(native) == nullptr) {
    call.callee = "target";
    call.before.push_back(function_pointer(native, call.callee) + " = " + value + ";");
  } else if (parameter.role == ParameterRole::Error && !pins) {
    call.arguments.emplace_back("&infobind_to_java");
  } else if (parameter.role == ParameterRole::Error) {
    // Nothing may be thrown until the arrays are released.
    call.before.emplace_back("infobind_error error = {0};");
    call.arguments.emplace_back("&error");
    call.after.emplace_back("if (error.ib_failed) infobind_throw(infobind_env, NULL, &error);");
  } else if (pins && is_pinned(parameter)) {
    const std::string& name = parameter.name;
    call.before.push_back(
        fmt::format("char* pinned_{0} = infobind_pin(infobind_env, array_{0}, &failed);", name));
    call.arguments.push_back(fmt::format("infobind_at(pinned_{}, {})", name, c_name_of(parameter)));
    call.after.insert(
        call.after.begin(),
        fmt::format("infobind_unpin(infobind_env, array_{0}, pinned_{0}, {1});", name,
                    parameter.pinning == NativeParameter::Pinning::Written ? "0" : "JNI_ABORT"));
  } else {
    call.arguments.push_back(value);
  }
}

}  // namespace

std::string jni_name(const NativeFunction& native, const NativeVariant& variant) {
  return (variant.is_critical ? "critical_" : "native_") + native.name;
}

std::string target_variable(const NativeFunction& native) {
  const bool has_target = std::holds_alternative<LibraryFunction>(native.implementation) ||
                          has_parameter(native, ParameterRole::Target);
  return has_target ? "target_" + native.name : "";
}

std::string target_declaration(const NativeFunction& native) {
  const std::string name = target_variable(native);
  if (name.empty()) return "";
  return "static " +
         (wrapper_of(native) != nullptr ? "void* " + name : function_pointer(native, name)) + ";";
}

std::string jni_function(const Plan& plan, const NativeFunction& native,
                         const NativeVariant& variant) {
  std::vector<std::string> parameters{"INFOBIND_JNI"};
  for (const NativeSlot& slot : variant.slots) {
    const NativeParameter& parameter = *slot.parameter;
    parameters.push_back(slot.is_array
                             ? "jarray array_" + parameter.name
                             : jni_type(parameter.value.carrier) + " " + c_name_of(parameter));
  }

  JniCall call;
  call.callee =
      wrapper_of(native) != nullptr ? wrapper_name(plan, native) : target_variable(native);
  if (variant.is_critical) call.before.emplace_back("int failed = 0;");
  for (const NativeParameter& parameter : native.parameters)
    pass(parameter, native, variant.is_critical, call);

  const Carrier result = returned_carrier(native);
  std::string lead = variant.is_critical ? "if (!failed) " : "";
  if (result != Carrier::Void && call.after.empty()) {
    lead = "return ";
  } else if (result != Carrier::Void) {
    lead = fmt::format("const {} value = {}", jni_type(result),
                       variant.is_critical ? "failed ? 0 : " : "");
    call.after.emplace_back("return value;");
  }
  std::vector<std::string> body = call.before;
  body.push_back(wrapped_call(lead + cast(call.callee, result, "jlong"), call.arguments, ";", 2));
  append(body, call.after);
  return wrapped_call(
             fmt::format("static {} JNICALL {}", jni_type(result), jni_name(native, variant)),
             parameters, " {", 0) +
         "\n" + indented(join(body, "\n"), 2) + "\n}";
}

}  // namespace infobind
