#include "generator/bind/conversions/converting_overloads.h"

#include <utility>

#include "generator/bind/conversions/subtyping.h"
#include "generator/bind/routines/routine_binder.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Parameter = ConvertingOverload::Parameter;
using Parameters = std::vector<Parameter>;
using Way = Parameter::Way;

// Enough for a key and a value that each come as an object, a String or a byte[].
constexpr size_t kMostCombinations = 9;

bool may_outlive_call(const Overload& overload, size_t argument) {
  const ownership::Party party = ownership::argument(argument);
  return std::ranges::any_of(overload.ownership, [&](const ownership::Step& step) {
    const auto* keep = std::get_if<ownership::Keep>(&step);
    const auto* borrow = std::get_if<ownership::Borrow>(&step);
    return (keep != nullptr && keep->kept == party) ||
           (borrow != nullptr && borrow->source == party);
  });
}

// The first choice takes the parameter's own class too.
Parameters choices_for(const Overload& overload, size_t index, const SharedClasses& classes) {
  const JavaValue& value = overload.parameters[index];
  Parameters choices{{value.type}};
  if (!value.takes_temporary) return choices;
  const bool is_closed = !may_outlive_call(overload, index);
  for (const JavaType& source : classes.facts_of(value.type.name).implicit_sources) {
    if (source.form == JavaType::Form::Pointer) {
      choices.front() = {source, Way::Asked, is_closed};
    } else {
      choices.push_back({source, Way::Constructed, is_closed});
    }
  }
  return choices;
}

std::vector<Parameters> every_combination(const std::vector<Parameters>& choices) {
  std::vector<Parameters> lists(1);
  for (const Parameters& of_parameter : choices) {
    for (const Parameters& start : std::exchange(lists, {})) {
      for (const Parameter& choice : of_parameter) lists.emplace_back(start).push_back(choice);
    }
  }
  return lists;
}

// One list for each type, in which every parameter that can has that type.
std::vector<Parameters> uniform_combinations(const std::vector<Parameters>& choices) {
  Parameters objects;
  for (const Parameters& of_parameter : choices) objects.push_back(of_parameter.front());
  std::map<std::string, Parameters> by_type{{"", objects}};
  for (size_t i = 0; i < choices.size(); ++i) {
    for (const Parameter& choice : choices[i]) {
      if (choice.way != Way::Constructed) continue;
      by_type.try_emplace(canonical_name(choice.type), objects).first->second[i] = choice;
    }
  }
  std::vector<Parameters> lists;
  lists.reserve(by_type.size());
  for (auto& entry : by_type) lists.push_back(std::move(entry.second));
  return lists;
}

std::vector<Parameters> combinations_for(const Overload& overload, const SharedClasses& classes) {
  std::vector<Parameters> choices;
  size_t count = 1;
  for (size_t i = 0; i < overload.parameters.size(); ++i) {
    choices.push_back(choices_for(overload, i, classes));
    count = std::min(count * choices.back().size(), kMostCombinations + 1);
  }
  std::vector<Parameters> lists =
      count <= kMostCombinations ? every_combination(choices) : uniform_combinations(choices);
  const auto is_unchanged = [](const Parameter& one) { return one.way == Way::Unchanged; };
  std::erase_if(lists,
                [&](const Parameters& list) { return std::ranges::all_of(list, is_unchanged); });
  return lists;
}

// Beside an overload that takes any Pointer, an interface would make the call ambiguous.
std::vector<Parameters> by_implementer(const std::vector<Parameters>& lists, const JavaClass& owner,
                                       const SharedClasses& classes) {
  // From a base, the cast constructor is the downcast.
  const std::vector<std::string> bases = classes.lineage_of(owner.base);
  std::vector<Parameters> spelled_out;
  for (const Parameters& list : lists) {
    if (list.front().way != Way::Asked) spelled_out.push_back(list);
    for (const std::string& name : classes.facts_of(list.front().type.name).implementers) {
      if (!contains(bases, name))
        spelled_out.push_back({{pointer_type(name), Way::Asked, list.front().is_closed}});
    }
  }
  return spelled_out;
}

// Decides the converting overloads of all classes before it claims a signature for any, so that
// each is compared with declared methods alone.
class OverloadAdder {
 public:
  OverloadAdder(Plan& plan, ClassTable& table) : table_(table), classes_(table.shared()) {
    for (const JavaClass& java : plan.classes) {
      std::vector<std::string> lineage = classes_.lineage_of(java.base);
      for (const std::string& above : lineage) relatives_[above].push_back(java.qualified_name);
      lineage.push_back(java.qualified_name);
      append(relatives_[java.qualified_name], lineage);
    }
  }

