#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/parse/symbol_graph.h"
#include "generator/parse/translation_unit.h"

namespace infobind {

// The compiler reports an error in a template for its first user alone. This tells which other code
// of the same parse may have it too.
class ErrorSharing {
 public:
  explicit ErrorSharing(SymbolGraph& graph) : graph_(graph) {}

  // Add all before you ask. Where the failed function is certain, its node gets the error.
  void add(const MainFileError& error, std::optional<CXCursor> first_user);

  // Whether its own calls reach a function on the way to an error.
  bool is_suspect(CXCursor function);
  // Whether it makes or deletes an object of a class on the way to the error.
  bool uses_class_behind(const MainFileError& error, CXCursor function);
  // Also by the calls that the compiler adds, or through an instance that has a template argument
  // of a failed one. `prelude` is code that it needs, and that the graph may not reach.
  bool may_share(CXCursor function, const std::string& prelude);

 private:
  // A function, a class, or the initialiser of a field or a parameter.
  struct Part {
    std::vector<size_t> users;
    bool may_share = false;
  };

  bool trace_calls(const MainFileError& error, CXCursor first_user);
  size_t part_for(CXCursor code, std::vector<CXCursor>& unread);
  std::vector<CXCursor> needs_of(CXCursor code);
  bool is_doubtful(CXCursor code);
  bool has_failed_argument(CXCursor instance, bool is_standard) const;
  void spread_from(size_t part);

  SymbolGraph& graph_;
  bool has_errors_ = false;
  // Nothing tells where some error comes from.
  bool may_be_anywhere_ = false;
  std::set<size_t> suspect_nodes_;
  // With whether the template that failed for it is a standard one.
  std::map<std::string, bool> failed_arguments_;
  std::vector<Part> parts_;
  CursorMap<size_t> indices_;
};

}  // namespace infobind
