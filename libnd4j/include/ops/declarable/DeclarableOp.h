#ifndef LIBND4J_OPS_DECLARABLE_DECLARABLEOP_H
#define LIBND4J_OPS_DECLARABLE_DECLARABLEOP_H

#include <string>
#include <vector>

#include "array/ResultSet.h"
#include "graph/Context.h"
#include "helpers/OpArgsHolder.h"

namespace sd {

namespace internal {
struct CustomOp;
}

namespace ops {

/** A custom op, from OpRegistrator. It has no state, so threads may share it. */
class ND4J_EXPORT DeclarableOp {
 public:
  std::string getOpName() const;
  /** What execCustomOp2 knows the op by. */
  Nd4jLong getOpHash() const;

  /** Runs the op into new arrays. */
  ResultSet evaluate(const std::vector<NDArray>& inputs, const std::vector<double>& tArgs = {},
                     const std::vector<Nd4jLong>& iArgs = {},
                     const std::vector<bool>& bArgs = {}) const;

  /** The same, for a call that was put together earlier. */
  ResultSet execute(const OpArgsHolder& holder) const;

  /** Runs the op into the context's outputs, which it allocates if none is set. */
  void execute(graph::Context& context) const;

 private:
  friend class DeclarableCustomOp;
  friend class OpRegistrator;

  explicit DeclarableOp(const internal::CustomOp* op) : op_(op) {}

  const internal::CustomOp* op_;
};

}  // namespace ops

}  // namespace sd

#endif
