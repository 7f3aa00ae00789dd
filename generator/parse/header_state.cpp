#include "generator/parse/header_state.h"

#include <algorithm>
#include <array>

#include "generator/parse/expressions.h"
#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool is_external(CXCursor declaration) {
  return clang_getCursorLinkage(declaration) == CXLinkage_External;
}

bool runs_own_code(CXCursor part) {
  return part.kind == CXCursor_CXXNewExpr ||
         (part.kind == CXCursor_CallExpr &&
          !qualified_name_of(clang_getCursorReferenced(part)).starts_with("std::"));
}

// An object of the library's own class may be recognised by its address, and a smart pointer's
// object may change.
bool is_mere_value(CXCursor variable) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(variable));
  const CXType element = innermost_element(type);
  if (clang_isConstQualifiedType(type) == 0 && clang_isConstQualifiedType(element) == 0)
    return false;
  if (element.kind == CXType_Record) {
    const std::string name = template_name_of(clang_getTypeDeclaration(element));
    if (!name.starts_with("std::") || name.ends_with("_ptr")) return false;
  }
  return value_of(variable) || std::ranges::none_of(descendants_of(variable), runs_own_code);
}

bool is_state_variable(CXCursor variable, const TranslationUnit& unit) {
  if (clang_isCursorDefinition(variable) == 0) return false;
  if (!is_external(variable)) return !is_mere_value(variable);
  // libclang has no other way to tell an inline variable.
  return !contains(unit.tokens(variable), "inline");
}

bool is_state_function(CXCursor function) {
  if (clang_isCursorDefinition(function) == 0) return false;
  if (is_external(function)) return clang_Cursor_isFunctionInlined(function) == 0;
  return std::ranges::any_of(descendants_of(function), [](const CXCursor& part) {
    return part.kind == CXCursor_VarDecl && clang_Cursor_hasVarDeclGlobalStorage(part) == 1 &&
           clang_Cursor_hasVarDeclExternalStorage(part) == 0 && !is_mere_value(part);
  });
}

bool is_in_template(CXCursor declaration) {
  const CXCursor parent = clang_getCursorSemanticParent(declaration);
  return parent.kind == CXCursor_ClassTemplate ||
         parent.kind == CXCursor_ClassTemplatePartialSpecialization ||
         (is_record(parent) && is_in_template(parent));
}

bool is_state(CXCursor cursor, const TranslationUnit& unit) {
  constexpr std::array kFunctions{CXCursor_FunctionDecl, CXCursor_CXXMethod, CXCursor_Constructor,
                                  CXCursor_Destructor, CXCursor_ConversionFunction};
  if (cursor.kind == CXCursor_Namespace || cursor.kind == CXCursor_LinkageSpec) {
    const std::string name = name_of(cursor);
    return name != "std" && !name.starts_with("__") &&
           std::ranges::any_of(children_of(cursor),
                               [&](const CXCursor& child) { return is_state(child, unit); });
  }
  if (clang_isDeclaration(cursor.kind) == 0 || is_in_template(cursor) ||
      clang_Location_isFromMainFile(clang_getCursorLocation(cursor)) != 0) {
    return false;
  }
  if (is_record(cursor)) return !is_external(cursor) && !name_of(cursor).empty();
  if (cursor.kind == CXCursor_VarDecl) return is_state_variable(cursor, unit);
  if (cursor.kind == CXCursor_FunctionTemplate)
    return !is_external(cursor) && is_state_function(cursor);
  return contains(kFunctions, cursor.kind) && is_state_function(cursor);
}

}  // namespace

bool has_state(const TranslationUnit& unit) {
  return std::ranges::any_of(unit.cursors(),
                             [&](const CXCursor& cursor) { return is_state(cursor, unit); });
}

}  // namespace infobind
