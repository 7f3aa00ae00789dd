#pragma once

#include <set>

#include "generator/parse/type_reader.h"

namespace infobind {

// Adds the declarations of the bound headers to the model.
class DeclarationReader {
 public:
  DeclarationReader(const HeaderSet& headers, const Describer& describer, TypeReader& types,
                    Model& model)
      : headers_(headers), describer_(describer), types_(types), model_(model) {}

  void read(const std::vector<CXCursor>& cursors);
  // A type, a variable, a friend or a template inside a class.
  void read_member(CXCursor cursor, size_t owner);
  // A base's static member or enumerator that `owner` makes public.
  void read_exposed(CXCursor cursor, size_t owner);

  const std::vector<CXCursor>& function_templates() const { return function_templates_; }

 private:
  void read(CXCursor cursor);
  void read_in(CXCursor cursor, std::optional<size_t> owner);
  void read_function(CXCursor cursor, std::optional<size_t> friend_of);
  Variable variable_of(CXCursor cursor, std::optional<size_t> owner);
  Enum enum_of(CXCursor cursor, std::optional<size_t> owner);
  void read_record(CXCursor cursor);
  void read_template(CXCursor cursor, std::optional<size_t> owner);
  Unsupported& add_unsupported(CXCursor cursor, Unsupported::Kind kind);
  bool is_first_sight(CXCursor cursor);

  const HeaderSet& headers_;
  const Describer& describer_;
  TypeReader& types_;
  Model& model_;
  CursorMap<bool> seen_;
  CursorMap<size_t> function_indices_;
  std::set<std::string> function_names_;
  std::vector<CXCursor> function_templates_;
};

}  // namespace infobind
