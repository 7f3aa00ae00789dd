#include "generator/emit/java_upcall.h"

#include <fmt/core.h>

#include "generator/emit/java_crossing.h"
#include "generator/emit/java_ownership.h"
#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_names.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

std::string slot_value(size_t index, Carrier carrier, JavaImports& imports) {
  const std::string slot = fmt::format("{}.{}(frame$, {})", imports.internal("Frames"),
                                       is_real(carrier) ? "realArgument" : "argument", index);
  if (carrier == Carrier::Bool) return slot + " != 0";
  const std::string primitive = primitive_of(carrier);
  return primitive == "long" || primitive == "double" ? slot : "(" + primitive + ") " + slot;
}

std::string slot_of(const std::string& carrier, JavaImports& imports) {
  return imports.internal("Frames") + ".slot(" + carrier + ")";
}

// The arguments that point to memory which native code lends for the call.
std::vector<std::string> borrowed_among(const std::vector<std::string>& names,
                                        const Overload& overload) {
  std::vector<std::string> borrowed;
  for (size_t i = 0; i < names.size(); ++i) {
    const JavaValue& value = overload.parameters[i];
    if (value.type.form == Form::Pointer && value.is<transfer::Address>())
      borrowed.push_back(names[i]);
  }
  return borrowed;
}

std::vector<std::string> override_body(const Override& cpp_half, const std::string& method_name,
                                       const JavaOverride::Method& method, const JavaClass& owner,
                                       JavaImports& imports) {
  const Overload& overload = method.overload;
  // The stage opens only once the method has returned.
  CrossingWriter arriving(imports, false);
  CrossingWriter crossings(imports, overload.is_staged);
  std::vector<std::string> body;
  std::vector<std::string> names;
  std::vector<std::string> settable;
  for (const JavaValue& parameter : overload.parameters) {
    const Carrier carrier = cpp_half.arguments[names.size()].value.carrier;
    std::string value =
        arriving.received(parameter, carrier, slot_value(names.size(), carrier, imports));
    const std::optional<JavaValue>& back = method.written_back[names.size()];
    settable.push_back(back && is_smart_pointer(*back) ? imports.refer(back->type) + ".class"
                                                       : "null");
    if (back && !is_smart_pointer(*back) && parameter.type.form == Form::Pointer)
      value = arriving.internal("Outputs", "growable(" + value + ")");
    names.push_back(fmt::format("arg{}$", names.size()));
    body.push_back(fmt::format("{} {} = {};", imports.refer(parameter.type), names.back(), value));
  }
  const JavaValue& result = overload.result;
  const bool is_void = result.type.form == Form::Void;
  std::vector<std::string> work;
  work.push_back(wrapped_call(
      (is_void ? "" : imports.refer(result.type) + " result$ = ") + "target$." + method_name, names,
      ";", kBodyMargin));

  std::vector<std::string> delivery;
  const auto deliver = [&](size_t index, const JavaValue& value, Carrier carrier,
                           const std::string& name) {
    delivery.push_back(crossings.internal(
        "Peer", fmt::format("deliver(frame$, {}, {});", index,
                            slot_of(crossings.to_native(value, carrier, name), imports))));
    if (value.type.form == Form::Pointer)
      delivery.push_back(crossings.internal("Glue", "keepAlive(" + name + ");"));
  };
  for (size_t i = 0; i < names.size(); ++i) {
    const std::optional<JavaValue>& back = method.written_back[i];
    if (!back) continue;
    std::string name = names[i];
    if (is_smart_pointer(*back)) {
      name = fmt::format("new{}$", i);
      delivery.push_back(fmt::format("if (slots$.isSet({0})) {{\nvar {1} = ({2}) slots$.get({0});",
                                     i, name, imports.refer(back->type)));
    } else {
      delivery.push_back("if (" + name + " != null) {");
    }
    deliver(i + 1, *back, Carrier::Address, name);
    delivery.emplace_back("}");
  }
  if (result.type.form == Form::Primitive && !needs_code(cpp_half.result)) {
    const std::string number = crossings.to_native(result, cpp_half.result.carrier, "result$");
    delivery.push_back(
        crossings.internal("Peer", "leave(frame$, " + slot_of(number, imports) + ");"));
  } else if (!is_void) {
    deliver(0, result, cpp_half.result.carrier, "result$");
  }
  append(delivery, ownership_statements(overload, {"target$", names}, owner, imports));
  append(work, crossings.staged(delivery));
  if (std::ranges::any_of(settable, [](const std::string& type) { return type != "null"; })) {
    work = with_finally(wrapped_call("var slots$ = " + crossings.internal("Slots", "open"),
                                     settable, ";", kBodyMargin),
                        work, "slots$.close();");
  }
  append(body, with_lent(work, borrowed_among(names, overload), imports));
  return body;
}

}  // namespace

std::string lambda_declaration(const JavaClass& interface, JavaImports& imports) {
  const Overload& overload = overrides_of(interface)->methods.front().methods.front().overload;
  std::vector<std::string> parameters;
  for (const JavaValue& parameter : overload.parameters) {
    parameters.push_back(
        parameter_declaration(parameter.type, fmt::format("arg{}", parameters.size()), imports));
  }
  return wrapped_call(imports.refer(overload.result.type) + " call", parameters, ";", kBodyMargin);
}

