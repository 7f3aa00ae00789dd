#ifndef LIBND4J_GRAPH_GRAPHSTATE_H
#define LIBND4J_GRAPH_GRAPHSTATE_H

#include <map>
#include <memory>
#include <vector>

#include "array/ResultSet.h"
#include "graph/ArgumentsList.h"
#include "graph/Stash.h"
#include "ops/declarable/DeclarableOp.h"

namespace sd {

namespace internal {
struct Definition;
}

namespace graph {

/** Scopes, which are short lists of ops, to run as a loop or a conditional. For one thread at a
 * time. */
class ND4J_EXPORT GraphState {
 public:
  /** What execCustomOpWithScope takes as its opHash. */
  enum Logic : int {
    /** Two scopes: the condition, and a body that returns the next turn's inputs. */
    WHILE = 0,
    /** One scope, run once. */
    SCOPE = 10,
    /** Three scopes: the condition, the false branch and the true branch. */
    CONDITIONAL = 20
  };

  explicit GraphState(Nd4jLong id);
  GraphState(const GraphState&) = delete;
  GraphState& operator=(const GraphState&) = delete;
  ~GraphState();

  Nd4jLong id() const { return id_; }
  void registerScope(int scopeId);
  bool hasScope(int scopeId) const;
  void forgetScope(int scopeId);
  /** The op must be registered. `nodeId` is not 0, and is the scope's own. */
  void attachOpToScope(int scopeId, int nodeId, const ops::DeclarableOp& op,
                       const ArgumentsList& inputs, const ContextPrototype& arguments = {});
  /** What the scope gives. Without this, it is the first output of its last op. */
  void defineReturn(int scopeId, const ArgumentsList& values);
  /** How often a loop may go round. It starts as -1, for no limit. */
  void setMaxTurns(Nd4jLong maxTurns) { max_turns_ = maxTurns; }
  Stash& getStash() const { return *stash_; }

  ResultSet execute(Logic logic, const std::vector<Nd4jLong>& scopes,
                    const std::vector<NDArray>& inputs) const;

 private:
  internal::Definition& scope(Nd4jLong scopeId) const;

  Nd4jLong id_;
  Nd4jLong max_turns_ = -1;
  std::map<Nd4jLong, std::unique_ptr<internal::Definition>> scopes_;
  std::shared_ptr<Stash> stash_ = std::make_shared<Stash>();
};

}  // namespace graph

}  // namespace sd

#endif
