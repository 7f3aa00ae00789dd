#include "generator/emit/c_wrapper.h"

#include <fmt/core.h>

#include "generator/emit/c_expression.h"
#include "generator/emit/c_values.h"
#include "generator/emit/cpp_subclass.h"
#include "generator/emit/native_abi.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::vector<std::string> c_parameters_of(const NativeFunction& native) {
  std::vector<std::string> parameters;
  for (const NativeParameter& parameter : native.parameters) {
    const bool is_error = parameter.role == NativeParameter::Role::Error;
    parameters.push_back((is_error ? "infobind_error*" : c_type_of(parameter.value.carrier)) + " " +
                         c_name_of(parameter));
  }
  if (parameters.empty()) parameters.emplace_back("void");
  return parameters;
}

std::string heading(const Plan& plan, const NativeFunction& native, const Surround& surround) {
  return wrapped_call(
      surround.before + c_type_of(returned_carrier(native)) + " " + wrapper_name(plan, native),
      c_parameters_of(native), surround.after, 0);
}

std::string statements(const NativeFunction& native, Language language) {
  if (has_parameter(native, NativeParameter::Role::Result)) {
    const bool is_cpp = language == Language::Cpp;
    return work_text(native, {is_cpp ? "auto ib_value = " : "__auto_type ib_value = ", ";"}) +
           fmt::format("\n__builtin_memcpy(ib_result, {}, sizeof ib_value);",
                       is_cpp ? "__builtin_addressof(ib_value)" : "&ib_value");
  }
  if (native.result.carrier == Carrier::Void) return work_text(native, {"", ";"});
  return work_text(native, to_carrier(native.result, language).within({"return ", ";"}));
}

}  // namespace

std::string wrapper_prototype(const Plan& plan, const NativeFunction& native) {
  return heading(plan, native, {"INFOBIND_C_LINKAGE ", ";"});
}

std::string wrapper_text(const Plan& plan, const NativeFunction& native) {
  std::string body = statements(native, plan.language);
  if (native.error_channel == ErrorChannel::Parameter) {
    body = fmt::format("try {{\n{}\n}} catch (...) {{\n  {}_report_exception(ib_error);\n{}}}",
                       indented(body, 2), plan.exceptions.empty() ? "infobind" : "ib",
                       returned_carrier(native) == Carrier::Void ? "" : "  return 0;\n");
  }
  return heading(plan, native, {"", " {"}) + "\n" + indented(body, 2) + "\n}";
}

Question trial_question(const NativeFunction& native, Language language) {
  const std::shared_ptr<const Subclass>& subclass = wrapper_of(native)->subclass;
  return {
      subclass ? subclass_text(*subclass) : "", c_type_of(returned_carrier(native)),
      "(" + join(c_parameters_of(native), ", ") + ") {\n" + statements(native, language) + "\n}"};
}

}  // namespace infobind
