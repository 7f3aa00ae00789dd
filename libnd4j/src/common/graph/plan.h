// A graph made ready to run. `link` finds what each node does and reads, `schedule` puts the nodes
// in order, and `run` walks that order. Each value has a slot, which is a place in one run's list.
#pragma once

#include <unordered_map>

#include "common/graph/operation.h"
#include "graph/VariablesSet.h"

namespace sd::internal {

inline constexpr int kMaxLoopDepth = 64;
inline constexpr Index kMaxValues = Index{1} << 22;
inline constexpr int kNone = -1;

/// A node, a variable, or a whole loop.
struct Step {
  std::string label;
  Operation operation;
  /// The slots that it reads. Those of a loop are the values that enter it.
  std::vector<int> inputs;
  /// The slots that it only waits for.
  std::vector<int> controls;
  /// Its outputs have adjacent slots.
  int first_output = 0;
  /// The slots that nothing reads after it.
  std::vector<int> releases;
  bool releases_first_input = false;

  /// For a variable, its place in `Plan::variables`.
  int variable = kNone;
  /// For an enter, the number that the graph gives the loop.
  Index loop_number = 0;
  /// For a merge at the top of a loop, the slot that the turn before fills.
  int carried = kNone;
  /// For a loop: its steps in order, and the slots that its next_iteration and exit nodes fill.
  std::vector<int> body;
  std::vector<int> continuations;
  std::vector<int> exits;
};

struct Output {
  ValueId id;
  std::string name;
  int slot = 0;
};

struct Plan {
  Index id = 0;
  /// The placeholders and the constants, and how a caller's inputs find them.
  std::vector<VariableDefinition> variables;
  std::unordered_map<std::string, int> variables_by_name;
  std::map<ValueId, int> variables_by_id;
  /// The variables that a run cannot do without.
  std::vector<int> needed_variables;

  std::vector<Step> steps;
  /// The steps that are in no loop.
  std::vector<int> order;
  /// The step that fills each slot.
  std::vector<int> producers;
  std::vector<Output> outputs;
  /// If not, `outputs` are those that no node consumes, and some may turn out to be dead.
  bool outputs_are_named = false;
};

/// Leaves out the nodes that no named output needs.
Plan link(const Definition& graph, const std::vector<std::string>& output_names);

void schedule(Plan& plan);

inline Plan plan_of(const Definition& graph, const std::vector<std::string>& output_names = {}) {
  Plan plan = link(graph, output_names);
  schedule(plan);
  return plan;
}

/// Counts the turns of a run's loops.
class TurnBudget {
 public:
  /// -1 means no limit.
  explicit TurnBudget(Index limit) : limit_(limit) {
    if (limit < -1) fail(ND4J_STATUS_BAD_ARGUMENTS, "the limit on turns is ", limit, ", below -1");
  }

  void take_turn() {
    if (taken_++ == limit_)
      fail(ND4J_STATUS_VALIDATION, "the run is over its limit of ", limit_, " turns");
  }

 private:
  Index limit_;
  Index taken_ = 0;
};

/// An input with no name is known by its id.
graph::VariablesSet run(const Plan& plan, const std::vector<graph::Variable>& inputs,
                        const std::shared_ptr<graph::Stash>& stash, TurnBudget turns);

}  // namespace sd::internal
