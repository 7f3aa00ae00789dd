#include "common/cpp_api/access.h"
#include "common/graph/plan.h"

namespace sd::internal {
namespace {

using enum Operation::Role;

std::string label_of(const VariableDefinition& variable) {
  return internal::label_of(variable.is_placeholder ? "placeholder" : "variable", variable.name,
                            variable.id.node);
}

int variable_for(const Plan& plan, const graph::Variable& input) {
  if (!input.getName().empty()) {
    const auto found = plan.variables_by_name.find(input.getName());
    if (found != plan.variables_by_name.end()) return found->second;
    fail(ND4J_STATUS_BAD_INPUT, "no placeholder or constant is named '", input.getName(), "'");
  }
  const auto found = plan.variables_by_id.find({input.id(), input.index()});
  if (found != plan.variables_by_id.end()) return found->second;
  fail(ND4J_STATUS_BAD_INPUT, "no placeholder or constant has the id ", input.id(), ":",
       input.index());
}

void require_fit(const View& given, const VariableDefinition& variable) {
  if (variable.type && given.type != *variable.type)
    fail(ND4J_STATUS_BAD_INPUT, label_of(variable), " takes ", *variable.type, ", not ",
         given.type);
  const auto fits = [](Index wanted, Index extent) { return wanted < 0 || wanted == extent; };
  if (!variable.shape.empty() && !std::ranges::equal(variable.shape, given.shape, fits)) {
    fail(ND4J_STATUS_BAD_SHAPE, label_of(variable), " takes shape ", Dims(variable.shape), ", not ",
         given.shape);
  }
}

/// All that one run changes, so that threads share nothing but the plan.
class Run {
 public:
  Run(const Plan& plan, const std::vector<graph::Variable>& inputs,
      const std::shared_ptr<graph::Stash>& stash, TurnBudget turns)
      : plan_(plan),
        stash_(stash),
        turns_(turns),
        inputs_(plan.variables.size()),
        values_(plan.producers.size()) {
    for (const graph::Variable& input : inputs) {
      const int variable = variable_for(plan, input);
      inputs_[variable] = Access::shared(input.getNDArray());
      require_fit(*inputs_[variable], plan.variables[variable]);
    }
    std::string missing;
    for (const int variable : plan.needed_variables) {
      if (!value_of(variable))
        missing += concat(missing.empty() ? "" : ", ", label_of(plan.variables[variable]));
    }
    if (!missing.empty()) fail(ND4J_STATUS_BAD_INPUT, "no value was given for ", missing);
  }

  graph::VariablesSet outputs() && {
    run_steps(plan_.order, true);
    graph::VariablesSet outputs;
    for (const Output& output : plan_.outputs) {
      const auto& [array, list] = values_[output.slot];
      if (!array && plan_.outputs_are_named) {
        fail(ND4J_STATUS_BAD_OUTPUT, plan_.steps[plan_.producers[output.slot]].label,
             ": the output ",
             list ? "is a tensor array" : "belongs to a branch that was not taken");
      }
      if (!array) continue;
      // The caller may write to it, which must not reach a constant or an input.
      outputs.push_back(
          {Access::wrap(unshared(array)), output.name, output.id.node, output.id.index});
    }
    return outputs;
  }

 private:
  const SharedArray& value_of(int variable) const {
    return inputs_[variable] ? inputs_[variable] : plan_.variables[variable].value;
  }

  auto is_live() const {
    return [this](int slot) { return values_[slot].is_live(); };
  }

  void run_steps(const std::vector<int>& order, bool is_first_turn) {
    for (const int number : order) {
      const Step& step = plan_.steps[number];
      if (step.operation.role == kMerge) {
        merge(step, is_first_turn);
      } else if (std::ranges::all_of(step.inputs, is_live()) &&
                 std::ranges::all_of(step.controls, is_live())) {
        run_live(step);
      }
      for (const int slot : step.releases) values_[slot] = {};
    }
  }

  void run_live(const Step& step) {
    if (step.operation.role == kLoop) return loop(step);
    const auto outputs = std::span(values_).subspan(step.first_output, step.operation.outputs);
    if (step.operation.role == kSource) {
      outputs[0].array = value_of(step.variable);
      return;
    }
    blaming(step.label, [&] {
      step.operation.run(
          {values_, step.inputs, outputs, step.releases_first_input, stash_, scratch_});
    });
  }

  void merge(const Step& step, bool is_first_turn) {
    Value& output = values_[step.first_output];
    if (step.carried != kNone && !is_first_turn) {
      output = std::move(values_[step.carried]);
      return;
    }
    for (const int slot : step.inputs) {
      if (!values_[slot].is_live()) continue;
      // To take either would be a guess.
      if (output.is_live())
        fail(ND4J_STATUS_BAD_GRAPH, step.label,
             ": two of its inputs have values, so no switch chose one");
      output = values_[slot];
    }
  }

  void loop(const Step& step) {
    for (bool is_first_turn = true;; is_first_turn = false) {
      run_steps(step.body, is_first_turn);
      if (std::ranges::any_of(step.exits, is_live()) ||
          std::ranges::none_of(step.continuations, is_live()))
        return;
      blaming(step.label, [&] { turns_.take_turn(); });
    }
  }

  const Plan& plan_;
  const std::shared_ptr<graph::Stash>& stash_;
  TurnBudget turns_;
  std::vector<SharedArray> inputs_;
  std::vector<Value> values_;
  std::vector<View> scratch_;
};

}  // namespace

graph::VariablesSet run(const Plan& plan, const std::vector<graph::Variable>& inputs,
                        const std::shared_ptr<graph::Stash>& stash, TurnBudget turns) {
  return Run(plan, inputs, stash, turns).outputs();
}

}  // namespace sd::internal
