#include "common/api/data_buffer.h"
#include "common/api/guard.h"
#include "common/api/op_numbers.h"
#include "common/ops/failure_context.h"

using namespace sd::internal;

namespace {

void reduce_same(int number, const View& x, std::span<const Index> axes, const View& z) {
  const auto& entry = find_numbered(kReduceSameOps, number);
  const auto body = [&] {
    require_result_type(z.type, x.type);
    reduce(entry.op, x, resolve_reduction_axes(axes, x.rank()), z);
  };
  as_op(entry.name, body, x);
}

}  // namespace

void execReduceSame(Nd4jPointer*, int opNum, OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                    const Nd4jLong*, void*, OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                    const Nd4jLong*) {
  guarded(__func__, [&] {
    reduce_same(opNum, view_of(dbX, hXShapeInfo, "X"), {}, view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceSame2(Nd4jPointer*, int opNum, OpaqueDataBuffer* dbX, const Nd4jLong* hXShapeInfo,
                     const Nd4jLong*, void*, OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo,
                     const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                     const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded(__func__, [&] {
    const auto axes = read_integers(view_of(dbDimension, hDimensionShape, "the axes"), "the axes");
    reduce_same(opNum, view_of(dbX, hXShapeInfo, "X"), axes, view_of(dbZ, hZShapeInfo, "Z"));
  });
}
