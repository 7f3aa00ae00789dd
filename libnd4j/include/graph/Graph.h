#ifndef LIBND4J_GRAPH_GRAPH_H
#define LIBND4J_GRAPH_GRAPH_H

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graph/VariableSpace.h"
#include "graph/VariablesSet.h"

namespace sd {

namespace internal {
struct Plan;
}

namespace graph {

/** A checked graph that is ready to run. It never changes, so threads may share it. */
class ND4J_EXPORT Graph {
 public:
  /**
   * Verifies and reads a file in SameDiff's FlatBuffers format. Only the nodes that `outputs` need
   * are kept. With none, it takes those that the file names, or else every value that no node
   * consumes.
   */
  static Graph fromFile(const std::string& path, const std::vector<std::string>& outputs = {});
  /** The same for a file's bytes, which it does not keep. */
  static Graph fromFlatBuffer(const void* bytes, Nd4jLong size,
                              const std::vector<std::string>& outputs = {});

  /** The id that the file gives it. */
  Nd4jLong id() const;
  /** The placeholders that a run reads. */
  std::vector<std::string> getInputNames() const;

  /**
   * An output of a branch that was not taken is left out, unless it was named, which throws.
   *
   * @param maxTurns how often all the loops together may go round, or -1 for no limit
   */
  VariablesSet execute(const VariableSpace& space, Nd4jLong maxTurns = -1) const;

 private:
  friend class GraphBuilder;

  explicit Graph(std::shared_ptr<const internal::Plan> plan) : plan_(std::move(plan)) {}

  std::shared_ptr<const internal::Plan> plan_;
};

}  // namespace graph

}  // namespace sd

#endif
