#pragma once

#include <vector>

#include "generator/bind/members/function_binder.h"
#include "generator/bind/written/written_binder.h"

namespace infobind {

struct Candidate {
  const Function* function = nullptr;
  Host host;
  // It is a base's, and the report speaks of it there.
  bool is_inherited = false;
  // Only its shorter forms are left to bind.
  bool is_bound = false;
};

// Binds functions in the order that decides which of two keeps a Java signature, and reports each.
class OverloadBinder {
 public:
  OverloadBinder(const Model& model, Rules& rules, FunctionBinder& functions,
                 WrittenBinder& written, Report& report)
      : model_(model), rules_(rules), functions_(functions), written_(written), report_(report) {}

  void bind(std::vector<Candidate> candidates);

 private:
  struct Outcome {
    bool is_wanted = false;
    bool is_bound = false;
    std::optional<Unbindable> remark;
    // The function's rule with the name that a clash gave it.
    std::optional<Info> renaming;
  };

  void bind_whole(const Candidate& candidate, const Info& rule, Outcome& outcome);
  bool bind_shorter_forms(const Candidate& candidate, const Info& rule);

  const Model& model_;
  Rules& rules_;
  FunctionBinder& functions_;
  WrittenBinder& written_;
  Report& report_;
};

// As the report calls it.
std::string kind_of(const Function& function);

}  // namespace infobind
