#ifndef LIBND4J_OPS_DECLARABLE_OPREGISTRATOR_H
#define LIBND4J_OPS_DECLARABLE_OPREGISTRATOR_H

#include <memory>
#include <string>
#include <vector>

#include "ops/declarable/DeclarableCustomOp.h"

namespace sd::ops {

/** Finds custom ops. An unknown name or hash throws sd::Error. */
class ND4J_EXPORT OpRegistrator {
 public:
  static OpRegistrator& getInstance();

  DeclarableOp getOperation(const std::string& name) const;
  DeclarableOp getOperation(Nd4jLong hash) const;
  /** In alphabetical order. */
  std::vector<std::string> getOperationNames() const;
  /** Keeps the op for the rest of the process. A name that is taken throws. */
  void registerOperation(std::unique_ptr<DeclarableCustomOp> op);

 private:
  OpRegistrator() = default;
};

}  // namespace sd::ops

#endif
