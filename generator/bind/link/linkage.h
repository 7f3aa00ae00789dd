#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/model/linked_symbols.h"
#include "generator/model/verdict.h"
#include "generator/plan/plan.h"

namespace infobind {

// What the compiler says of a wrapper. One that it has not seen yet counts as valid, and the
// binding is then made again.
using Trials = std::function<Verdict(const NativeFunction&)>;

// Decides which symbol each declaration stands for, and records what the glue must do about it.
class Linkage {
 public:
  Linkage(const LinkedSymbols& linked, const Trials& trials, const Model& model, Plan& plan);

  // Sets the needs of `native`, and wraps it if it cannot be called by its symbol. It keeps
  // its target type only where a call by name would reach another function. Throws
  // Unbindable if the libraries lack something, or if the wrapper would not compile.
  void link(NativeFunction& native, const std::optional<Symbol>& symbol,
            const std::vector<Symbol>& uses, bool may_throw);

  bool is_certain(const std::vector<Symbol>& uses) const;

 private:
  struct Resolved {
    std::string name;
    std::optional<LinkedSymbols::Source> source;
  };

  Resolved resolve(const Symbol& symbol) const;
  bool is_shared(const Symbol& symbol) const;
  // Tells whether the symbol's code may be C++.
  bool require(NativeFunction& native, const Symbol& needed, bool is_own) const;
  void prepare_reference(const Symbol& symbol, bool may_be_data);

  const LinkedSymbols& linked_;
  const Trials& trials_;
  const Model& model_;
  Plan& plan_;
};

}  // namespace infobind
