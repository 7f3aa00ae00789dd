#pragma once

#include <vector>

#include "generator/parse/clang.h"

namespace infobind {

// What Java may do with a struct's bytes. libclang's own test for plain data is too strict: in C++
// it fails a C struct that has a const member.
struct RecordTraits {
  // Its bytes are all there is to it: copying them copies it, and nothing needs destroying.
  bool is_plain = true;
  // A constructor or a default member value would have to run, so zeroed bytes will not do.
  bool needs_construction = false;
};

RecordTraits traits_of(CXCursor definition);

// With the unnamed ones, which are not among a cursor's children.
std::vector<CXCursor> fields_of(CXCursor definition);

// Private or protected.
bool is_hidden(CXCursor member);

bool is_template_instance(CXCursor cursor);

}  // namespace infobind
