#include "common/api/data_buffer.h"
#include "common/ops/families.h"

using namespace sd::internal;

void execTransformSame(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                       const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                       const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraParams) {
  guarded_op(__func__, extraPointers, [&] {
    transform(TransformFamily::kSame, opNum, view_of(dbX, hXShapeInfo, "X"),
              view_of(dbZ, hZShapeInfo, "Z"), extraParams);
  });
}

void execTransformStrict(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                         const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                         const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    transform(TransformFamily::kStrict, opNum, view_of(dbX, hXShapeInfo, "X"),
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execTransformFloat(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                        const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                        const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    transform(TransformFamily::kFloat, opNum, view_of(dbX, hXShapeInfo, "X"),
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execTransformBool(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                       const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                       const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    transform(TransformFamily::kBool, opNum, view_of(dbX, hXShapeInfo, "X"),
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}

void execTransformAny(Nd4jPointer* extraPointers, int opNum, OpaqueDataBuffer* dbX,
                      const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                      const Nd4jLong* hZShapeInfo, const Nd4jLong*, void*) {
  guarded_op(__func__, extraPointers, [&] {
    transform(TransformFamily::kAny, opNum, view_of(dbX, hXShapeInfo, "X"),
              view_of(dbZ, hZShapeInfo, "Z"));
  });
}
