#pragma once

#include <clang-c/Index.h>

#include <string>
#include <unordered_map>
#include <vector>

// Thin conveniences over libclang's C interface.
namespace infobind {

// Copies and disposes of the string.
std::string take(CXString text);

std::string name_of(CXCursor cursor);
std::vector<CXCursor> children_of(CXCursor parent);
std::vector<CXCursor> descendants_of(CXCursor parent);

bool has_child(CXCursor parent, CXCursorKind kind);
// Works on a function template too.
std::vector<CXCursor> parameters_of(CXCursor function);

// The declaration as C++, printed with one property set.
std::string printed(CXCursor cursor, CXPrintingPolicyProperty property);
// Canonical, and without qualifiers.
std::string bare_spelling(CXType type);

bool is_record(CXCursor cursor);

// The names of the enclosing namespaces and classes, each followed by "::". False if one of those
// classes has no name.
bool append_scope(CXCursor cursor, std::string& scope);
std::string qualified_name_of(CXCursor cursor);

// Where a macro was called, for what comes out of one.
struct Position {
  CXFile file = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  unsigned offset = 0;
};

Position position_of(CXSourceLocation location);
Position position_of(CXCursor cursor);
Position start_of(CXCursor cursor);
Position end_of(CXCursor cursor);

struct CursorHash {
  size_t operator()(const CXCursor& cursor) const { return clang_hashCursor(cursor); }
};

struct CursorEqual {
  bool operator()(const CXCursor& a, const CXCursor& b) const {
    return clang_equalCursors(a, b) != 0;
  }
};

template <typename Value>
using CursorMap = std::unordered_map<CXCursor, Value, CursorHash, CursorEqual>;

}  // namespace infobind
