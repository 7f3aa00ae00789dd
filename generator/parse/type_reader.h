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

  // Reads the fields of every record added so far, and of those that the fields mention.
  void complete_records();

 private:
  Type read_unqualified(CXType type, CXCursor owner);
  Type read_function(CXType type, CXCursor owner);
  Type read_record(CXType type);
  Type read_enum(CXType type);
  std::string spelling_of_tag(CXCursor cursor) const;
  std::vector<Field> read_fields(CXCursor cursor, std::string_view scope);

  const Describer& describer_;
  Model& model_;
  CursorMap<size_t> records_;
  CursorMap<TypePtr> typedefs_;
  std::deque<std::pair<size_t, CXCursor>> incomplete_;
};

}  // namespace infobind
