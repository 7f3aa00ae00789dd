#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generator/model/linked_symbols.h"
#include "generator/model/verdict.h"
#include "generator/plan/java_names.h"
#include "generator/plan/plan.h"

namespace infobind {

// What the compiler says of a wrapper. One that it has not seen yet counts as valid, and the
// binding is then made again.
using Trials = std::function<Verdict(const NativeFunction&)>;

// What a wrapper's work reaches in the library.
struct Callee {
  enum class Kind {
    // The work is a call of a free function or a macro by its name.
    Function,
    // It reads, writes or locates a variable, or evaluates a macro.
    Value,
    // Anything else, which only a trial can show to be valid.
    Other,
  };

  Kind kind = Kind::Other;
  // Absent if the headers have the code.
  std::optional<Symbol> symbol{};
  // What that code refers to.
  std::vector<Symbol> uses{};
  bool may_throw = false;
  // The symbol takes and returns exactly the carriers, a method's receiver being the first.
  bool has_carrier_signature = false;
  // The type of a Function that is called with all its arguments; else null.
  TypePtr type{};
};

// Decides which symbol each declaration stands for, and what the glue must do to reach it.
class Linkage {
 public:
  Linkage(const LinkedSymbols& linked, const Trials& trials, const Model& model, Plan& plan);

  // Takes a function with a Wrapper and settles the rest: its needs, its error channel, and whether
  // it can do without the wrapper. Throws Unbindable if the libraries lack something, or if the
  // wrapper would not compile.
  void link(NativeFunction& native, const Callee& callee);

  // Whether the libraries are known to define all of them.
  bool is_certain(const std::vector<Symbol>& uses) const;

  // Whether a function pointer from the library may lead to code that throws.
  bool has_cpp_code() const { return has_cpp_code_; }

  // The names of the binding's C functions.
  UniqueNames& names() { return names_; }

 private:
  struct Resolved {
    std::string name;
    std::optional<LinkedSymbols::Source> source{};
    std::string version{};
  };

  static bool may_be_cpp(const Resolved& symbol);
  bool may_be_c(const Symbol& symbol) const;
  Resolved resolve(const Symbol& symbol) const;
  // Adds it to the function's needs. `is_own` is false for one that inline code uses.
  Resolved require(NativeFunction& native, const Symbol& needed, bool is_own) const;
  void prepare_reference(const Symbol& symbol, bool may_be_data);
  void link_wrapper(NativeFunction& native, const Callee& callee);

  const LinkedSymbols& linked_;
  const Trials& trials_;
  const Model& model_;
  Plan& plan_;
  bool is_cpp_library_;
  std::set<std::string> overloaded_;
  UniqueNames names_;
  bool has_cpp_code_ = false;
};

}  // namespace infobind
