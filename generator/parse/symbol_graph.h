#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "generator/model/verdict.h"
#include "generator/parse/clang.h"

// Which symbols code needs from a library.
namespace infobind {

// Absent if the headers themselves define the function or variable.
std::optional<Symbol> symbol_of(CXCursor declaration);

// Absent if no library need define any of them.
std::optional<VirtualSymbols> virtual_symbols_of(CXCursor definition);

// Follows code through the inline functions that it calls, and reads each of those once.
class SymbolGraph {
 public:
  // The standard library's templates matter only where they may call or fail on bound types.
  explicit SymbolGraph(bool enters_standard_library) : enters_standard_(enters_standard_library) {}

  // Has an error if the code reaches a template whose body is invalid for its arguments.
  Verdict examine(CXCursor code);

  // The compiler reports an error in a template for its first user alone. This notes it for the
  // others, given that first user and the error's places.
  void add_error(CXCursor code, const std::string& message, const std::vector<Position>& places);
  // Whether the code reaches a function on the way to such an error, and so may share it.
  bool is_suspect(CXCursor code);

 private:
  struct Node {
    CXCursor code;
    bool is_standard = false;
    bool is_read = false;
    std::vector<Symbol> symbols;
    std::vector<size_t> callees;
    size_t last_visit = 0;
    std::string error{};
    bool is_suspect = false;
  };

  // The node of `code` and all that it leads to.
  std::vector<size_t> reached_from(CXCursor code);
  size_t node_for(CXCursor code);
  void read(Node& node);
  void read_statement(CXCursor cursor, Node& node);
  void read_implicit_calls(Node& node);
  void add_reference(CXCursor target, Node& node);

  bool enters_standard_;
  std::deque<Node> nodes_;
  CursorMap<size_t> indices_;
  size_t visits_ = 0;
};

// The symbols that code needs, directly or through the inline functions that it calls.
std::vector<Symbol> symbols_used_by(CXCursor code);

}  // namespace infobind
