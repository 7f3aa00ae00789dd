#include "common/api/constant_list.h"
#include "common/api/data_buffer.h"
#include "common/array/loop_nest.h"

using namespace sd::internal;

struct OpaqueTadPack {
  ConstantList info;
  ConstantList offsets;
};

namespace {

OpaqueTadPack& pack_at(OpaqueTadPack* pack) { return require(pack, "the TAD pack"); }

std::vector<Index> element_offsets(const View& view) {
  std::vector<Index> offsets(view.length());
  if (offsets.empty()) return offsets;
  const LoopNest nest({&view}, 0, view.rank(), LoopNest::Order::kLogical);
  for (Index i = 0; i < nest.length(); ++i) offsets[i] = nest.offsets(i)[0] / size_of(view.type);
  return offsets;
}

}  // namespace

OpaqueTadPack* tadOnlyShapeInfo(const Nd4jLong* xShapeInfo, int* dimension, int dimensionLength) {
  return guarded(__func__, [&] {
    const View x = decode_shape_info(xShapeInfo, "X");
    const Dims axes = resolve_reduction_axes(axes_of(dimension, dimensionLength), x.rank());
    return new OpaqueTadPack{
        ConstantList(encode_shape_info(permuted(x, axes))),
        ConstantList(element_offsets(permuted(x, other_axes(axes, x.rank()))))};
  });
}

const Nd4jLong* getPrimaryShapeInfo(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).info.on_host(); });
}

const Nd4jLong* getPrimaryOffsets(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).offsets.on_host(); });
}

const Nd4jLong* getSpecialShapeInfo(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).info.on_device(); });
}

const Nd4jLong* getSpecialOffsets(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).offsets.on_device(); });
}

Nd4jLong getNumberOfTads(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).offsets.size(); });
}

int getShapeInfoLength(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return static_cast<int>(pack_at(pack).info.size()); });
}

void deleteTadPack(OpaqueTadPack* ptr) { delete ptr; }
