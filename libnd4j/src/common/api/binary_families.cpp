// The pairwise, broadcast and scalar families.
#include "common/api/data_buffer.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"
#include "common/ops/op_numbers.h"

using namespace sd::internal;

namespace {

/// One call of any of the three families. They differ in how they line Y up with X.
struct BinaryCall {
  const NumberedOp<ElementOp>& entry;
  View x;
  View y;
  View z;
  const void* extra_params;

  void pairwise() {
    run([&] {
      conform(y, x.shape, "Y");
      conform(z, x.shape, "Z");
      apply_binary(entry.op, x, y, z, tolerance());
    });
  }

  void broadcast(std::span<const Index> given_axes) {
    run([&] {
      if (given_axes.empty()) {
        conform(z, broadcast_shapes(x.shape, y.shape), "Z");
        return apply_binary(entry.op, x, y, z, tolerance());
      }
      const bool x_is_whole = x.shape == z.shape || y.shape != z.shape;
      const Dims& shape = (x_is_whole ? x : y).shape;
      const View part = spread_along(x_is_whole ? y : x, resolve_axes(given_axes, shape.size()),
                                     shape, x_is_whole ? "Y" : "X");
      conform(z, shape, "Z");
      apply_binary(entry.op, x_is_whole ? x : part, x_is_whole ? part : y, z, tolerance());
    });
  }

  void scalar(std::span<const Index> given_axes) {
    run([&] {
      const Dims shape = reduced_shape(x.shape, resolve_reduction_axes(given_axes, x.rank()), true);
      if (y.length() != length_of(shape)) {
        fail(ND4J_STATUS_BAD_SHAPE, "the number of scalars must be ", length_of(shape), ", not ",
             y.length());
      }
      conform(z, x.shape, "Z");
      apply_scalar(entry.op, x, as_shape(y, shape), z, tolerance());
    });
  }

 private:
  double tolerance() const {
    return entry.op == ElementOp::kClose && extra_params != nullptr
               ? read_parameter(extra_params, x.type, 0)
               : kDefaultTolerance;
  }

  template <class Body>
  void run(const Body& body) const {
    const auto checked = [&] {
      if (yields_bool(entry.op)) {
        require_result_type(z.type, sd::BOOL);
      } else if (z.type != x.type) {
        require_result_type(z.type, promote(x.type, y.type));
      }
      body();
    };
    as_op(entry.name, checked, x, y);
  }
};

BinaryCall decode(Family<ElementOp> family, int number, const OpaqueDataBuffer* x,
                  const Index* x_info, const OpaqueDataBuffer* y, const Index* y_info,
                  const OpaqueDataBuffer* z, const Index* z_info, const void* extra_params) {
  return {find_numbered(family, number), view_of(x, x_info, "X"), view_of(y, y_info, "Y"),
          view_of(z, z_info, "Z"), extra_params};
}

}  // namespace

void execPairwiseTransform(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                           const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                           const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                           const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kPairwiseOps, opNum, dbX, hXShapeInfo, dbY, hYShapeInfo, dbZ, hZShapeInfo, nullptr)
        .pairwise();
  });
}

void execPairwiseTransformBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                               const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                               const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                               const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraParams) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kComparisonOps, opNum, dbX, hXShapeInfo, dbY, hYShapeInfo, dbZ, hZShapeInfo, extraParams)
        .pairwise();
  });
}

void execBroadcast(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                   const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                   const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                   const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                   const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kBroadcastOps, opNum, dbX, hXShapeInfo, dbY, hYShapeInfo, dbZ, hZShapeInfo, nullptr)
        .broadcast(axes_of(dbDimension, hDimensionShape));
  });
}

void execBroadcastBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                       const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                       const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                       const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraParams,
                       OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                       const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kComparisonOps, opNum, dbX, hXShapeInfo, dbY, hYShapeInfo, dbZ, hZShapeInfo, extraParams)
        .broadcast(axes_of(dbDimension, hDimensionShape));
  });
}

void execScalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbScalar,
                const Nd4jLong* hScalarShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kScalarOps, opNum, dbX, hXShapeInfo, dbScalar, hScalarShapeInfo, dbZ, hZShapeInfo,
           nullptr)
        .scalar({});
  });
}

void execScalarBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                    const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbScalar,
                    const Nd4jLong* hScalarShapeInfo, const Nd4jLong*, void* extraParams) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kComparisonOps, opNum, dbX, hXShapeInfo, dbScalar, hScalarShapeInfo, dbZ, hZShapeInfo,
           extraParams)
        .scalar({});
  });
}

void execScalarTad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                   const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                   const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbScalars,
                   const Nd4jLong* hScalarShapeInfo, const Nd4jLong*, void*,
                   OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape, const Nd4jLong*,
                   const Nd4jLong*, const Nd4jLong*, const Nd4jLong*, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kScalarOps, opNum, dbX, hXShapeInfo, dbScalars, hScalarShapeInfo, dbZ, hZShapeInfo,
           nullptr)
        .scalar(axes_of(dbDimension, hDimensionShape));
  });
}

void execScalarBoolTad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                       const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                       const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbScalars,
                       const Nd4jLong* hScalarShapeInfo, const Nd4jLong*, void* extraParams,
                       OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                       const Nd4jLong*, const Nd4jLong*, const Nd4jLong*, const Nd4jLong*,
                       const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    decode(kComparisonOps, opNum, dbX, hXShapeInfo, dbScalars, hScalarShapeInfo, dbZ, hZShapeInfo,
           extraParams)
        .scalar(axes_of(dbDimension, hDimensionShape));
  });
}
