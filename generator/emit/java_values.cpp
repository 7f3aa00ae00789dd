#include "generator/emit/java_values.h"

#include <fmt/core.h>

#include "generator/emit/java_text.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr size_t kMemberMargin = 4;

Surround conversion(const std::string& from, const std::string& to) {
  if (from == to) return {};
  if (to == "boolean") return {"", " != 0"};
  if (from == "boolean") return Surround{"(", " ? 1 : 0)"}.within(conversion("int", to));
  return {"(" + to + ") "};
}

Surround widening(Carrier carrier, const std::string& primitive) {
  const std::string own = primitive_of(carrier);
  const bool is_wider =
      size_of_primitive(primitive) > size_of_primitive(own) || primitive == "float";
  if (is_wider && carrier == Carrier::U32) {
    return Surround{"(", " & 0xffffffffL)"}.within(conversion("long", primitive));
  }
  if (is_wider && (carrier == Carrier::U8 || carrier == Carrier::U16)) {
    const Surround mask{"(", carrier == Carrier::U8 ? " & 0xff)" : " & 0xffff)"};
    return mask.within(conversion("int", primitive));
  }
  return conversion(own, primitive);
}

}  // namespace

std::string number_to_native(const std::string& expression, const JavaType& type, Carrier carrier) {
  return conversion(type.name, primitive_of(carrier))
      .around(expression + (type.enum_class.empty() ? "" : ".value"));
}

Surround number_to_java(Carrier carrier, const JavaType& type, JavaImports& imports) {
  Surround number = widening(carrier, type.name);
  if (type.enum_class.empty()) return number;
  return number.within({imports.refer_in_expression(type.enum_class) + ".of$(", ")"});
}

std::string stored_pointer(const std::string& name, const JavaValue& value, JavaImports& imports) {
  if (value.type.form == JavaType::Form::String)
    return imports.internal("Glue") + ".copy(" + name + ")";
  if (value.type.form == JavaType::Form::Buffer) {
    return fmt::format("{0} == null ? null : new {1}({0})", name,
                       imports.refer("org.infobind." + capitalized(value.type.name) + "Pointer"));
  }
  if (value.cast_to.empty()) return name;
  return fmt::format("{}.part({}, {}.class)", imports.internal("Casts"), name,
                     imports.refer(value.cast_to));
}

std::string annotation_lines(const std::vector<Annotation>& annotations) {
  std::string lines;
  for (const Annotation& annotation : annotations) lines += annotation.text + "\n";
  return lines;
}

std::string modifiers_of(const MemberHead& head) {
  if (!head.written)
    return std::string(head.is_protected ? "protected " : "public ") +
           (head.is_static ? "static " : "");
  std::string modifiers;
  for (const std::string& modifier : head.written->modifiers) modifiers += modifier + " ";
  return modifiers;
}

std::string member_opening(const MemberHead& head, const JavaType& type) {
  std::vector<Annotation> annotations = head.annotations;
  merge_annotations(annotations, type.annotations);
  const bool has_comment = head.written && !head.written->comment.empty();
  return (has_comment ? head.written->comment + "\n" : javadoc(head.doc)) +
         annotation_lines(annotations) + modifiers_of(head);
}

std::string parameter_declaration(const JavaType& type, const std::string& name,
                                  JavaImports& imports) {
  std::string text;
  for (const Annotation& annotation : type.annotations) text += annotation.text + " ";
  return text + (type.is_varargs ? type.name + "..." : imports.refer(type)) + " " + name;
}

std::string callee_name(const MemberHead& method, const JavaClass& owner, JavaImports& imports) {
  // Alone, this word begins a statement.
  if (method.name != "yield") return method.name;
  return (method.is_static ? imports.refer_in_expression(owner.qualified_name) : "this") + ".yield";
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

}  // namespace infobind
