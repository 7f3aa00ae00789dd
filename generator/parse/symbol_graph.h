#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "generator/model/verdict.h"
#include "generator/parse/clang.h"

// Which symbols code needs from a library.
namespace infobind {

// Takes a qualified name.
bool is_standard_name(std::string_view name);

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

  struct Node {
    CXCursor code;
    bool is_standard = false;
    bool is_read = false;
    std::vector<Symbol> symbols;
    std::vector<size_t> callees;
    size_t last_visit = 0;
    std::string error{};
    // The types of the objects that it makes, deletes or calls a virtual method of.
    std::vector<CXType> objects{};
    // libclang does not show what a loop over a range or a structured binding calls.
    bool has_hidden_calls = false;
  };

  // It is read by then, and stays where it is.
  Node& node_at(size_t index);
  size_t node_for(CXCursor code);
  // The node of `code` and all that it leads to.
  std::vector<size_t> reached_from(CXCursor code);

 private:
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
