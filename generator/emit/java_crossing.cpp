#include "generator/emit/java_crossing.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {

using Form = JavaType::Form;
using Transfer = JavaValue::Transfer;

JavaType held_type(const JavaType& type) {
  if (type.form != Form::Buffer) return type;
  return standard_type(capitalized(type.name) + "Pointer").value();
}

std::string CrossingWriter::internal(const std::string& java_class, const std::string& call) {
  return imports_.internal(java_class) + "." + call;
}

std::string CrossingWriter::stage(const std::string& call) { return stage() + "." + call; }

std::string CrossingWriter::stage() {
  uses_stage_ = true;
  return "stage$";
}

std::string CrossingWriter::checked(const JavaValue& value, const std::string& name) {
  if (value.transfer == Transfer::Copy) {
    return internal("Glue",
                    fmt::format("holding({}, {}, {})", name, value.count, java_string(name)));
  }
  if (!value.is_required) return name;
  // A NULL pointer is an empty string, or one that is yet to be filled.
  const char* check = value.transfer == Transfer::Address ? "required" : "present";
  return internal("Glue", fmt::format("{}({}, {})", check, name, java_string(name)));
}

std::vector<std::string> CrossingWriter::staged(std::vector<std::string> statements,
                                                bool is_lasting) {
  if (!uses_stage_) return statements;
  return {fmt::format("{0} stage$ = {0}.{1}();", imports_.internal("Stage"),
                      is_lasting ? "openLasting" : "open"),
          "try {",
          indented(join(statements, "\n"), 2),
          "} finally {",
          "  stage$.close();",
          "}"};
}

std::string CrossingWriter::address(const JavaValue& value, const std::string& name) {
  const bool is_one_value =
      (value.transfer == Transfer::Copy && value.count == 1) || value.transfer == Transfer::Moved;
  std::string own = is_one_value
                        ? internal("Glue", fmt::format("value({}, {})", name, java_string(name)))
                        : internal("Glue", "address(" + checked(value, name) + ")");
  if (value.cast_to.empty()) return own;
  return internal("Casts",
                  fmt::format("to({}.class, {}, {})", imports_.refer(value.cast_to), name, own));
}

std::string CrossingWriter::span(const JavaValue& value, const std::string& name) {
  uses_stage_ = true;
  const std::string data = checked(value, name);
  switch (value.transfer) {
    case Transfer::Whole:
      return internal("Spans", "whole(stage$, " + data + ")");
    case Transfer::Shared:
      return internal("Spans",
                      fmt::format("shared(stage$, {}, {}, {}(), {})", name, address(value, name),
                                  imports_.helper(value.helper), value.is_writable));
    case Transfer::Unique:
      return internal("Spans", fmt::format("unique(stage$, {}, {}, {})", name, address(value, name),
                                           value.is_writable));
    default:
      return internal("Spans", fmt::format("{}(stage$, {}, {})",
                                           value.transfer == Transfer::Text ? "text" : "elements",
                                           data, value.is_writable));
  }
}

std::string CrossingWriter::to_native(const JavaValue& value, Carrier carrier,
                                      const std::string& name) {
  switch (value.transfer) {
    case Transfer::Number:
      return number_to_native(name, value.type, carrier);
    case Transfer::Index:
      return internal("Fields", fmt::format("index({}, {})", name, value.count));
    case Transfer::Function:
      return internal("Glue", "function(" + name + ")");
    case Transfer::Self:
      return internal("Casts",
                      fmt::format("self({}, {}.class)", name, imports_.refer(value.cast_to)));
    case Transfer::Iterator:
      return internal("Instances", "iterator(" + checked(value, name) + ")");
    case Transfer::Cell:
      return stage("cell(" + name + ")");
    case Transfer::Peer:
      return internal("Overrides", fmt::format("lambda({}, {}::dispatch$)", checked(value, name),
                                               imports_.refer_in_expression(value.type.name)));
    case Transfer::Text:
    case Transfer::Elements:
    case Transfer::Whole:
    case Transfer::Shared:
    case Transfer::Unique:
      return span(value, name);
    default:
      break;
  }
  if (value.type.form == Form::Pointer) return address(value, name);
  const bool copies_back = value.is_writable && value.type.form != Form::String;
  return stage((copies_back ? "inOut(" : "in(") + checked(value, name) + ")");
}

std::string CrossingWriter::to_java(const JavaValue& value, Carrier carrier,
                                    const std::string& expression) {
  const JavaType& type = value.type;
  if (type.form == Form::Primitive) return number_to_java(expression, carrier, type, imports_);
  const bool is_boxed = value.transfer == Transfer::Text || value.transfer == Transfer::Elements;
  if (type.form == Form::String)
    return internal(is_boxed ? "Boxes" : "Glue", "string(" + expression + ")");
  if (type.form == Form::Array) {
    const std::string call = fmt::format("array({}[].class, {}", type.name, expression);
    return is_boxed ? internal("Boxes", call + ")")
                    : stage(fmt::format("{}, {})", call, value.is_text));
  }
  const std::string arguments = imports_.new_wrapper(held_type(type)) + ", " + expression;
  if (is_boxed) return internal("Boxes", "elements(" + arguments + ")");
  if (type.form == Form::Buffer)
    return stage(fmt::format("sized({}, {})", arguments, value.is_text));
  switch (value.transfer) {
    case Transfer::Owned:
      return internal("Instances",
                      fmt::format("own({}, {}())", arguments, imports_.helper(value.helper)));
    case Transfer::Base:
      return internal("Casts", "base(" + arguments + ", this)");
    case Transfer::Shared:
      return internal("Boxes", "shared(" + arguments + ")");
    case Transfer::Unique:
      return internal("Boxes", "unique(" + arguments + ")");
    default:
      return uses_stage_ ? stage("wrap(" + arguments + ")")
                         : internal("Glue", "wrap(" + arguments + ")");
  }
}

std::string CrossingWriter::received(const JavaValue& value, Carrier carrier,
                                     const std::string& expression) {
  if (value.transfer == Transfer::Copy) {
    return internal("Glue",
                    fmt::format("copyValue({}, {}, {}, {})", imports_.new_wrapper(value.type),
                                value.count, value.alignment, expression));
  }
  const std::string converted = to_java(value, carrier, expression);
  return value.type.form == Form::Buffer ? converted + ".asBuffer()" : converted;
}

}  // namespace infobind
