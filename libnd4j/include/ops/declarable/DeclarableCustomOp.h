#ifndef LIBND4J_OPS_DECLARABLE_DECLARABLECUSTOMOP_H
#define LIBND4J_OPS_DECLARABLE_DECLARABLECUSTOMOP_H

#include <memory>
#include <string>

#include "array/ShapeList.h"
#include "ops/declarable/DeclarableOp.h"

namespace sd::ops {

/**
 * The base of an op of your own. Once OpRegistrator has it, graphs and execCustomOp2 find it as
 * they do a built-in op, and may call it on several threads at once. Throw to refuse a call.
 */
class ND4J_EXPORT DeclarableCustomOp : public DeclarableOp {
 public:
  DeclarableCustomOp(const std::string& name, int numInputs, int numOutputs);
  DeclarableCustomOp(const DeclarableCustomOp&) = delete;
  DeclarableCustomOp& operator=(const DeclarableCustomOp&) = delete;
  virtual ~DeclarableCustomOp();

  /** Adds the type and shape of each output to `outputs`. */
  virtual void calculateOutputShape(const ShapeList& inputs, const graph::ContextPrototype& block,
                                    ShapeList& outputs) const = 0;
  /** Fills the outputs, which start as zeros. It must not write to an input. */
  virtual void validateAndExecute(graph::Context& block) const = 0;

 private:
  std::string name_;
  std::unique_ptr<internal::CustomOp> description_;
};

/** An op of two inputs, whose output has their broadcast shape and promoted type. */
class ND4J_EXPORT BroadcastableOp : public DeclarableCustomOp {
 public:
  explicit BroadcastableOp(const std::string& name) : DeclarableCustomOp(name, 2, 1) {}

  void calculateOutputShape(const ShapeList& inputs, const graph::ContextPrototype& block,
                            ShapeList& outputs) const override;
};

/** An op that folds its one input along some axes. Its arguments are those of reduce_sum. */
class ND4J_EXPORT DeclarableReductionOp : public DeclarableCustomOp {
 public:
  explicit DeclarableReductionOp(const std::string& name) : DeclarableCustomOp(name, 1, 1) {}

  void calculateOutputShape(const ShapeList& inputs, const graph::ContextPrototype& block,
                            ShapeList& outputs) const override;
};

/** An op that yields one bool, such as the condition of a loop. */
class ND4J_EXPORT BooleanOp : public DeclarableCustomOp {
 public:
  BooleanOp(const std::string& name, int numInputs) : DeclarableCustomOp(name, numInputs, 1) {}

  virtual bool verify(graph::Context& block) const = 0;

  void calculateOutputShape(const ShapeList& inputs, const graph::ContextPrototype& block,
                            ShapeList& outputs) const override;
  void validateAndExecute(graph::Context& block) const override;
};

}  // namespace sd::ops

#endif
