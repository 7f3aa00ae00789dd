#include "generator/emit/java_method.h"

#include <fmt/core.h>

#include <algorithm>

#include "generator/emit/java_conversions.h"
#include "generator/emit/java_crossing.h"
#include "generator/emit/java_ownership.h"
#include "generator/emit/java_values.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Role = Routine::Role;

// Writes the statements of one overload.
class BodyWriter {
 public:
  BodyWriter(const Routine& routine, const Overload& overload, const JavaClass& owner,
             JavaImports& imports)
      : routine_(routine),
        overload_(overload),
        result_(overload.result),
        owner_(owner),
        imports_(imports),
        crossings_(imports, overload.is_staged) {
    if (routine.deleter) names_.deleter = imports.native_reference(routine.deleter->name);
  }

  std::vector<std::string> write() {
    if (routine_.role == Role::Forwarder)
      return {wrapped_call("super", routine_.parameter_names, ";", kBodyMargin)};
    if (!routine_.native) return steps();

    announce_buffers();
    for (const NativeParameter& parameter : routine_.native->parameters) pass(parameter);
    call_and_return();
    std::vector<std::string> body =
        with_uses(crossings_.staged(lines_), overload_, names_, imports_);
    if (routine_.role == Role::Constructor) {
      body.insert(body.begin(), "super((" + imports_.refer(kPointerClass) + ") null);");
    } else if (routine_.role == Role::Description) {
      body.insert(body.begin(), fmt::format("if ({0}.isAbsent(this)) return {0}.describe(this);",
                                            imports_.internal("Instances")));
    }
    return body;
  }

 private:
  std::string glue(const std::string& call) { return crossings_.internal("Glue", call); }

  std::vector<std::string> steps() {
    return ownership_statements(overload_, names_, owner_, imports_);
  }

  // Slices of one array may overlap.
  void announce_buffers() {
    const std::vector<JavaValue>& values = overload_.parameters;
    const auto is_buffer = [](const JavaValue& value) { return value.type.form == Form::Buffer; };
    if (std::ranges::count_if(values, is_heap_data) < 2 || std::ranges::none_of(values, is_buffer))
      return;
    for (size_t i = 0; i < values.size(); ++i) {
      if (is_heap_data(values[i]))
        lines_.push_back("stage$.expect(" + routine_.parameter_names[i] + ");");
    }
  }

  void pass(const NativeParameter& parameter) {
    switch (parameter.role) {
      case NativeParameter::Role::Result:
        arguments_.push_back(result_.type.form == Form::Array ? "stage$.inOut(result$)"
                                                              : glue("address(result$)"));
        break;
      case NativeParameter::Role::Function:
      case NativeParameter::Role::Receiver:
        arguments_.push_back(crossings_.to_native(*routine_.receiver, Carrier::Address, "this"));
        break;
      case NativeParameter::Role::IsPeer:
        arguments_.push_back(crossings_.internal(
            "Overrides", "isPeer(this, " + imports_.refer(owner_.qualified_name) + ".class)"));
        break;
      case NativeParameter::Role::Argument:
        pass_argument(overload_.parameters[names_.arguments.size()], parameter);
        break;
      case NativeParameter::Role::NewPeer:
        arguments_.push_back(
            fmt::format("OVERRIDES$.peer(this, {})", overrides_of(owner_)->is_abstract));
        break;
      case NativeParameter::Role::Target:
      case NativeParameter::Role::Error:
        break;
    }
  }

  void pass_argument(const JavaValue& value, const NativeParameter& parameter) {
    std::string& name = names_.arguments.emplace_back(parameter.name);
    if (const auto* lambda = std::get_if<transfer::Lambda>(&value.transfer)) {
      lines_.push_back(
          fmt::format("var {0}$ = new {1}({0});", name, imports_.refer(lambda->function_class)));
      name += "$";
    }
    if (!overload_.is_critical || !is_pinned(parameter)) {
      arguments_.push_back(
          (value.has_default ? name + " == null ? 0 : " : "") +
          crossings_.to_native(value, parameter.value.carrier, name, names_.arguments.size() - 1));
    } else if (value.type.form == Form::Array) {
      append(arguments_, {crossings_.checked(value, name), "0L"});
    } else if (value.type.form == Form::Buffer) {
      append(arguments_,
             {glue("pinnedArray(" + crossings_.checked(value, name) + ")"),
              glue(fmt::format("pinnedOffset({}, stage$, {})", name, value.is_writable))});
    } else {
      append(arguments_, {"null", crossings_.to_native(value, parameter.value.carrier, name)});
    }
  }

  void call(const Surround& surround) {
    const std::string name = imports_.native(routine_.native->name, overload_.is_critical);
    lines_.push_back(
        wrapped_call(surround.before + name, arguments_, surround.after + ";", kBodyMargin));
  }

