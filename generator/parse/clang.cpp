#include "generator/parse/clang.h"

#include <algorithm>
#include <memory>

namespace infobind {
namespace {

template <CXChildVisitResult kNext>
std::vector<CXCursor> collect(CXCursor parent) {
  std::vector<CXCursor> found;
  clang_visitChildren(
      parent,
      [](CXCursor child, CXCursor, CXClientData data) {
        static_cast<std::vector<CXCursor>*>(data)->push_back(child);
        return kNext;
      },
      &found);
  return found;
}

}  // namespace

std::string take(CXString text) {
  const char* characters = clang_getCString(text);
  std::string copy = characters == nullptr ? "" : characters;
  clang_disposeString(text);
  return copy;
}

std::string name_of(CXCursor cursor) {
  return clang_Cursor_isAnonymous(cursor) != 0 ? "" : take(clang_getCursorSpelling(cursor));
}

std::vector<CXCursor> children_of(CXCursor parent) {
  return collect<CXChildVisit_Continue>(parent);
}

std::vector<CXCursor> descendants_of(CXCursor parent) {
  return collect<CXChildVisit_Recurse>(parent);
}

bool has_child(CXCursor parent, CXCursorKind kind) {
  return std::ranges::count(children_of(parent), kind, &CXCursor::kind) > 0;
}

std::vector<CXCursor> parameters_of(CXCursor function) {
  std::vector<CXCursor> parameters;
  const int count = clang_Cursor_getNumArguments(function);
  for (int i = 0; i < count; ++i) {
    parameters.push_back(clang_Cursor_getArgument(function, static_cast<unsigned>(i)));
  }
  if (count >= 0 || clang_Cursor_isNull(function) != 0) return parameters;
  parameters = children_of(function);
  std::erase_if(parameters, [](const CXCursor& child) { return child.kind != CXCursor_ParmDecl; });
  return parameters;
}

std::string printed(CXCursor cursor, CXPrintingPolicyProperty property) {
  const std::unique_ptr<void, void (*)(CXPrintingPolicy)> policy(
      clang_getCursorPrintingPolicy(cursor), clang_PrintingPolicy_dispose);
  clang_PrintingPolicy_setProperty(policy.get(), property, 1);
  return take(clang_getCursorPrettyPrinted(cursor, policy.get()));
}

std::string bare_spelling(CXType type) {
  return take(clang_getTypeSpelling(clang_getUnqualifiedType(clang_getCanonicalType(type))));
}

bool is_record(CXCursor cursor) {
  return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl ||
         cursor.kind == CXCursor_ClassDecl;
}

bool append_scope(CXCursor cursor, std::string& scope) {
  const CXCursor parent = clang_getCursorSemanticParent(cursor);
  if (clang_isDeclaration(parent.kind) == 0) return true;
  const bool named = append_scope(parent, scope);
  const std::string name = name_of(parent);
  if (is_record(parent) && clang_Type_getNumTemplateArguments(clang_getCursorType(parent)) >= 0) {
    scope = bare_spelling(clang_getCursorType(parent)) + "::";
    return named;
  }
  const bool is_template = parent.kind == CXCursor_ClassTemplate ||
                           parent.kind == CXCursor_ClassTemplatePartialSpecialization;
  const bool is_namespace =
      parent.kind == CXCursor_Namespace && clang_Cursor_isInlineNamespace(parent) == 0;
  if (!name.empty() && (is_namespace || is_template || is_record(parent))) scope += name + "::";
  return named && !(is_record(parent) && name.empty());
}

std::string qualified_name_of(CXCursor cursor) {
  const std::string name = name_of(cursor);
  std::string scope;
  append_scope(cursor, scope);
  return name.empty() ? "" : scope + name;
}

Position position_of(CXSourceLocation location) {
  Position position;
  clang_getExpansionLocation(location, &position.file, &position.line, &position.column,
                             &position.offset);
  return position;
}

Position position_of(CXCursor cursor) { return position_of(clang_getCursorLocation(cursor)); }

Position start_of(CXCursor cursor) {
  return position_of(clang_getRangeStart(clang_getCursorExtent(cursor)));
}

Position end_of(CXCursor cursor) {
  return position_of(clang_getRangeEnd(clang_getCursorExtent(cursor)));
}

}  // namespace infobind
