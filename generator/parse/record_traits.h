#pragma once

#include <vector>

#include "generator/parse/clang.h"

namespace infobind {

// What Java may do with a struct's bytes. libclang's own test for plain data is too strict: in C++
// it fails a C struct that has a const member.
struct RecordTraits {
  // Copying its bytes copies it, and it needs no destructor.
  bool is_plain = true;
  // A constructor or a default member value would have to run, so zeroed bytes will not do.
  bool needs_construction = false;
  // It has an operator new or delete of its own.
  bool allocates_itself = false;
};

RecordTraits traits_of(CXCursor definition);

// Whether it holds a container of what cannot be copied. The compiler calls such a class copyable
// until the copy is made.
bool holds_uncopyable(CXType type);
bool holds_pointers(CXType type);

// These three work on a template instance too, which has no children. The fields include the
// unnamed ones, and the methods some that the compiler declared.
std::vector<CXCursor> fields_of(CXCursor definition);
std::vector<CXCursor> methods_of(CXCursor definition);
std::vector<CXCursor> bases_of(CXCursor definition);
// The bases and the fields.
std::vector<CXCursor> parts_of(CXCursor definition);

// Canonical, and with no array around it.
CXType innermost_element(CXType type);

bool has_default_value(CXCursor field);
// The compiler declared it.
bool is_implicit(CXCursor method);
// Private or protected.
bool is_hidden(CXCursor member);

bool is_template_instance(CXCursor cursor);
// An instance, or something inside one.
bool is_templated(CXCursor cursor);
// Such as "std::vector".
std::string template_name_of(CXCursor instance);

}  // namespace infobind
