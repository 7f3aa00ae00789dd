#pragma once

#include <deque>

#include "generator/parse/describer.h"

namespace infobind {

// Turns libclang's types into the model's, and adds the records and typedefs that they mention.
class TypeReader {
 public:
  TypeReader(const Describer& describer, Model& model) : describer_(describer), model_(model) {}

  // `owner` is the declaration that has this type; it knows the names of a function's parameters.
  TypePtr read(CXType type, CXCursor owner = clang_getNullCursor());

  size_t add_record(CXCursor cursor);
  TypePtr add_typedef(CXCursor cursor);

  Field read_field(CXCursor member, size_t record);

  // A record's definition, if it has one.
  CXCursor cursor_of(size_t record) const { return cursors_[record]; }

  // Has a class's fields read. Those of a plain struct always are.
  void add_fields_of(size_t record) { incomplete_.push_back(record); }
  // Reads the fields that are due, and those of the structs that they mention. False if none were.
  bool complete_records();

 private:
  Type read_unqualified(CXType type, CXCursor owner);
  Type read_function(CXType type, CXCursor owner);
  Type read_record(CXType type);
  Type read_enum(CXType type);
  std::string spelling_of_tag(CXCursor cursor) const;
  void read_arguments(size_t record);
  void use_written_arguments(CXType written, Type& instance);
  std::vector<Field> read_fields(size_t record);

  const Describer& describer_;
  Model& model_;
  CursorMap<size_t> records_;
  CursorMap<TypePtr> typedefs_;
  std::vector<CXCursor> cursors_;
  std::deque<size_t> incomplete_;
};

}  // namespace infobind
