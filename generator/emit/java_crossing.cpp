#include "generator/emit/java_crossing.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/java_values.h"
#include "infomap/text.h"

namespace infobind {

using Form = JavaType::Form;

JavaType held_type(const JavaType& type) {
  if (type.form != Form::Buffer) return type;
  return standard_type(capitalized(type.name) + "Pointer").value();
}

std::string CrossingWriter::internal(const std::string& java_class, const std::string& call) {
  return imports_.internal(java_class) + "." + call;
}

std::string CrossingWriter::checked(const JavaValue& value, const std::string& name) {
  if (const auto* copy = std::get_if<transfer::Copy>(&value.transfer)) {
    return internal("Glue",
                    fmt::format("holding({}, {}, {})", name, copy->count, java_string(name)));
  }
  std::string roomy =
      value.declared_length < 2 || value.type.form == Form::String
          ? name
          : internal("Checks",
                     fmt::format("{}({}, {}, {})", value.is<transfer::Cell>() ? "oneCell" : "room",
                                 name, value.declared_length, java_string(name)));
  if (!value.is_required) return roomy;
  // A NULL pointer is an empty string, or one that is yet to be filled.
  const auto* address = std::get_if<transfer::Address>(&value.transfer);
  const char* check = address == nullptr ? "present" : "required";
  if (address != nullptr && address->is_reference && value.type.form != Form::String)
    check = "referred";
  return internal("Glue", fmt::format("{}({}, {})", check, roomy, java_string(name)));
}

std::vector<std::string> CrossingWriter::staged(std::vector<std::string> statements) {
  if (!is_staged_) return statements;
  return with_finally(fmt::format("{0} stage$ = {0}.open();", imports_.internal("Stage")),
                      statements, "stage$.close();");
}

std::string CrossingWriter::address(const JavaValue& value, const std::string& name) {
  const auto* copy = std::get_if<transfer::Copy>(&value.transfer);
  const bool is_one_value = (copy != nullptr && copy->count == 1) || value.is<transfer::Moved>();
  const auto* plain = std::get_if<transfer::Address>(&value.transfer);
  const bool is_one_reference = plain != nullptr && plain->is_reference && value.is_required &&
                                value.type.form == Form::Pointer && value.declared_length < 2;
  std::string own = internal(
      "Glue",
      is_one_value || is_one_reference
          ? fmt::format("{}({}, {})", is_one_value ? "value" : "reference", name, java_string(name))
          : "address(" + checked(value, name) + ")");
  if (value.cast_to.empty()) return own;
  return internal("Casts",
                  fmt::format("to({}.class, {}, {})", imports_.refer(value.cast_to), name, own));
}

std::string CrossingWriter::span(const JavaValue& value, const std::string& name,
                                 const std::string& stage) {
  if (const auto* shared = std::get_if<transfer::Shared>(&value.transfer)) {
    return internal("Spans",
                    fmt::format("shared(stage$, {}, {}, {}(), {})", name, address(value, name),
                                imports_.native(shared->sharer), value.is_writable));
  }
  if (const auto* unique = std::get_if<transfer::Unique>(&value.transfer)) {
    return internal("Spans",
                    fmt::format("unique(stage$, {}, {}, {}, {})", name, address(value, name),
                                value.is_writable, unique->has_heir));
  }
  std::string data = checked(value, name);
  if (value.is_utf16) data = internal("Utf16", "units(" + data + ")");
  if (value.is<transfer::Whole>()) return internal("Spans", "whole(stage$, " + data + ")");
  return internal("Spans",
                  fmt::format("{}({}, {}, {})", value.is<transfer::Text>() ? "text" : "elements",
                              stage, data, value.is_writable));
}

std::string CrossingWriter::to_native(const JavaValue& value, Carrier carrier,
                                      const std::string& name, size_t place) {
  const std::string stage = value.is_lasting ? fmt::format("stage$.lasting({})", place) : "stage$";
  if (value.is<transfer::Number>()) return number_to_native(name, value.type, carrier);
  if (const auto* index = std::get_if<transfer::Index>(&value.transfer)) {
    return internal("Fields", fmt::format("index({}, {})", name, index->count));
  }
  if (value.is<transfer::ArraySize>()) {
    return internal("Instances", "size(" + number_to_native(name, value.type, carrier) + ")");
  }
  if (value.is<transfer::Function>()) return internal("Glue", "function(" + name + ")");
  if (value.is<transfer::Self>()) {
    return internal("Casts",
                    fmt::format("self({}, {}.class)", name, imports_.refer(value.cast_to)));
  }
  if (value.is<transfer::Iterator>())
    return internal("Instances", "iterator(" + checked(value, name) + ")");
  if (const auto* cell = std::get_if<transfer::Cell>(&value.transfer))
    return (cell->is_owning ? "stage$.owningCell(" : "stage$.cell(") + checked(value, name) + ")";
  if (value.is<transfer::Peer>()) {
    return internal("Overrides", fmt::format("lambda({}, {}::dispatch$)", checked(value, name),
                                             imports_.refer_in_expression(value.type.name)));
  }
  if (value.is<transfer::Text, transfer::Elements, transfer::Whole, transfer::Shared,
               transfer::Unique>()) {
    return span(value, name, stage);
  }
  if (value.type.form == Form::Pointer) return address(value, name);
  if (value.is_utf16)
    return stage + ".in(" + internal("Utf16", "terminated(" + checked(value, name) + "))");
  const bool copies_back = value.is_writable && value.type.form != Form::String;
  return stage + (copies_back ? ".inOut(" : ".in(") + checked(value, name) + ")";
}

Surround CrossingWriter::to_java(const JavaValue& value, Carrier carrier) {
  const JavaType& type = value.type;
  if (type.form == Form::Primitive) return number_to_java(carrier, type, imports_);
  const bool is_boxed = value.is<transfer::Text, transfer::Elements>();
  if (value.is_utf16) return {internal("Utf16", is_boxed ? "inBox(" : "at("), ")"};
  if (type.form == Form::String) return {internal(is_boxed ? "Boxes" : "Glue", "string("), ")"};

  const auto* address = std::get_if<transfer::Address>(&value.transfer);
  const std::string is_text = address != nullptr && address->is_text ? ", true)" : ", false)";
  if (type.form == Form::Array) {
    const std::string call = "array(" + type.name + "[].class, ";
    return is_boxed ? Surround{internal("Boxes", call), ")"} : Surround{"stage$." + call, is_text};
  }
  const std::string wrapper = imports_.new_wrapper(held_type(type)) + ", ";
  if (is_boxed) return {internal("Boxes", "elements(" + wrapper), ")"};
  if (type.form == Form::Buffer) return {"stage$.sized(" + wrapper, is_text};
  return pointer_to_java(value);
}

Surround CrossingWriter::pointer_to_java(const JavaValue& value) {
  const std::string wrapper = imports_.new_wrapper(value.type) + ", ";
  if (const auto* owned = std::get_if<transfer::Owned>(&value.transfer)) {
    return {internal("Instances", (owned->is_array ? "ownArray(" : "own(") + wrapper),
            ", " + imports_.native(owned->deleter.value()) + "())"};
  }
  if (value.is<transfer::Base>()) return {internal("Casts", "base(" + wrapper), ", this)"};
  if (value.is<transfer::Shared>()) return {internal("Boxes", "shared(" + wrapper), ")"};
  if (value.is<transfer::Unique>()) return {internal("Boxes", "unique(" + wrapper), ")"};
  // The stage knows whether the address lies in one of its copies.
  if (is_staged_) return {"stage$.wrap(" + wrapper, ")"};
  return {internal("Glue", "wrap(" + wrapper), ")"};
}

std::string CrossingWriter::received(const JavaValue& value, Carrier carrier,
                                     const std::string& expression) {
  if (const auto* copy = std::get_if<transfer::Copy>(&value.transfer)) {
    return internal("Glue",
                    fmt::format("copyValue({}, {}, {}, {})", imports_.new_wrapper(value.type),
                                copy->count, copy->alignment, expression));
  }
  if (value.type.form == Form::Buffer && value.is<transfer::Address>()) {
    return fmt::format("({}) {}({}, {})", imports_.refer(value.type),
                       internal("Glue", "oneElement"), imports_.new_wrapper(held_type(value.type)),
                       expression);
  }
  const std::string converted = to_java(value, carrier).around(expression);
  return value.type.form == Form::Buffer ? converted + ".asBuffer()" : converted;
}

}  // namespace infobind
