// Turns TensorFlow's way to draw a loop into nested lists of steps. Values come in through enter
// nodes, go round through next_iteration and merge, and leave through exit. A loop is then one step
// of the frame around it, where a frame is a loop or the top level, which is kNone.
#include <queue>

#include "common/graph/plan.h"

namespace sd::internal {
namespace {

using enum Operation::Role;

/// Which steps have to come before which.
class Precedence {
 public:
  explicit Precedence(const std::vector<Step>& steps)
      : steps_(steps), earlier_(steps.size()), later_(steps.size()) {}

  void add(int earlier, int later) {
    earlier_[later].push_back(earlier);
    later_[earlier].push_back(later);
  }

  /// As close to the graph's own order as may be.
  std::vector<int> order() const {
    std::vector<std::size_t> waiting;
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int step = 0; step < std::ssize(steps_); ++step) {
      if (waiting.emplace_back(earlier_[step].size()) == 0) ready.push(step);
    }
    std::vector<int> order;
    while (!ready.empty()) {
      order.push_back(ready.top());
      ready.pop();
      for (const int step : later_[order.back()]) {
        if (--waiting[step] == 0) ready.push(step);
      }
    }
    if (order.size() != steps_.size()) refuse_cycle(waiting);
    return order;
  }

 private:
  /// A step that still waits may only lie behind a cycle, so this walks back until it meets itself.
  [[noreturn]] void refuse_cycle(const std::vector<std::size_t>& waiting) const {
    const auto waits = [&](int step) { return waiting[step] != 0; };
    std::vector<bool> seen(steps_.size());
    int step = 0;
    while (!waits(step)) ++step;
    for (; !seen[step]; step = *std::ranges::find_if(earlier_[step], waits)) seen[step] = true;
    fail(ND4J_STATUS_BAD_GRAPH, steps_[step].label, ": it is part of a cycle that is not a loop");
  }

  const std::vector<Step>& steps_;
  std::vector<std::vector<int>> earlier_;
  std::vector<std::vector<int>> later_;
};

class Scheduler {
 public:
  explicit Scheduler(Plan& plan) : plan_(plan), steps_(plan.steps), nodes_(std::ssize(steps_)) {}

  void schedule() {
    add_loops();
    cut_back_edges();
    find_frames();
    put_in_order();
    drop_outputs_inside_loops();
    place_releases();
  }

 private:
  struct Place {
    /// Where the step runs.
    int frame = kNone;
    /// For an enter, its loop; for a next_iteration, its merge.
    int partner = kNone;
    /// For a loop, how many loops its steps are in.
    int depth = 0;
    int position = 0;
  };

  Operation::Role role(int step) const { return steps_[step].operation.role; }
  int depth(int frame) const { return frame == kNone ? 0 : places_[frame].depth; }

  /// The frame in which a step's outputs can be read.
  int frame_of_values(int step) const {
    if (role(step) == kEnter) return places_[step].partner;
    return role(step) == kExit ? places_[places_[step].frame].frame : places_[step].frame;
  }

  /// The step of `frame` that is or holds `step`.
  int ancestor_in(int frame, int step) const {
    while (places_[step].frame != frame) step = places_[step].frame;
    return step;
  }

  /// Calls `visit(slot, producer)` for all that a node reads or waits for.
  template <class Visit>
  void for_each_read(int step, const Visit& visit) const {
    for (const auto* slots : {&steps_[step].inputs, &steps_[step].controls}) {
      for (const int slot : *slots) visit(slot, plan_.producers[slot]);
    }
  }

  void add_loops() {
    places_.resize(nodes_);
    std::map<Index, int> loops;
    for (int step = 0; step < nodes_; ++step) {
      if (role(step) != kEnter) continue;
      const auto [entry, is_new] = loops.emplace(steps_[step].loop_number, std::ssize(steps_));
      if (is_new) {
        steps_.emplace_back().operation = {.role = kLoop, .outputs = 0};
        steps_.back().label = "the loop of " + steps_[step].label;
      }
      places_[step].partner = entry->second;
      steps_[entry->second].inputs.push_back(steps_[step].first_output);
    }
    places_.resize(steps_.size());
  }

  void cut_back_edges() {
    const auto is_back = [&](int slot) { return role(plan_.producers[slot]) == kNextIteration; };
    for (int number = 0; number < nodes_; ++number) {
      Step& step = steps_[number];
      const auto back = std::ranges::find_if(step.inputs, is_back);
      if (role(number) == kMerge && back != step.inputs.end() &&
          places_[plan_.producers[*back]].partner == kNone) {
        step.carried = *back;
        places_[plan_.producers[*back]].partner = number;
        step.inputs.erase(back);
      }
      if (std::ranges::any_of(step.inputs, is_back) || std::ranges::any_of(step.controls, is_back))
        fail(ND4J_STATUS_BAD_GRAPH, step.label, ": a next_iteration must lead to one merge alone");
    }
  }

  /// The inner of two frames, one of which must hold the other.
  int inner_of(int a, int b) const {
    const int inner = depth(a) > depth(b) ? a : b;
    const int outer = inner == a ? b : a;
    int around = inner;
    while (depth(around) > depth(outer)) around = places_[around].frame;
    if (around != outer)
      fail(ND4J_STATUS_BAD_GRAPH, "it reads values from inside two separate loops");
    return inner;
  }

