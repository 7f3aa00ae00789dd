#include "generator/emit/java_upcall.h"

#include <fmt/core.h>

#include "generator/emit/java_crossing.h"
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
  const bool is_real = carrier == Carrier::F32 || carrier == Carrier::F64;
  const std::string slot = fmt::format("{}.{}(frame$, {})", imports.internal("Peer"),
                                       is_real ? "realArgument" : "argument", index);
  if (carrier == Carrier::Bool) return slot + " != 0";
  const std::string primitive = primitive_of(carrier);
  return primitive == "long" || primitive == "double" ? slot : "(" + primitive + ") " + slot;
}

std::vector<std::string> override_body(const JavaClass& owner, size_t method, size_t overload_index,
                                       JavaImports& imports) {
  const Override& cpp_half = owner.subclass->methods[method];
  const JavaOverride& java_half = owner.overrides[method];
  const Overload& overload = java_half.overloads[overload_index];
  CrossingWriter crossings(imports);
  std::vector<std::string> body;
  std::vector<std::string> names;
  for (const JavaValue& parameter : overload.parameters) {
    const Carrier carrier = cpp_half.arguments[names.size()].value.carrier;
    const std::string value =
        crossings.received(parameter, carrier, slot_value(names.size(), carrier, imports));
    names.push_back(fmt::format("arg{}$", names.size()));
    body.push_back(fmt::format("{} {} = {};", imports.refer(parameter.type), names.back(), value));
  }
  const JavaValue& result = overload.result;
  const bool is_void = result.type.form == Form::Void;
  body.push_back(wrapped_call(
      (is_void ? "" : imports.refer(result.type) + " result$ = ") + "target$." + java_half.name,
      names, ";", kBodyMargin));

  std::vector<std::string> delivery;
  const auto deliver = [&](size_t index, const JavaValue& value, Carrier carrier,
                           const std::string& name) {
    delivery.push_back(crossings.internal(
        "Peer",
        fmt::format("deliver(frame$, {}, {});", index, crossings.to_native(value, carrier, name))));
    if (value.type.form == Form::Pointer)
      delivery.push_back(crossings.internal("Glue", "keepAlive(" + name + ");"));
  };
  for (size_t i = 0; i < names.size(); ++i) {
    if (const auto& back = java_half.written_back[overload_index][i]) {
      delivery.push_back("if (" + names[i] + " != null) {");
      deliver(i + 1, *back, Carrier::Address, names[i]);
      delivery.emplace_back("}");
    }
  }
  if (!is_void) deliver(0, result, cpp_half.result.carrier, "result$");
  if (result.transfer == JavaValue::Transfer::Moved)
    delivery.push_back(crossings.internal("Instances", "moved(result$);"));
  const bool is_kept = result.keep == JavaValue::Keep::Latest;
  if (is_kept) {
    const char* holder = owner.kind == JavaClass::Kind::Callable ? "null" : "target$";
    delivery.push_back(crossings.internal(
        "Instances", fmt::format("keep({}, {}, result$);", holder, java_half.keep_slot)));
    if (crossings.uses_stage()) {
      delivery.push_back(
          crossings.stage(fmt::format("keepFor({}, {});", holder, java_half.keep_slot + 1)));
    }
  }
  append(body, crossings.staged(delivery, is_kept));
  return body;
}

std::string lambda_declaration(const Overload& overload, JavaImports& imports) {
  std::vector<std::string> parameters;
  for (const JavaValue& parameter : overload.parameters) {
    parameters.push_back(
        parameter_declaration(parameter.type, fmt::format("arg{}", parameters.size()), imports));
  }
  return wrapped_call(imports.refer(overload.result.type) + " call", parameters, ";", kBodyMargin);
}

}  // namespace

std::string overrides_text(const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> signatures;
  std::vector<std::string> cases;
  const auto add_case = [&](const std::vector<std::string>& body) {
    cases.push_back(
        fmt::format("case {} -> {{\n{}\n}}", cases.size(), indented(join(body, "\n"), 2)));
  };
  for (size_t i = 0; i < owner.overrides.size(); ++i) {
    const JavaOverride& method = owner.overrides[i];
    std::vector<std::string> overloads;
    for (const Overload& overload : method.overloads) {
      add_case(override_body(owner, i, overloads.size(), imports));
      overloads.push_back(java_string(java_signature(method.name, overload.parameters)));
    }
    if (overloads.empty()) {
      add_case({fmt::format("throw new {}({});",
                            imports.refer("java.lang.UnsupportedOperationException"),
                            java_string("Java cannot override " + method.name))});
      overloads.push_back(java_string(""));
    }
    signatures.push_back("{" + join(overloads, ", ") + "},");
  }
  const bool is_lambda = owner.kind == JavaClass::Kind::Callable;
  return render(
      "overrides",
      {{"name", imports.refer(owner.qualified_name)},
       {"lambda", is_lambda ? lambda_declaration(owner.overrides[0].overloads[0], imports) : ""},
       {"Overrides", is_lambda ? "" : imports.internal("Overrides")},
       {"String", imports.refer("java.lang.String")},
       {"signatures", join(signatures, "\n")},
       {"cases", join(cases, "\n")}});
}

std::string callback_text(const Routine& call, const JavaClass& owner, JavaImports& imports) {
  const NativeFunction& native = call.native;
  const Overload& overload = call.overloads.front();
  CrossingWriter crossings(imports);
  std::vector<std::string> parameters{"int slot$"};
  std::vector<std::string> names{"0"};
  if (returns_by_address(native)) {
    parameters.push_back("long " + kResultSlot);
    names.push_back(kResultSlot);
  }
  std::vector<std::string> arguments;
  for (size_t i = 0; i < overload.parameters.size(); ++i) {
    const NativeParameter& parameter = native.parameters[i + 1];
    parameters.push_back(primitive_of(parameter.value.carrier) + " " + parameter.name);
    names.push_back(parameter.name);
    arguments.push_back(
        crossings.received(overload.parameters[i], parameter.value.carrier, parameter.name));
  }

  const JavaValue& result = overload.result;
  const bool is_void = result.type.form == Form::Void;
  std::vector<std::string> body{
      imports.refer(owner.qualified_name) + " callback$ = TYPE$.get(slot$);",
      wrapped_call((is_void ? "" : imports.refer(result.type) + " value$ = ") + "callback$.call",
                   arguments, ";", kBodyMargin)};
  if (result.type.form == Form::Primitive) {
    body.push_back("return " + number_to_native("value$", result.type, native.result.carrier) +
                   ";");
  } else if (result.transfer == JavaValue::Transfer::Copy) {
    body.push_back(crossings.internal(
        "Glue", fmt::format("returnValue({}, {}, {});", kResultSlot,
                            stored_pointer("value$", result, imports), result.count)));
  } else if (!is_void) {
    body.push_back("return " + crossings.internal(
                                   "Glue", "returnPointer(callback$, " +
                                               stored_pointer("value$", result, imports) + ");"));
  }
  const std::string returned = primitive_of(returned_carrier(native));
  const std::string forward =
      wrapped_call(returned_carrier(native) == Carrier::Void ? "upcall$" : "return upcall$", names,
                   ";", kBodyMargin);
  // JNI charges for each argument, so the first callback of a type does without its slot.
  return method_text("private static ", returned + " upcall$", parameters, body) + "\n\n" +
         method_text("private static ", returned + " firstUpcall$",
                     {parameters.begin() + 1, parameters.end()}, {forward});
}

}  // namespace infobind