  void call_and_return() {
    const JavaType held = held_type(result_.type);
    const bool has_result = held.form != Form::Void && routine_.role != Role::Chaining;
    if (routine_.role == Role::Constructor || routine_.role == Role::Allocator) {
      call(construction());
    } else if (!has_result) {
      call({});
    } else if (const auto* copy = std::get_if<transfer::Copy>(&result_.transfer)) {
      lines_.push_back(imports_.refer(held) + " result$ = " + allocation(held, *copy) + ";");
      call({});
    } else if (overload_.ownership.empty() && result_.type.form != Form::Buffer) {
      return call(result_conversion().within({returning()}));
    } else {
      const std::string declaration = imports_.refer(held) + " result$ = ";
      call(result_conversion().within({declaration}));
    }

    append(lines_, steps());
    if (routine_.role == Role::Chaining) {
      lines_.emplace_back("return this;");
    } else if (result_.type.form == Form::Buffer) {
      lines_.emplace_back("return result$ == null ? null : result$.asBuffer();");
    } else if (has_result) {
      lines_.push_back(returning() + "result$;");
    }
  }

  std::string returning() const {
    const std::string variable = routine_.written ? routine_.written->result_variable : "";
    return variable.empty() ? "return " : "return (" + variable + ") ";
  }

  Surround construction() {
    if (result_.is<transfer::Shared>()) return {crossings_.internal("Boxes", "shared(this, "), ")"};
    const auto& owned = std::get<transfer::Owned>(result_.transfer);
    const std::string deleter =
        ", " + (owned.deleter ? imports_.native(*owned.deleter) + "()" : "0");
    if (!owned.is_array)
      return {crossings_.internal("Instances", "construct(this, "), deleter + ")"};
    return {crossings_.internal("Instances", "constructArray(this, "),
            deleter + ", " + names_.arguments.front() + ")"};
  }

  Surround result_conversion() {
    const auto* adopted = std::get_if<transfer::Adopted>(&result_.transfer);
    if (adopted == nullptr) return crossings_.to_java(result_, routine_.native->result.carrier);
    const std::string deleter = deleter_of(*adopted, names_, imports_);
    if (result_.type.form == Form::String) return {glue("string("), ", " + deleter + ")"};
    return {glue("own(" + glue("wrap(" + imports_.new_wrapper(result_.type) + ", ")),
            "), " + deleter + ")"};
  }

  std::string allocation(const JavaType& held, const transfer::Copy& copy) {
    if (held.form == Form::Array) return fmt::format("new {}[{}]", held.name, copy.count);
    return glue(fmt::format("allocate({}, {}, {})", imports_.new_wrapper(held), copy.count,
                            copy.alignment));
  }

  const Routine& routine_;
  const Overload& overload_;
  const JavaValue& result_;
  const JavaClass& owner_;
  JavaImports& imports_;
  CrossingWriter crossings_;
  PartyNames names_{"this", {}};
  std::vector<std::string> lines_;
  std::vector<std::string> arguments_;
};

}  // namespace

std::vector<std::string> body_of(const Routine& routine, const Overload& overload,
                                 const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> body = BodyWriter(routine, overload, owner, imports).write();
  if (!overload.may_have_to_copy) return body;
  Overload copying = overload;
  copying.is_critical = false;
  copying.is_staged = true;
  // A pinned array shows even a write through a const parameter.
  for (JavaValue& value : copying.parameters) value.is_writable |= value.type.form == Form::Array;
  std::vector<std::string> instead = BodyWriter(routine, copying, owner, imports).write();
  if (overload.result.type.form == Form::Void) instead.emplace_back("return;");
  body.insert(body.begin(),
              fmt::format("if ({}.hasCallbacks()) {{\n{}\n}}", imports.internal("Glue"),
                          indented(join(instead, "\n"), 2)));
  return body;
}

std::string result_and_name(const Routine& routine, const Overload& overload,
                            const JavaClass& owner, JavaImports& imports) {
  if (is_constructor(routine)) return simple_name(owner.qualified_name);
  return imports.refer(overload.result.type) + " " + routine.name;
}

std::string routine_text(const Routine& routine, const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> members;
  std::vector<std::string> openings;
  for (const Overload& overload : routine.overloads) {
    const std::vector<std::string> parameters = parameter_declarations(routine, overload, imports);
    const std::vector<std::string> body = body_of(routine, overload, owner, imports);
    if (routine.written && !routine.written->generic_signature.empty()) {
      members.push_back(fmt::format(
          "{}{}{} {{\n{}\n}}", openings.emplace_back(member_opening(routine, overload.result.type)),
          routine.written->generic_signature, routine.written->throws_clause,
          indented(join(body, "\n"), 2)));
      continue;
    }
    members.push_back(
        method_text(openings.emplace_back(member_opening(routine, overload.result.type)),
                    result_and_name(routine, overload, owner, imports), parameters, body,
                    routine.written ? routine.written->throws_clause : ""));
    if (overload.has_allocator) {
      Routine allocator = routine;
      allocator.role = Role::Allocator;
      members.push_back(method_text("private ", "void allocate", parameters,
                                    body_of(allocator, overload, owner, imports)));
    }
  }
  for (const ConvertingOverload& overload : routine.converting_overloads) {
    const Overload& target = routine.overloads[overload.target];
    members.push_back(method_text(openings[overload.target],
                                  result_and_name(routine, target, owner, imports),
                                  parameter_declarations(routine, overload, imports),
                                  converting_body(routine, overload, owner, imports)));
  }
  return join(members, "\n\n");
}

}  // namespace infobind
