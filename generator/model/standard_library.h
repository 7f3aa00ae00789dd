#pragma once

#include "generator/model/model.h"

// The standard templates that can be bound.
namespace infobind {

enum class Standard {
  None,
  // These cross as their contents.
  Text,
  SharedPointer,
  UniquePointer,
  // These get a class.
  Vector,
  Deque,
  Array,
  List,
  Set,
  Map,
  Pair,
  Tuple,
  Optional,
  Variant,
  Function,
};

Standard standard_template(const std::string& template_name);

inline bool is_container(const Record& record) {
  return standard_template(record.template_name) >= Standard::Vector;
}

// The std::shared_ptr or std::unique_ptr among a class's public bases; null if there is none.
const Record* smart_pointer_base(const Record& record, const Model& model);

// How many of a template's arguments say what it holds; the rest, such as allocators, do not.
size_t content_arguments(const std::string& template_name, size_t count);

}  // namespace infobind
