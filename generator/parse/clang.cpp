#include "generator/parse/clang.h"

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

bool is_record(CXCursor cursor) {
  return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl ||
         cursor.kind == CXCursor_ClassDecl;
}

bool append_scope(CXCursor cursor, std::string& scope) {
  const CXCursor parent = clang_getCursorSemanticParent(cursor);
  if (clang_isDeclaration(parent.kind) == 0) return true;
  const bool named = append_scope(parent, scope);
  const std::string name = name_of(parent);
  const bool is_namespace =
      parent.kind == CXCursor_Namespace && clang_Cursor_isInlineNamespace(parent) == 0;
  if (!name.empty() && (is_namespace || is_record(parent))) scope += name + "::";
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
