#include "generator/emit/java_method.h"

#include <fmt/core.h>

#include "generator/bind/java_types.h"
#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Transfer = JavaValue::Transfer;

constexpr size_t kBodyMargin = 8;

// The pointer class with the elements of a buffer.
JavaType pointer_for(const JavaType& buffer) {
  return standard_type(capitalized(buffer.name) + "Pointer").value();
}

// Writes one overload.
class OverloadWriter {
 public:
  OverloadWriter(const Routine& routine, const Overload& overload, const JavaClass& owner,
                 JavaImports& imports)
      : routine_(routine),
        native_(routine.native),
        overload_(overload),
        owner_(owner),
        imports_(imports),
        first_(native_.parameters.size() - overload.parameters.size()),
        is_critical_(is_critical(native_) &&
                     std::ranges::any_of(overload.parameters, is_heap_data)) {}

  std::string write() {
    std::vector<std::string> parameters;
    if (first_ == 1) arguments_.push_back(glue("function(this)"));
    for (size_t i = 0; i < overload_.parameters.size(); ++i) {
      const NativeParameter& native = native_.parameters[first_ + i];
      parameters.push_back(
          parameter_declaration(overload_.parameters[i].type, native.name, imports_));
      pass(overload_.parameters[i], native);
    }
    std::vector<std::string> body = call_and_return();
    if (uses_stage_) {
      const std::string stage = imports_.internal("Stage");
      body = {fmt::format("{0} stage$ = {0}.open();", stage),
              "try {",
              indented(join(body, "\n"), 2),
              "} finally {",
              "  stage$.close();",
              "}"};
    }
    return method_text(member_opening(routine_, overload_.result.type),
                       imports_.refer(overload_.result.type) + " " + routine_.name, parameters,
                       body);
  }

 private:
  std::string glue(const std::string& call) { return imports_.internal("Glue") + "." + call; }

  std::string stage(const std::string& call) {
    uses_stage_ = true;
    return "stage$." + call;
  }

  std::string checked(const JavaValue& value, const std::string& name) {
    if (value.transfer == Transfer::Copy) {
      return glue(fmt::format("holding({}, {}, {})", name, value.count, java_string(name)));
    }
    return value.is_required ? glue(fmt::format("required({}, {})", name, java_string(name)))
                             : name;
  }

  void pass(const JavaValue& value, const NativeParameter& native) {
    const std::string& name = native.name;
    const Form form = value.type.form;
    if (form == Form::Primitive) {
      arguments_.push_back(number_to_native(name, value.type.name, native.value.carrier));
      return;
    }
    if (is_critical_ && native.is_pinned) {
      if (form == Form::Array) {
        append(arguments_, {checked(value, name), "0L"});
        return;
      }
      if (form == Form::Buffer) {
        uses_stage_ = true;
        append(arguments_,
               {glue("pinnedArray(" + checked(value, name) + ")"),
                glue(fmt::format("pinnedOffset({}, stage$, {})", name, value.is_writable))});
        return;
      }
      arguments_.emplace_back("null");
    }
    if (value.transfer == Transfer::Cell) {
      arguments_.push_back(stage("cell(" + name + ")"));
    } else if (form != Form::Pointer) {
      const bool copies_back = value.is_writable && form != Form::String;
      arguments_.push_back(stage((copies_back ? "inOut(" : "in(") + checked(value, name) + ")"));
    } else {
      const bool is_one_value = value.transfer == Transfer::Copy && value.count == 1;
      arguments_.push_back(is_one_value
                               ? glue(fmt::format("value({}, {})", name, java_string(name)))
                               : glue("address(" + checked(value, name) + ")"));
      pointers_.push_back(name);
    }
  }

  std::string call(const std::string& before, const std::string& after) const {
    const std::string name = is_critical_ ? critical_name(native_) : native_name(native_);
    return wrapped_call(before + name, arguments_, after + ";", kBodyMargin);
  }

  std::string deleter() {
    if (!routine_.deleter) return imports_.internal("Glue") + "::free";
    return imports_.refer(owner_.qualified_name) + "::" + native_name(*routine_.deleter);
  }

  // The text before and after the native call that turns its value into the result.
  std::pair<std::string, std::string> conversion() {
    const JavaValue& result = overload_.result;
    const JavaType& type = result.type;
    switch (type.form) {
      case Form::Primitive: {
        const std::vector<std::string> sides =
            split(number_to_java("\n", native_.result.carrier, type.name), '\n');
        return {sides[0], sides[1]};
      }
      case Form::String:
        return {glue("string("), routine_.owns_result ? ", " + deleter() + ")" : ")"};
      case Form::Array:
        return {stage("array(" + type.name + "[].class, "), fmt::format(", {})", result.is_text)};
      case Form::Buffer:
        return {stage("sized(" + imports_.new_wrapper(pointer_for(type)) + ", "),
                fmt::format(", {})", result.is_text)};
      default:
        const std::string wrap = "wrap(" + imports_.new_wrapper(type) + ", ";
        if (routine_.owns_result) return {glue("own(") + glue(wrap), "), " + deleter() + ")"};
        return {uses_stage_ ? stage(wrap) : glue(wrap), ")"};
    }
  }

