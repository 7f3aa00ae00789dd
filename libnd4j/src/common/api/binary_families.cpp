#include "common/api/data_buffer.h"
#include "common/api/guard.h"
#include "common/api/op_numbers.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"

using namespace sd::internal;

void execPairwiseTransform(Nd4jPointer*, int opNum, OpaqueDataBuffer* dbX,
                           const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                           const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                           const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded(__func__, [&] {
    const auto& entry = find_numbered(kPairwiseOps, opNum);
    const View x = view_of(dbX, hXShapeInfo, "X");
    View y = view_of(dbY, hYShapeInfo, "Y");
    View z = view_of(dbZ, hZShapeInfo, "Z");
    const auto body = [&] {
      if (z.type != x.type) require_result_type(z.type, promote(x.type, y.type));
      conform(y, x.shape, "Y");
      conform(z, x.shape, "Z");
      apply_binary(entry.op, x, y, z);
    };
    as_op(entry.name, body, x, y);
  });
}
