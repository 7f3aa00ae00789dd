#include "common/api/data_buffer.h"
#include "common/array/loop_nest.h"

using namespace sd::internal;

struct OpaqueTadPack {
  ShapeInfo info;
  std::vector<Index> offsets;
};

namespace {

const OpaqueTadPack& pack_at(const OpaqueTadPack* pack) { return require(pack, "the TAD pack"); }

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
    return new OpaqueTadPack{encode_shape_info(permuted(x, axes)),
                             element_offsets(permuted(x, other_axes(axes, x.rank())))};
  });
}

const Nd4jLong* getPrimaryShapeInfo(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).info.data(); });
}

const Nd4jLong* getPrimaryOffsets(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return pack_at(pack).offsets.data(); });
}

Nd4jLong getNumberOfTads(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return std::ssize(pack_at(pack).offsets); });
}

int getShapeInfoLength(OpaqueTadPack* pack) {
  return guarded(__func__, [&] { return static_cast<int>(pack_at(pack).info.size()); });
}

void deleteTadPack(OpaqueTadPack* ptr) { delete ptr; }