  std::vector<std::string> call_and_return() {
    const JavaValue& result = overload_.result;
    const bool is_buffer = result.type.form == Form::Buffer;
    const JavaType held = is_buffer ? pointer_for(result.type) : result.type;
    const std::string declaration = imports_.refer(held) + " result$ = ";
    std::vector<std::string> lines;
    if (held.form == Form::Void) {
      lines.push_back(call("", ""));
    } else if (result.transfer == Transfer::Copy) {
      const bool is_array = held.form == Form::Array;
      lines.push_back(declaration + (is_array ? fmt::format("new {}[{}];", held.name, result.count)
                                              : glue(fmt::format("allocate({}, {}, {});",
                                                                 imports_.new_wrapper(held),
                                                                 result.count, result.alignment))));
      arguments_.insert(arguments_.begin(),
                        is_array ? stage("inOut(result$)") : glue("address(result$)"));
      lines.push_back(call("", ""));
    } else {
      const auto [before, after] = conversion();
      if (pointers_.empty() && !is_buffer) return {call("return " + before, after)};
      lines.push_back(call(declaration + before, after));
    }

    const bool borrows =
        held.form == Form::Pointer && result.transfer != Transfer::Copy && !routine_.owns_result;
    for (const std::string& pointer : pointers_) {
      if (routine_.deletes_argument) {
        lines.push_back(glue("deleted(" + pointer + ");"));
      } else {
        lines.push_back(glue((borrows ? "borrow(result$, " : "keepAlive(") + pointer + ");"));
      }
    }
    if (held.form != Form::Void) {
      lines.emplace_back(is_buffer ? "return result$ == null ? null : result$.asBuffer();"
                                   : "return result$;");
    }
    return lines;
  }

  const Routine& routine_;
  const NativeFunction& native_;
  const Overload& overload_;
  const JavaClass& owner_;
  JavaImports& imports_;
  // A function pointer's own address precedes the Java parameters.
  size_t first_;
  bool is_critical_;
  bool uses_stage_ = false;
  std::vector<std::string> arguments_;
  // The parameters that must stay reachable until the call is over.
  std::vector<std::string> pointers_;
};

std::string received(const JavaValue& value, const NativeParameter& native, JavaImports& imports) {
  if (value.type.form == Form::Primitive) {
    return number_to_java(native.name, native.value.carrier, value.type.name);
  }
  const std::string glue = imports.internal("Glue");
  if (value.type.form == Form::String) return fmt::format("{}.string({})", glue, native.name);
  const std::string wrapper = imports.new_wrapper(value.type);
  if (value.transfer != Transfer::Copy)
    return fmt::format("{}.wrap({}, {})", glue, wrapper, native.name);
  return fmt::format("{}.copyValue({}, {}, {}, {})", glue, wrapper, value.count, value.alignment,
                     native.name);
}

}  // namespace

std::string routine_text(const Routine& routine, const JavaClass& owner, JavaImports& imports) {
  std::vector<std::string> members;
  members.reserve(routine.overloads.size() + 2);
  for (const Overload& overload : routine.overloads) {
    members.push_back(OverloadWriter(routine, overload, owner, imports).write());
  }
  members.push_back(native_declarations(routine.native, imports));
  if (routine.deleter) members.push_back(native_declarations(*routine.deleter, imports));
  return join(members, "\n\n");
}

std::string upcall_text(const Routine& call, const JavaClass& owner, JavaImports& imports) {
  const NativeFunction& native = call.native;
  const Overload& overload = call.overloads.front();
  std::vector<std::string> parameters{"int slot$"};
  if (returns_by_address(native)) parameters.push_back("long " + kResultSlot);
  std::vector<std::string> arguments;
  for (size_t i = 0; i < overload.parameters.size(); ++i) {
    const NativeParameter& parameter = native.parameters[i + 1];
    parameters.push_back(primitive_of(parameter.value.carrier) + " " + parameter.name);
    arguments.push_back(received(overload.parameters[i], parameter, imports));
  }

  const JavaValue& result = overload.result;
  const bool is_void = result.type.form == Form::Void;
  std::vector<std::string> body{
      imports.refer(owner.qualified_name) + " callback$ = TYPE$.get(slot$);",
      wrapped_call((is_void ? "" : imports.refer(result.type) + " value$ = ") + "callback$.call",
                   arguments, ";", kBodyMargin)};
  if (result.type.form == Form::Primitive) {
    body.push_back("return " + number_to_native("value$", result.type.name, native.result.carrier) +
                   ";");
  } else if (result.transfer == Transfer::Copy) {
    body.push_back(fmt::format("{}.returnValue({}, value$, {});", imports.internal("Glue"),
                               kResultSlot, result.count));
  } else if (!is_void) {
    const std::string glue = imports.internal("Glue");
    body.push_back(
        fmt::format("return {}.returnPointer(callback$, {});", glue,
                    result.type.form == Form::String ? glue + ".copy(value$)" : "value$"));
  }
  return method_text("private static ", primitive_of(returned_carrier(native)) + " upcall$",
                     parameters, body);
}

}  // namespace infobind