  void propose(const JavaClass& java, Routine& routine) {
    for (size_t i = 0; i < routine.overloads.size(); ++i) {
      const Overload& target = routine.overloads[i];
      if (std::ranges::none_of(target.parameters, &JavaValue::takes_temporary)) continue;
      std::vector<Parameters> lists = combinations_for(target, classes_);
      if (target.parameters.size() == 1 && (is_constructor(routine) || routine.name == "put"))
        lists = by_implementer(lists, java, classes_);
      for (Parameters& list : lists) {
        if (is_harmless(list, target, routine, java))
          proposals_.push_back({&java, &routine, {i, std::move(list)}});
      }
    }
  }

  void claim_all() {
    // A method must agree with those of the classes above it.
    std::ranges::stable_sort(proposals_, {}, [&](const Proposal& proposal) {
      return classes_.lineage_of(proposal.java->qualified_name).size();
    });
    for (Proposal& proposal : proposals_) claim(proposal);
  }

 private:
  struct Proposal {
    const JavaClass* java;
    Routine* routine;
    ConvertingOverload overload;
  };

  bool is_harmless(const Parameters& list, const Overload& target, const Routine& routine,
                   const JavaClass& java) const {
    const bool constructs = is_constructor(routine);
    const std::string name = constructs ? simple_name(java.qualified_name) : routine.name;
    const std::string prefix = (constructs ? "<init>" : name) + "(";
    for (const std::string& relative : relatives_.at(java.qualified_name)) {
      if (constructs && relative != java.qualified_name) continue;
      const ClassFacts& facts = classes_.facts_of(relative);
      if (facts.written_methods.contains(name)) return false;
      for (auto rival = facts.methods.lower_bound(prefix);
           rival != facts.methods.end() && rival->first.starts_with(prefix); ++rival) {
        if (takes_calls_from(rival->second.parameters, list, target)) return false;
      }
    }
    return true;
  }

  // A call that fits `target` too goes where it went, since `target` is the closer fit.
  bool takes_calls_from(const std::vector<JavaType>& rival, const Parameters& list,
                        const Overload& target) const {
    if (rival.size() != list.size()) return false;
    bool is_same = true;
    bool rival_is_closer = true;
    bool target_fits_too = true;
    for (size_t i = 0; i < list.size(); ++i) {
      if (!have_common_subtype(rival[i], list[i].type, classes_)) return false;
      is_same &= canonical_name(rival[i]) == canonical_name(list[i].type);
      rival_is_closer &= is_subtype(rival[i], list[i].type, classes_);
      target_fits_too &= list[i].way == Way::Unchanged ||
                         is_subtype(rival[i], target.parameters[i].type, classes_);
    }
    return is_same || (!rival_is_closer && !target_fits_too);
  }

  void claim(Proposal& proposal) {
    Routine& routine = *proposal.routine;
    Overload shape{routine.overloads[proposal.overload.target].result, {}};
    for (const Parameter& parameter : proposal.overload.parameters)
      shape.parameters.push_back({parameter.type});
    const std::string signature = signature_of(routine, shape);
    const TakenMethod method{{},
                             {},
                             shape.result.type,
                             routine.is_static,
                             routine.is_protected,
                             types_of(shape.parameters)};
    const std::string& java_class = proposal.java->qualified_name;
    const bool disagrees =
        !is_constructor(routine) &&
        (routine.is_protected || classes_.conflicts(java_class, signature, method));
    if (!disagrees && table_.facts_of(*proposal.java).methods.emplace(signature, method).second)
      routine.converting_overloads.push_back(std::move(proposal.overload));
  }

  ClassTable& table_;
  const SharedClasses& classes_;
  // Each class itself, and those above and below it.
  std::map<std::string, std::vector<std::string>> relatives_;
  std::vector<Proposal> proposals_;
};

}  // namespace

void add_converting_overloads(Plan& plan, ClassTable& classes) {
  OverloadAdder adder(plan, classes);
  for (JavaClass& java : plan.classes) {
    // A container has Java of its own, and would outlive what is made for a call.
    if (java.is<PointerClass>() && java.as<PointerClass>().container) continue;
    for (Member& member : java.members) {
      auto* routine = std::get_if<Routine>(&member);
      if (routine != nullptr && !routine->written) adder.propose(java, *routine);
    }
  }
  adder.claim_all();
}

}  // namespace infobind
