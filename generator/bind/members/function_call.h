#pragma once

#include <map>
#include <optional>

#include "generator/bind/link/helper_natives.h"
#include "generator/bind/routines/draft.h"
#include "infomap/info.h"

namespace infobind {

// The class that a function becomes a method of.
struct Host {
  JavaClass* java = nullptr;
  // The C++ class that it stands for, if any. The function may belong to a base of that.
  std::optional<size_t> record{};
};

// A call of a declared function, whose parameters the draft has already.
struct FunctionCall {
  const Function& function;
  const Info& rule;
  Host host;
  // Null for a function that has none.
  cpp::Expression receiver{};
  cpp::Expressions arguments{};
  // For a method that Java can override: its place in the host's subclass, and whether the receiver
  // is of that subclass.
  std::optional<size_t> override{};
  cpp::Expression is_peer{};
  // The parameters for which null stands for the default, by their place among `arguments`, each
  // with its name in the draft.
  std::map<size_t, std::string> defaulted{};
};

// Gives the draft its wrapper's work, and says what linking must know of it. Throws Unbindable.
void plan_call(FunctionCall call, const Model& model, HelperNatives& helpers, Draft& draft);

inline bool is_method(const Function& function) {
  return function.role == Function::Role::Method || function.role == Function::Role::Conversion;
}

}  // namespace infobind
