#include "generator/emit/java_conversions.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Way = ConvertingOverload::Parameter::Way;

// One class may convert to several, so each has a method of its own.
std::string conversion_method(const std::string& target) {
  return "to$" + replace_all(target, ".", "$");
}

std::string converted(const std::string& name, Way way, const JavaType& target,
                      JavaImports& imports) {
  if (way == Way::Constructed) return fmt::format("new {}({})", imports.refer(target), name);
  return fmt::format("{}.present({}, {}).{}()", imports.internal("Glue"), name, java_string(name),
                     conversion_method(target.name));
}

}  // namespace

std::string conversion_declaration(const ConvertibleInterface& interface, JavaImports& imports) {
  return fmt::format("/** Internal. */\n{} {}();", imports.refer(interface.target),
                     conversion_method(interface.target));
}

std::string conversion_text(const ImplicitConversion& conversion, const JavaClass& owner,
                            JavaImports& imports) {
  const std::string target = imports.refer(conversion.target);
  const bool is_target = conversion.target == owner.qualified_name;
  return method_text("@" + imports.refer("java.lang.Override") + "\npublic ",
                     target + " " + conversion_method(conversion.target), {},
                     {is_target ? "return this;" : "return new " + target + "(this);"});
}

std::vector<std::string> converting_body(const Routine& routine, const ConvertingOverload& overload,
                                         const JavaClass& owner, JavaImports& imports) {
  const Overload& target = routine.overloads[overload.target];
  std::vector<std::string> arguments = routine.parameter_names;
  std::vector<std::string> temporaries;
  std::vector<std::string> closings;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const ConvertingOverload::Parameter& parameter = overload.parameters[i];
    if (parameter.way == Way::Unchanged) continue;
    const std::string& name = routine.parameter_names[i];
    arguments[i] = converted(name, parameter.way, target.parameters[i].type, imports);
    // Nothing may precede a constructor's call of another.
    if (!parameter.is_closed || is_constructor(routine)) continue;
    temporaries.push_back(fmt::format("var {}$ = {};", name, arguments[i]));
    arguments[i] = name + "$";
    closings.push_back(fmt::format("{}.closeTemporary({}$, {});", imports.internal("Instances"),
                                   name, parameter.way == Way::Asked ? name : "null"));
  }
  const bool is_void = target.result.type.form == JavaType::Form::Void;
  const std::string callee =
      is_constructor(routine) ? "this"
                              : (is_void ? "" : "return ") + callee_name(routine, owner, imports);
  const std::string call = wrapped_call(callee, arguments, ";", kBodyMargin);
  if (closings.empty()) return {call};
  return with_finally(join(temporaries, "\n"), {call}, join(closings, "\n"));
}

}  // namespace infobind
