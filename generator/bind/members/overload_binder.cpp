#include "generator/bind/members/overload_binder.h"

#include <algorithm>

#include "generator/bind/classes/instance_names.h"

namespace infobind {
namespace {

// Of two functions with one Java signature, the lower rank keeps it: a class's own before an
// inherited one, one that copies before one that moves, and then the one that is not const.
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
    } catch (const Unbindable& why) {
      // A repeat, such as a const twin, is served by the method that it repeats.
      outcomes[i].is_bound = why.code == SkipCode::Repeat;
      outcomes[i].remark = why;
    }
  }
  // Forms without default arguments come last, so that they never take the signature of a whole
  // one.
  for (size_t i = 0; i < candidates.size(); ++i) {
    const Outcome& outcome = outcomes[i];
    const Info& rule =
        outcome.renaming ? *outcome.renaming : functions_.rule_of(*candidates[i].function);
    const bool has_shorter = outcome.is_wanted && bind_shorter_forms(candidates[i], rule, outcome);
    report(candidates[i], outcome, has_shorter);
  }
}

void OverloadBinder::report(const Candidate& candidate, Outcome outcome, bool has_shorter_forms) {
  const Function& function = *candidate.function;
  std::optional<Unbindable>& remark = outcome.remark;
  if (outcome.is_bound) {
    if (!candidate.is_inherited)
      context_.report.bound(kind_of(function), function, remark ? &*remark : nullptr);
    return;
  }
  if (has_shorter_forms) remark->reason += "; it is bound without its default arguments";
  if (!candidate.is_inherited) {
    context_.report.skipped(kind_of(function), function, *remark, function.type.get());
  } else if (context_.records.at(*function.parent).generated == nullptr) {
    // The base has no class, in which this would have been reported.
    const Record& heir = context_.model.records[*candidate.host.record];
    context_.report.omitted("inherited", heir.qualified_name + "::" + function.name, function,
                            *remark);
  }
}

void OverloadBinder::bind_whole(const Candidate& candidate, const Info& rule, Outcome& outcome) {
  const Function& function = *candidate.function;
  const std::vector<Parameter>& parameters = function.type->parameters;
  context_.rules.require_wanted(function, rule);
  if (rule.java_text) return written_.bind(rule, *candidate.host.java, function);
  outcome.is_wanted = true;
  try {
    if (!candidate.is_bound) functions_.bind(function, rule, candidate.host, parameters.size());
  } catch (const SignatureTaken& clash) {
    // It is named after the parameters that set it apart, as in feed_UIntPointer.
    const bool converts = function.role == Function::Role::Conversion;
    if (clash.code == SkipCode::Repeat || (clash.differences.empty() && !converts) ||
        candidate.is_inherited ||
        (function.role == Function::Role::Free && candidate.host.record)) {
      throw;
    }
    std::string name = function.role == Function::Role::Constructor ? "of" : clash.java_name;
    if (converts) name += "_" + type_word(*function.type->inner, context_.model);
    for (const size_t i : clash.differences) {
      name += "_" + type_word(*unqualified(without_reference(*parameters[i].type)), context_.model);
    }
    Info renaming = rule;
    renaming.java_names = {{name}};
    functions_.bind(function, renaming, candidate.host, parameters.size());
    outcome.renaming = std::move(renaming);
    outcome.remark = Unbindable(clash.code, "it is bound as " + name + ", since " + clash.reason);
  }
}

bool OverloadBinder::bind_shorter_forms(const Candidate& candidate, const Info& rule,
                                        const Outcome& whole) {
  const std::vector<Parameter>& parameters = candidate.function->type->parameters;
  bool has_any = false;
  for (size_t arity = parameters.size();
       arity > 0 && parameters[arity - 1].has_default && !is_set(rule.skip_defaults); --arity) {
    try {
      functions_.bind(*candidate.function, rule, candidate.host, arity - 1);
      has_any = true;
    } catch (const Unbindable& why) {
      const bool is_news = why.code != SkipCode::Repeat && !candidate.is_inherited &&
                           (whole.is_bound || why.code != whole.remark->code);
      if (!is_news) continue;
      const std::string name =
          candidate.function->qualified_name + parameter_list(*candidate.function->type, arity - 1);
      context_.report.omitted("overload", name, *candidate.function, why);
    }
  }
  return has_any;
}

}  // namespace infobind
