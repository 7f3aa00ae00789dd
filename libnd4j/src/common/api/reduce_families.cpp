#include "common/api/data_buffer.h"
#include "common/ops/families.h"

using namespace sd::internal;

void execReduceSame(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                    const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kSame, opNum, view_of(dbX, hXShapeInfo, "X"), {},
           view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceSame2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                     const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                     const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                     const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kSame, opNum, view_of(dbX, hXShapeInfo, "X"),
           axes_of(dbDimension, hDimensionShape), view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceFloat(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                     const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                     const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kFloat, opNum, view_of(dbX, hXShapeInfo, "X"), {},
           view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceFloat2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                      const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                      const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                      const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kFloat, opNum, view_of(dbX, hXShapeInfo, "X"),
           axes_of(dbDimension, hDimensionShape), view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                    const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kBool, opNum, view_of(dbX, hXShapeInfo, "X"), {},
           view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceBool2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                     const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                     const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                     const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kBool, opNum, view_of(dbX, hXShapeInfo, "X"),
           axes_of(dbDimension, hDimensionShape), view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceLong(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                    const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                    const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kLong, opNum, view_of(dbX, hXShapeInfo, "X"), {},
           view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execReduceLong2(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                     const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                     const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                     const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kLong, opNum, view_of(dbX, hXShapeInfo, "X"),
           axes_of(dbDimension, hDimensionShape), view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execIndexReduceScalar(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                           const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*,
                           OpaqueDataBuffer* dbZ, const Nd4jLong* hZShapeInfo, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kIndex, opNum, view_of(dbX, hXShapeInfo, "X"), {},
           view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execIndexReduce(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                     const Nd4jLong* hXShapeInfo, const Nd4jLong*, void*, OpaqueDataBuffer* dbZ,
                     const Nd4jLong* hZShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbDimension,
                     const Nd4jLong* hDimensionShape, const Nd4jLong*) {
  guarded_op(__func__, extraPointers, [&] {
    reduce(ReduceFamily::kIndex, opNum, view_of(dbX, hXShapeInfo, "X"),
           axes_of(dbDimension, hDimensionShape), view_of(dbZ, hZShapeInfo, "Z"));
  });
}
