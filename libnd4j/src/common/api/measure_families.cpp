// The reduce3 and summary-statistics families.
#include "common/api/data_buffer.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"
#include "common/ops/op_numbers.h"

using namespace sd::internal;

namespace {

void summarize(int number, const View& x, std::span<const Index> axes, bool bias_corrected,
               const View& z) {
  const auto& entry = find_numbered<Spread>(kSummaryStatsOps, number);
  const auto body = [&] {
    require_floating(z.type, "Z");
    measure_spread(entry.op, x, resolve_reduction_axes(axes, x.rank()), bias_corrected, z);
  };
  as_op(entry.name, body, x);
}

/// Two views of one shape, the axes to reduce, and the result.
struct Pairing {
  View x;
  View y;
  Dims axes;
  View z;
};

Pairing pair_in_step(const View& x, const View& y, std::span<const Index> given_axes,
                     const View& z) {
  const bool x_is_whole =
      x.rank() != y.rank() ? x.rank() > y.rank() : x.length() >= y.length() || x.empty();
  const Dims& shape = (x_is_whole ? x : y).shape;
  const View& other = x_is_whole ? y : x;
  const Dims axes = resolve_reduction_axes(given_axes, shape.size());
  const bool is_whole_too = same_apart_from_unit_axes(other.shape, shape);
  const View spread = spread_along(other, is_whole_too ? all_axes(shape.size()) : axes, shape,
                                   x_is_whole ? "Y" : "X");
  return {x_is_whole ? x : spread, x_is_whole ? spread : y, axes, z};
}

Pairing pair_all(const View& x, const View& y, std::span<const Index> given_axes, const View& z) {
  const Dims x_axes = resolve_reduction_axes(given_axes, x.rank());
  const Dims y_axes = resolve_reduction_axes(given_axes, y.rank());
  if (select(x.shape, x_axes) != select(y.shape, y_axes)) {
    fail(ND4J_STATUS_BAD_SHAPE, "the sub-arrays differ in shape: ", select(x.shape, x_axes),
         " and ", select(y.shape, y_axes));
  }
  const Dims rows = reduced_shape(x.shape, x_axes, false);
  const Dims columns = reduced_shape(y.shape, y_axes, false);
  Pairing pairing{with_axes_last(x, x_axes), with_axes_last(y, y_axes), {}, z};
  for (int i = 0; i < columns.size(); ++i)
    pairing.x = with_new_axis(pairing.x, rows.size() + i, columns[i]);
  check_shape(pairing.x.shape);
  pairing.y = broadcast_to(pairing.y, pairing.x.shape);
  pairing.axes = all_axes(pairing.x.rank()).from(rows.size() + columns.size());
  conform(pairing.z, {length_of(rows), length_of(columns)}, "Z");
  pairing.z = *reshaped(pairing.z, pairing.x.shape.first(rows.size() + columns.size()));
  return pairing;
}

void measure(decltype(&pair_all) pair_up, int number, const View& x, const View& y,
             std::span<const Index> axes, const void* extra_params, const View& z) {
  const auto& entry = find_numbered<PairMeasure>(kReduce3Ops, number);
  const auto body = [&] {
    require_floating(z.type, "Z");
    // ND4J's first two parameters are scratch space for the cosine ops.
    const double tolerance = entry.op == PairMeasure::kAllClose && extra_params != nullptr
                                 ? read_parameter(extra_params, z.type, 2)
                                 : kDefaultTolerance;
    const Pairing pairing = pair_up(x, y, axes, z);
    measure_pairs(entry.op, pairing.x, pairing.y, pairing.axes, tolerance, pairing.z);
  };
  as_op(entry.name, body, x, y);
}

}  // namespace

void execReduce3(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                 const Nd4jLong* hXShapeInfo, const Nd4jLong*, void* extraParams,
                 OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo, const Nd4jLong*,
                 OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    measure(pair_in_step, opNum, view_of(dbX, hXShapeInfo, "X"), view_of(dbY, hYShapeInfo, "Y"), {},
            extraParams, view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduce3Scalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                       const Nd4jLong* hXShapeInfo, const Nd4jLong*, void* extraParams,
                       OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo, const Nd4jLong*,
                       OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    measure(pair_in_step, opNum, view_of(dbX, hXShapeInfo, "X"), view_of(dbY, hYShapeInfo, "Y"), {},
            extraParams, view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduce3Tad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, void* extraParams,
                    OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo, const Nd4jLong*,
                    OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*,
                    OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape, const Nd4jLong*,
                    const Nd4jLong*, const Nd4jLong*, const Nd4jLong*, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    measure(pair_in_step, opNum, view_of(dbX, hXShapeInfo, "X"), view_of(dbY, hYShapeInfo, "Y"),
            axes_of(dbDimension, hDimensionShape), extraParams, view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduce3All(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, void* extraParams,
                    OpaqueDataBuffer* dbY, const Nd4jLong* hYShapeInfo, const Nd4jLong*,
                    OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*,
                    OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape, const Nd4jLong*,
                    const Nd4jLong*, const Nd4jLong*, const Nd4jLong*, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    measure(pair_all, opNum, view_of(dbX, hXShapeInfo, "X"), view_of(dbY, hYShapeInfo, "Y"),
            axes_of(dbDimension, hDimensionShape), extraParams, view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execSummaryStats(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                      const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                      const Nd4jLong* hZShapeInfo, const Nd4jLong*, bool biasCorrected) {
  guarded_op(__func__, extraPointers, [&] {
    summarize(opNum, view_of(dbX, hXShapeInfo, "X"), {}, biasCorrected,
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execSummaryStatsScalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                            const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*,
                            OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*,
                            bool biasCorrected) {
  guarded_op(__func__, extraPointers, [&] {
    summarize(opNum, view_of(dbX, hXShapeInfo, "X"), {}, biasCorrected,
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execSummaryStatsTad(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                         const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                         const Nd4jLong* hZShapeInfo, const Nd4jLong*,
                         OpaqueDataBuffer* dbDimension, const Nd4jLong* hDimensionShape,
                         const Nd4jLong*, bool biasCorrected, const Nd4jLong*, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    summarize(opNum, view_of(dbX, hXShapeInfo, "X"), axes_of(dbDimension, hDimensionShape),
              biasCorrected, view_of(dbZ, hZShapeInfo, "Z"));
  });
}
