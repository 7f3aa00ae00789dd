#include "generator/bind/members/overload_binder.h"

#include <algorithm>

#include "generator/bind/classes/instance_names.h"

namespace infobind {
namespace {

// What leaves its arguments alive comes first, and then what is not const.
int rank_of(const Candidate& candidate) {
  const Function& function = *candidate.function;
  const bool moves = function.ref_qualifier == "&&" ||
                     std::ranges::any_of(function.type->parameters, [](const Parameter& parameter) {
                       return core_of(*parameter.type).is_rvalue;
                     });
  return (candidate.is_inherited ? 4 : 0) + (moves ? 2 : 0) + (function.is_const ? 1 : 0);
}

}  // namespace

std::string kind_of(const Function& function) {
  if (function.role == Function::Role::Free) return "function";
  return function.role == Function::Role::Constructor ? "constructor" : "method";
}

void OverloadBinder::bind(std::vector<Candidate> candidates) {
  std::ranges::stable_sort(candidates, {}, rank_of);
  std::vector<Outcome> outcomes(candidates.size());
  for (size_t i = 0; i < candidates.size(); ++i) {
    try {
      bind_whole(candidates[i], functions_.rule_of(*candidates[i].function), outcomes[i]);
      outcomes[i].is_bound = true;
    } catch (const SignatureTaken& clash) {
      // A repeat, such as a const twin, is served by the method that it repeats.
      outcomes[i].is_bound = clash.is_repeat;
      outcomes[i].remark = clash;
    } catch (const Unbindable& why) {
      outcomes[i].remark = why;
    }
  }
  // No whole signature gives way to a shortened one.
  for (size_t i = 0; i < candidates.size(); ++i) {
    const Function& function = *candidates[i].function;
    const Outcome& outcome = outcomes[i];
    const Info& rule = outcome.renaming ? *outcome.renaming : functions_.rule_of(function);
    const bool has_shorter = outcome.is_wanted && bind_shorter_forms(candidates[i], rule);
    if (candidates[i].is_inherited) continue;
    if (outcome.is_bound) {
      report_.bound(kind_of(function), function, outcome.remark ? &*outcome.remark : nullptr);
      continue;
    }
    const std::string note = has_shorter ? "; it is bound without its default arguments" : "";
    report_.skipped(kind_of(function), function,
                    Unbindable(outcome.remark->what() + note, outcome.remark->cause));
  }
}

void OverloadBinder::bind_whole(const Candidate& candidate, const Info& rule, Outcome& outcome) {
  const Function& function = *candidate.function;
  const std::vector<Parameter>& parameters = function.type->parameters;
  rules_.require_wanted(function, rule);
  if (rule.java_text) return written_.bind(rule, *candidate.host.java, function);
  outcome.is_wanted = true;
  try {
    if (!candidate.is_bound) functions_.bind(function, rule, candidate.host, parameters.size());
  } catch (const SignatureTaken& clash) {
    // It is named after the parameters that set it apart, as in feed_UIntPointer.
    const bool converts = function.role == Function::Role::Conversion;
    if (clash.is_repeat || (clash.differences.empty() && !converts) || candidate.is_inherited ||
        (function.role == Function::Role::Free && candidate.host.record)) {
      throw;
    }
    std::string name = function.role == Function::Role::Constructor ? "of" : clash.java_name;
    if (converts) name += "_" + type_word(*function.type->inner, model_);
    for (const size_t i : clash.differences) {
      name += "_" + type_word(*unqualified(without_reference(*parameters[i].type)), model_);
    }
    Info renaming = rule;
    renaming.java_names = {{name}};
    functions_.bind(function, renaming, candidate.host, parameters.size());
    outcome.renaming = std::move(renaming);
    outcome.remark = Unbindable("it is bound as " + name + ", since " + clash.what(), clash.cause);
  }
}

bool OverloadBinder::bind_shorter_forms(const Candidate& candidate, const Info& rule) {
  const std::vector<Parameter>& parameters = candidate.function->type->parameters;
  bool has_any = false;
  for (size_t arity = parameters.size();
       arity > 0 && parameters[arity - 1].has_default && !is_set(rule.skip_defaults); --arity) {
    try {
      functions_.bind(*candidate.function, rule, candidate.host, arity - 1);
      has_any = true;
    } catch (const Unbindable&) {
      // Another overload has this signature, or a parameter that is left cannot cross.
      continue;
    }
  }
  return has_any;
}

}  // namespace infobind