  /// A node runs in the innermost frame that it reads from, and so does a whole loop.
  void find_frames() {
    Precedence precedence(steps_);
    for (int step = 0; step < std::ssize(steps_); ++step) {
      for_each_read(step, [&](int, int producer) {
        const bool is_inside = role(producer) == kEnter && role(step) != kLoop;
        precedence.add(is_inside ? places_[producer].partner : producer, step);
      });
      if (steps_[step].carried != kNone)
        precedence.add(step, plan_.producers[steps_[step].carried]);
    }
    for (const int step : precedence.order()) {
      blaming(steps_[step].label,
              [&] { role(step) == kLoop ? place_loop(step) : place_node(step); });
    }
  }

  void place_loop(int loop) {
    Place& place = places_[loop];
    for_each_read(
        loop, [&](int, int enter) { place.frame = inner_of(place.frame, places_[enter].frame); });
    for_each_read(loop, [&](int, int enter) { places_[enter].frame = place.frame; });
    place.depth = depth(place.frame) + 1;
    if (place.depth > kMaxLoopDepth)
      fail(ND4J_STATUS_BAD_GRAPH, "loops are nested more than ", kMaxLoopDepth, " deep");
  }

  void place_node(int node) {
    Place& place = places_[node];
    for_each_read(node, [&](int, int producer) {
      place.frame = inner_of(place.frame, frame_of_values(producer));
    });
    if (role(node) == kNextIteration) {
      if (place.partner == kNone) fail(ND4J_STATUS_BAD_GRAPH, "it leads to no merge");
      const int merges_frame = places_[place.partner].frame;
      if (inner_of(place.frame, merges_frame) != merges_frame)
        fail(ND4J_STATUS_BAD_GRAPH, "it is not in the loop of its merge");
      place.frame = merges_frame;
    }
    if (role(node) != kNextIteration && role(node) != kExit) return;
    if (place.frame == kNone) fail(ND4J_STATUS_BAD_GRAPH, "it is in no loop");
    Step& loop = steps_[place.frame];
    (role(node) == kExit ? loop.exits : loop.continuations).push_back(steps_[node].first_output);
  }

  void put_in_order() {
    Precedence precedence(steps_);
    for (int step = 0; step < std::ssize(steps_); ++step) {
      for_each_read(step, [&](int, int producer) {
        if (role(step) == kLoop) return precedence.add(producer, step);
        if (role(producer) == kEnter) return;
        precedence.add(role(producer) == kExit ? places_[producer].frame : producer,
                       ancestor_in(frame_of_values(producer), step));
      });
      // A merge has to take the last turn's value before this turn's replaces it.
      if (steps_[step].carried != kNone)
        precedence.add(step, plan_.producers[steps_[step].carried]);
    }
    for (const int step : precedence.order()) {
      const int frame = places_[step].frame;
      std::vector<int>& order = frame == kNone ? plan_.order : steps_[frame].body;
      places_[step].position = static_cast<int>(order.size());
      order.push_back(step);
    }
  }

  void drop_outputs_inside_loops() {
    std::erase_if(plan_.outputs, [&](const Output& output) {
      const int producer = plan_.producers[output.slot];
      const bool is_inside = frame_of_values(producer) != kNone;
      if (is_inside && plan_.outputs_are_named)
        fail(ND4J_STATUS_BAD_GRAPH, steps_[producer].label,
             ": it is inside a loop, so it cannot be an output");
      return is_inside;
    });
  }

  /// The earliest step after which a slot may be emptied, if nothing reads it.
  int least_holder(int producer) const {
    if (role(producer) == kEnter) return places_[producer].partner;
    const bool outlives_turn = role(producer) == kExit || role(producer) == kNextIteration;
    return outlives_turn ? places_[producer].frame : producer;
  }

  void place_releases() {
    std::vector<int> holders;
    for (const int producer : plan_.producers) holders.push_back(least_holder(producer));
    std::vector<int> readers(holders.size());
    for (int node = 0; node < nodes_; ++node) {
      for_each_read(node, [&](int slot, int producer) {
        ++readers[slot];
        // Every turn may read what entered the loop.
        if (role(producer) == kEnter) return;
        const int reader = ancestor_in(frame_of_values(producer), node);
        if (places_[reader].position > places_[holders[slot]].position) holders[slot] = reader;
      });
    }
    for (const Output& output : plan_.outputs) holders[output.slot] = kNone;
    for (int slot = 0; slot < std::ssize(holders); ++slot) {
      if (holders[slot] == kNone) continue;
      Step& holder = steps_[holders[slot]];
      holder.releases.push_back(slot);
      holder.releases_first_input |= !holder.inputs.empty() && holder.inputs[0] == slot;
    }
    // A loop's starting values are needed for its first turn alone.
    for (Step& merge : steps_) {
      for (const int slot : merge.inputs) {
        if (merge.carried != kNone && role(plan_.producers[slot]) == kEnter && readers[slot] == 1 &&
            places_[plan_.producers[slot]].partner == places_[plan_.producers[merge.carried]].frame)
          merge.releases.push_back(slot);
      }
    }
  }

  Plan& plan_;
  /// The nodes, and then the loops.
  std::vector<Step>& steps_;
  Index nodes_;
  std::vector<Place> places_;
};

}  // namespace

void schedule(Plan& plan) { Scheduler(plan).schedule(); }

}  // namespace sd::internal
