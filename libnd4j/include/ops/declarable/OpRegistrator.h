#ifndef LIBND4J_OPS_DECLARABLE_OPREGISTRATOR_H
#define LIBND4J_OPS_DECLARABLE_OPREGISTRATOR_H

#include <string>
#include <vector>

#include "ops/declarable/DeclarableOp.h"

namespace sd::ops {

/** Finds custom ops. An unknown name or hash throws sd::Error. */
class ND4J_EXPORT OpRegistrator {
 public:
  static OpRegistrator& getInstance();

  DeclarableOp getOperation(const std::string& name) const;
  DeclarableOp getOperation(Nd4jLong hash) const;
  /** In alphabetical order. */
  std::vector<std::string> getOperationNames() const;

 private:
  OpRegistrator() = default;
};

}  // namespace sd::ops

#endif
