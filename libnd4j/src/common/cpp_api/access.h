// The bridge between the public classes and the library's own arrays and ops.
#pragma once

#include "array/NDArray.h"
#include "array/ResultSet.h"
#include "common/ops/custom_op.h"
#include "graph/Context.h"

namespace sd::internal {

struct Access {
  static const Array& array(const NDArray& handle) { return *handle.array_; }
  static NDArray wrap(const Array& array) { return NDArray(std::make_shared<const Array>(array)); }
  static const SharedArray& shared(const NDArray& handle) { return handle.array_; }
  static NDArray wrap(const SharedArray& array) { return NDArray(array); }
  /// `view` must lie in the memory of `owner`.
  static NDArray view_of(const NDArray& owner, const View& view) {
    return wrap({view, owner.array_->storage});
  }
  static graph::Context context_of_node(int node, const std::shared_ptr<graph::Stash>& stash) {
    graph::Context context;
    context.node_ = node;
    context.stash_ = stash;
    return context;
  }
};

inline Dims checked_shape(const std::vector<Index>& extents) {
  check_rank(std::ssize(extents));
  const Dims shape(extents);
  check_shape(shape);
  return shape;
}

std::vector<View> views_of(const std::vector<NDArray>& arrays);

inline Arguments arguments_of(const graph::ContextPrototype& block) {
  return {block.getIArguments(), block.getTArguments(), block.getBArguments(), {}};
}

/// Runs a caller's own op on the inputs in `context`. Nothing else holds the results.
std::vector<SharedArray> run_declared(const ops::DeclarableCustomOp& op, graph::Context context,
                                      const Arguments& arguments, const OutputSpecs& specs);

/// Runs a custom op into new arrays.
ResultSet evaluate(const CustomOp& op, const std::vector<NDArray>& inputs,
                   const Arguments& arguments);

}  // namespace sd::internal