std::string overrides_text(const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> signatures;
  std::vector<std::string> cases;
  // One method for them all would soon be too long for the JIT, and then for a class file.
  std::vector<std::string> bodies;
  const auto add_case = [&](const std::vector<std::string>& body) {
    bodies.push_back(method_text("private static ", fmt::format("void case{}$", cases.size()),
                                 {imports.refer(owner.qualified_name) + " target$", "long frame$"},
                                 body));
    cases.push_back(fmt::format("case {0} -> case{0}$(target$, frame$);", cases.size()));
  };
  const Overrides& overrides = *overrides_of(owner);
  for (size_t i = 0; i < overrides.methods.size(); ++i) {
    const JavaOverride& method = overrides.methods[i];
    std::vector<std::string> overloads;
    for (const JavaOverride::Method& one : method.methods) {
      std::vector<std::string> body =
          override_body(overrides.subclass->methods[i], method.name, one, owner, imports);
      if (method.may_throw_checked) {
        body = {
            fmt::format("try {{\n{}\n}} catch ({} thrown$) {{\n  throw {}.unchecked(thrown$);\n}}",
                        indented(join(body, "\n"), 2), imports.refer("java.lang.Throwable"),
                        imports.internal("Glue"))};
      }
      add_case(body);
      overloads.push_back(java_string(java_signature(method.name, one.overload.parameters)));
    }
    const auto add_refusal = [&](const std::string& signature, const std::string& message) {
      add_case({fmt::format("throw new {}({});",
                            imports.refer("java.lang.UnsupportedOperationException"),
                            java_string(message))});
      overloads.push_back(java_string(signature));
    };
    std::string advice = "Java cannot override " + method.name;
    if (method.methods.empty()) {
      add_refusal("", advice);
    } else {
      advice =
          "override " + java_signature(method.name, method.methods.front().overload.parameters);
    }
    for (const std::vector<JavaValue>& parameters : method.unreachable) {
      const std::string signature = java_signature(method.name, parameters);
      add_refusal(signature, "C++ cannot call " + signature + "; " + advice);
    }
    signatures.push_back("{" + join(overloads, ", ") + "},");
  }
  const bool is_lambda = owner.is<CallableInterface>();
  return render("overrides", {{"name", imports.refer(owner.qualified_name)},
                              {"lambda", is_lambda ? lambda_declaration(owner, imports) : ""},
                              {"Overrides", is_lambda ? "" : imports.internal("Overrides")},
                              {"String", imports.refer("java.lang.String")},
                              {"signatures", join(signatures, "\n")},
                              {"cases", join(cases, "\n")},
                              {"bodies", join(bodies, "\n\n")}});
}

std::string callback_text(const JavaClass& owner, JavaImports& imports) {
  const Routine& call = owner.as<CallbackClass>().call;
  const NativeFunction& native = *call.native;
  const Overload& overload = call.overloads.front();
  CrossingWriter crossings(imports, false);
  std::vector<std::string> arguments;
  std::vector<std::string> written_back;
  std::vector<std::string> opening;
  size_t slots = 0;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role == NativeParameter::Role::Function || !is_passed_by_java(parameter))
      continue;
    const Carrier carrier = parameter.value.carrier;
    const std::string name = java_name_of(parameter);
    opening.push_back(fmt::format("{} {} = {};", primitive_of(carrier), name,
                                  slot_value(slots++, carrier, imports)));
    if (parameter.role != NativeParameter::Role::Argument) continue;
    const JavaValue& value = overload.parameters[arguments.size()];
    arguments.push_back(fmt::format("arg{}$", arguments.size()));
    std::string received = crossings.received(value, carrier, name);
    if (value.is<transfer::Cell>()) {
      received = crossings.internal(
          "CallbackCells", fmt::format("read({}, {})", imports.new_wrapper(value.type), name));
      written_back.push_back(crossings.internal(
          "CallbackCells", fmt::format("write(this, {}, {});", arguments.back(), name)));
    }
    opening.push_back(
        fmt::format("{} {} = {};", imports.refer(value.type), arguments.back(), received));
  }

  const JavaValue& result = overload.result;
  const bool is_void = result.type.form == Form::Void;
  std::vector<std::string> body{
      wrapped_call((is_void ? "" : imports.refer(result.type) + " value$ = ") + "this." + call.name,
                   arguments, ";", kBodyMargin)};
  append(body, written_back);
  if (result.type.form == Form::Primitive) {
    const std::string number = number_to_native("value$", result.type, native.result.carrier);
    body.push_back("return " + slot_of(number, imports) + ";");
  } else if (const auto* copy = std::get_if<transfer::Copy>(&result.transfer)) {
    body.push_back(crossings.internal(
        "Glue", fmt::format("returnValue(result$, {}, {});",
                            stored_pointer("value$", result, imports), copy->count)));
  } else if (!is_void) {
    body.push_back("return " + crossings.internal(
                                   "Glue", "returnPointer(this, " +
                                               stored_pointer("value$", result, imports) + ");"));
  }
  append(opening, with_lent(body, borrowed_among(arguments, overload), imports));
  if (returned_carrier(native) == Carrier::Void) opening.emplace_back("return 0;");
  return method_text("protected ", "long upcall$", {"long frame$"}, opening,
                     " throws " + imports.refer("java.lang.Throwable"));
}

}  // namespace infobind
