#include "generator/parse/record_traits.h"

#include <algorithm>
#include <optional>

#include "generator/model/standard_library.h"
#include "infomap/rule_key.h"

namespace infobind {
namespace {

bool stops_plain_copy(CXCursor member) {
  if (member.kind == CXCursor_CXXBaseSpecifier || clang_CXXMethod_isVirtual(member) != 0)
    return true;
  const bool is_special = member.kind == CXCursor_Destructor ||
                          clang_CXXConstructor_isCopyConstructor(member) != 0 ||
                          clang_CXXConstructor_isMoveConstructor(member) != 0 ||
                          clang_CXXMethod_isCopyAssignmentOperator(member) != 0 ||
                          clang_CXXMethod_isMoveAssignmentOperator(member) != 0;
  return is_special && (clang_CXXMethod_isDefaulted(member) == 0 || is_hidden(member));
}

std::vector<CXCursor> collect(CXCursor definition,
                              unsigned (*visit)(CXType, CXFieldVisitor, CXClientData)) {
  std::vector<CXCursor> found;
  visit(
      clang_getCursorType(definition),
      [](CXCursor member, CXClientData data) {
        static_cast<std::vector<CXCursor>*>(data)->push_back(member);
        return CXVisit_Continue;
      },
      &found);
  return found;
}

// Applies `test` to what a class holds: the arguments of a standard container, or else its parts.
// A class may hold a container of itself, so each is entered once.
template <typename Test>
bool any_content(CXType type, CursorMap<bool>& entered, const Test& test) {
  type = innermost_element(type);
  if (const std::optional<bool> answer = test(type)) return *answer;
  const CXCursor declaration = clang_getTypeDeclaration(type);
  if (type.kind != CXType_Record || !entered.emplace(declaration, true).second) return false;
  std::vector<CXType> contents;
  const std::string name = template_name_of(declaration);
  if (standard_template(name) == Standard::None) {
    for (const CXCursor& part : parts_of(declaration))
      contents.push_back(clang_getCursorType(part));
  } else {
    const auto count = static_cast<size_t>(clang_Type_getNumTemplateArguments(type));
    for (unsigned i = 0; i < content_arguments(name, count); ++i) {
      contents.push_back(clang_Type_getTemplateArgumentAsType(type, i));
    }
  }
  return std::ranges::any_of(contents,
                             [&](CXType content) { return any_content(content, entered, test); });
}

}  // namespace

RecordTraits traits_of(CXCursor definition) {
  if (is_template_instance(definition))
    return {template_name_of(definition) == "std::complex", false};
  RecordTraits traits;
  for (const CXCursor& member : children_of(definition)) {
    traits.is_plain &= !stops_plain_copy(member);
    traits.needs_construction |= member.kind == CXCursor_Constructor ||
                                 clang_getTemplateCursorKind(member) == CXCursor_Constructor;
    if (member.kind != CXCursor_CXXMethod || is_hidden(member)) continue;
    const std::string name = name_of(member);
    traits.allocates_itself |= (name == "operator new" || name == "operator delete") &&
                               clang_Cursor_getNumArguments(member) == 1 &&
                               clang_CXXMethod_isDeleted(member) == 0;
  }
  if (traits.is_plain && !traits.needs_construction &&
      clang_isPODType(clang_getCursorType(definition)) != 0)
    return traits;
  for (const CXCursor& field : fields_of(definition)) {
    const CXType type = innermost_element(clang_getCursorType(field));
    traits.is_plain &= type.kind != CXType_LValueReference && type.kind != CXType_RValueReference;
    traits.needs_construction |= has_default_value(field);
    if (type.kind != CXType_Record) continue;
    const RecordTraits inner = traits_of(clang_getTypeDeclaration(type));
    traits.is_plain &= inner.is_plain;
    traits.needs_construction |= inner.needs_construction;
  }
  return traits;
}

bool holds_uncopyable(CXType type) {
  CursorMap<bool> entered;
  return any_content(type, entered, [](CXType content) -> std::optional<bool> {
    if (content.kind != CXType_Record) return false;
    const CXCursor declaration = clang_getTypeDeclaration(content);
    const Standard standard = standard_template(template_name_of(declaration));
    if (standard == Standard::UniquePointer) return true;
    if (standard == Standard::SharedPointer || standard == Standard::Function) return false;
    if (standard != Standard::None) return {};
    bool moves = false;
    for (const CXCursor& method : methods_of(declaration)) {
      if (clang_CXXConstructor_isCopyConstructor(method) != 0) {
        if (clang_CXXMethod_isDeleted(method) != 0 ||
            clang_getCXXAccessSpecifier(method) == CX_CXXPrivate)
          return true;
        return clang_CXXMethod_isDefaulted(method) != 0 ? std::nullopt : std::optional(false);
      }
      moves |= clang_CXXConstructor_isMoveConstructor(method) != 0 && !is_implicit(method);
    }
    return moves ? std::optional(true) : std::nullopt;
  });
}

bool holds_pointers(CXType type) {
  CursorMap<bool> entered;
  return any_content(type, entered, [](CXType content) -> std::optional<bool> {
    if (content.kind == CXType_Pointer || content.kind == CXType_LValueReference) return true;
    if (content.kind != CXType_Record) return false;
    // Nothing is known of a class that is only declared.
    const CXCursor declaration = clang_getTypeDeclaration(content);
    const std::string name = template_name_of(declaration);
    const bool is_unknown = standard_template(name) == Standard::None &&
                            clang_Cursor_isNull(clang_getCursorDefinition(declaration)) != 0;
    if (is_unknown || name == "std::basic_string_view") return true;
    return {};
  });
}

std::vector<CXCursor> fields_of(CXCursor definition) {
  return collect(definition, clang_Type_visitFields);
}

std::vector<CXCursor> methods_of(CXCursor definition) {
  return collect(definition, clang_visitCXXMethods);
}

std::vector<CXCursor> bases_of(CXCursor definition) {
  return collect(definition, clang_visitCXXBaseClasses);
}

std::vector<CXCursor> parts_of(CXCursor definition) {
  std::vector<CXCursor> parts = bases_of(definition);
  for (const CXCursor& field : fields_of(definition)) parts.push_back(field);
  return parts;
}

CXType innermost_element(CXType type) {
  type = clang_getCanonicalType(type);
  while (clang_getArrayElementType(type).kind != CXType_Invalid) {
    type = clang_getArrayElementType(type);
  }
  return type;
}

// An array's length and a bit-field's width are child expressions too, so the printed form decides.
bool has_default_value(CXCursor field) {
  return field.kind == CXCursor_FieldDecl &&
         printed(field, CXPrintingPolicy_TerseOutput) !=
             printed(field, CXPrintingPolicy_SuppressInitializers);
}

bool is_implicit(CXCursor method) {
  return clang_CXXMethod_isDefaulted(method) != 0 &&
         clang_equalLocations(clang_getCursorLocation(method),
                              clang_getCursorLocation(clang_getCursorSemanticParent(method))) != 0;
}

bool is_hidden(CXCursor member) {
  const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(member);
  return access == CX_CXXPrivate || access == CX_CXXProtected;
}

bool is_template_instance(CXCursor cursor) {
  return clang_Type_getNumTemplateArguments(clang_getCursorType(cursor)) >= 0;
}

bool is_templated(CXCursor cursor) {
  return is_record(cursor) &&
         (is_template_instance(cursor) || is_templated(clang_getCursorSemanticParent(cursor)));
}

std::string template_name_of(CXCursor instance) {
  return is_template_instance(instance) ? without_template_arguments(qualified_name_of(instance))
                                        : "";
}

}  // namespace infobind
