#ifndef LIBND4J_GRAPH_GRAPHBUILDER_H
#define LIBND4J_GRAPH_GRAPHBUILDER_H

#include <memory>
#include <string>
#include <vector>

#include "graph/Graph.h"

namespace sd {

namespace internal {
struct Draft;
}

namespace graph {

/**
 * Writes a graph. A value is known by its node's name, with ":1" and so on for later outputs, and
 * may be used before it is added. Ids count from 1 in the order of the calls.
 */
class ND4J_EXPORT GraphBuilder {
 public:
  GraphBuilder();
  GraphBuilder(const GraphBuilder&) = delete;
  GraphBuilder& operator=(const GraphBuilder&) = delete;
  ~GraphBuilder();

  /** An extent of -1 takes any length, and an empty shape takes any shape. */
  void placeholder(const std::string& name, DataType type, const std::vector<Nd4jLong>& shape = {});
  /** Copies the array. */
  void constant(const std::string& name, const NDArray& array);
  /** `op` is a custom op, a numbered transform or reduction such as "Tanh", or a graph's own op. */
  void node(const std::string& name, const std::string& op, const std::vector<std::string>& inputs,
            const std::vector<double>& tArgs = {}, const std::vector<Nd4jLong>& iArgs = {},
            const std::vector<bool>& bArgs = {});
  /** Makes `name` wait for the value `earlier`, and be skipped if that is. */
  void controlDependency(const std::string& name, const std::string& earlier);
  /** Names one more output. */
  void output(const std::string& name);

  Graph build() const;
  /** Checks the graph as build() does, and gives it in SameDiff's FlatBuffers format. */
  std::vector<unsigned char> toFlatBuffer() const;
  void save(const std::string& path) const;

 private:
  std::unique_ptr<internal::Draft> draft_;
};

}  // namespace graph

}  // namespace sd

#endif
