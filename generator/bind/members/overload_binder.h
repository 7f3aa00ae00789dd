#pragma once

#include <vector>

#include "generator/bind/members/function_binder.h"
#include "generator/bind/written/written_binder.h"

namespace infobind {

struct Candidate {
  const Function* function = nullptr;
  Host host;
  // It is a method of a flattened base.
  bool is_inherited = false;
  // Its whole form is bound already, as a method that Java can override.
  bool is_bound = false;
};

// Binds functions in the order that decides which of two keeps a Java signature, and reports each.
class OverloadBinder {
 public:
  OverloadBinder(const BindContext& context, FunctionBinder& functions, WrittenBinder& written)
      : context_(context), functions_(functions), written_(written) {}

  void bind(std::vector<Candidate> candidates);

 private:
  struct Outcome {
    // No rule skips or replaces it.
    bool is_wanted = false;
    bool is_bound = false;
    std::optional<Unbindable> remark;
    // The function's rule with the name that a clash gave it.
    std::optional<Info> renaming;
  };

  void bind_whole(const Candidate& candidate, const Info& rule, Outcome& outcome);
  // Tells whether there is any.
  bool bind_shorter_forms(const Candidate& candidate, const Info& rule, const Outcome& whole);
  void report(const Candidate& candidate, Outcome outcome, bool has_shorter_forms);

  const BindContext& context_;
  FunctionBinder& functions_;
  WrittenBinder& written_;
};

// As the report calls it.
std::string kind_of(const Function& function);

}  // namespace infobind
