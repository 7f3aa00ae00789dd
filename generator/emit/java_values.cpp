#include "generator/emit/java_values.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/java_syntax.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kMemberMargin = 4;

std::string converted(const std::string& expression, const std::string& from,
                      const std::string& to) {
  if (from == to) return expression;
  if (to == "boolean") return expression + " != 0";
  if (from == "boolean") return converted("(" + expression + " ? 1 : 0)", "int", to);
  return "(" + to + ") " + expression;
}

std::string widened(const std::string& expression, Carrier carrier, const std::string& primitive) {
  const std::string own = primitive_of(carrier);
  const bool is_wider =
      size_of_primitive(primitive) > size_of_primitive(own) || primitive == "float";
  if (is_wider && carrier == Carrier::U32) {
    return converted("(" + expression + " & 0xffffffffL)", "long", primitive);
  }
  if (is_wider && (carrier == Carrier::U8 || carrier == Carrier::U16)) {
    const char* mask = carrier == Carrier::U8 ? "0xff" : "0xffff";
    return converted(fmt::format("({} & {})", expression, mask), "int", primitive);
  }
  return converted(expression, own, primitive);
}

}  // namespace

std::string number_to_native(const std::string& expression, const JavaType& type, Carrier carrier) {
  return converted(expression + (type.enum_class.empty() ? "" : ".value"), type.name,
                   primitive_of(carrier));
}

std::string number_to_java(const std::string& expression, Carrier carrier, const JavaType& type,
                           JavaImports& imports) {
  std::string number = widened(expression, carrier, type.name);
  if (type.enum_class.empty()) return number;
  return imports.refer_in_expression(type.enum_class) + ".of$(" + number + ")";
}

std::string stored_pointer(const std::string& name, const JavaValue& value, JavaImports& imports) {
  if (value.type.form == JavaType::Form::String)
    return imports.internal("Glue") + ".copy(" + name + ")";
  if (value.cast_to.empty()) return name;
  return fmt::format("{}.part({}, {}.class)", imports.internal("Casts"), name,
                     imports.refer(value.cast_to));
}

std::string member_opening(const MemberHead& head, const JavaType& type) {
  if (head.written_opening) return *head.written_opening;
  std::vector<std::string> annotations = head.annotations;
  merge_annotations(annotations, type.annotations);
  std::string text = javadoc(head.doc);
  for (const std::string& annotation : annotations) text += annotation + "\n";
  return text + (head.is_protected ? "protected " : "public ") + (head.is_static ? "static " : "");
}

std::string parameter_declaration(const JavaType& type, const std::string& name,
                                  JavaImports& imports) {
  std::vector<std::string> words = type.annotations;
  append(words, {type.is_varargs ? type.name + "..." : imports.refer(type), name});
  return join(words, " ");
}

std::string method_text(const std::string& opening, const std::string& result_and_name,
                        const std::vector<std::string>& parameters,
                        const std::vector<std::string>& statements,
                        const std::string& throws_clause) {
  const size_t last_line = opening.rfind('\n') + 1;
  return opening.substr(0, last_line) +
         wrapped_call(opening.substr(last_line) + result_and_name, parameters, throws_clause + " {",
                      kMemberMargin) +
         "\n" + indented(join(statements, "\n"), 2) + "\n}";
}

std::string native_declarations(const NativeFunction& native, JavaImports& imports,
                                std::string_view access) {
  std::vector<std::string> declarations;
  for (const NativeVariant& variant : variants_of(native)) {
    std::vector<std::string> parameters;
    for (const NativeSlot& slot : variant.slots) {
      parameters.push_back(
          (slot.is_array ? imports.refer("java.lang.Object") : primitive_of(slot.carrier)) + " " +
          slot.name + (is_java_keyword(slot.name) ? "$" : ""));
    }
    declarations.push_back(wrapped_call(std::string(access) + " static native " +
                                            primitive_of(returned_carrier(native)) + " " +
                                            variant.java_name,
                                        parameters, ";", kMemberMargin));
  }
  return join(declarations, "\n\n");
}

}  // namespace infobind
