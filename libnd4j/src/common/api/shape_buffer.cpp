#include "NativeOps.h"
#include "common/api/constant_list.h"
#include "common/api/guard.h"
#include "common/array/shape_info.h"

using namespace sd::internal;

struct OpaqueConstantShapeBuffer {
  ConstantList info;
};

OpaqueConstantShapeBuffer* shapeBuffer(int rank, Nd4jLong* shape, Nd4jLong* strides, int dtype,
                                       char order, Nd4jLong ews, bool empty) {
  return guarded(__func__, [&] {
    check_rank(rank);
    check_order(order);
    const Dims extents(checked_span(shape, rank, "extents"));
    check_shape(extents);
    View view = dense_view(nullptr, data_type_from_number(dtype), extents, order);
    if (strides != nullptr) view.strides = Dims(checked_span(strides, rank, "strides"));
    return new OpaqueConstantShapeBuffer{
        ConstantList(encode_shape_info(view, order, ews, empty || view.empty()))};
  });
}

Nd4jPointer getConstantShapeBufferPrimary(OpaqueConstantShapeBuffer* dbf) {
  return guarded(__func__, [&] { return require(dbf, "the shape buffer").info.on_host(); });
}

Nd4jPointer getConstantShapeBufferSpecial(OpaqueConstantShapeBuffer* dbf) {
  return guarded(__func__, [&] { return require(dbf, "the shape buffer").info.on_device(); });
}

int lengthForShapeBufferPointer(Nd4jPointer buffer) {
  return guarded(__func__, [&] {
    return shape_info_length(
        decode_shape_info(static_cast<const Index*>(buffer), "the array").rank());
  });
}

void deleteConstantShapeBuffer(OpaqueConstantShapeBuffer* ptr) { delete ptr; }
