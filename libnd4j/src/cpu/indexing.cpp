#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {

using namespace cpu;

namespace {

Index index_at(const View& indices, Index offset) {
  return *reinterpret_cast<const std::int64_t*>(indices.data + offset);
}

}  // namespace

void gather(const View& x, const View& indices, const View& z) {
  const LoopNest picks({&z, &indices}, 0, indices.rank(), LoopNest::Order::kMemory);
  const View from = indexed(x, 0, 0);
  const View to = with_layout(z, from.shape, z.strides.from(indices.rank()));
  const LoopNest slice({&to, &from}, 0, to.rank(), LoopNest::Order::kMemory);
  const Tiling tiling(slice, kTileArea, kTileArea);
  const CopyKernel kernel = copy_kernel(x.type, z.type);
  const Index step = x.strides[0] * size_of(x.type);
  parallel_for(picks.length(), z.length(), [&](Index first, Index last) {
    for (Index pick = first; pick < last; ++pick) {
      const Offsets origin = picks.offsets(pick);
      const Index source = index_at(indices, origin[1]) * step;
      for (Index number = 0; number < tiling.count(); ++number) {
        const Tile tile = tiling[number];
        kernel(plane_of(from, slice, 1, source + tile.offsets[1]),
               plane_of(to, slice, 0, origin[0] + tile.offsets[0]), tile.width, tile.height);
      }
    }
  });
}

void scatter_value(const View& indices, double value, const View& z) {
  const LoopNest rows({&z, &indices}, 0, indices.rank(), LoopNest::Order::kMemory);
  with_element_type(z.type, [&]<class T>(T) {
    const T element = convert<T>(value);
    for (Index row = 0; row < rows.length(); ++row) {
      const Offsets origin = rows.offsets(row);
      const Index index = index_at(indices, origin[1]);
      if (index >= 0 && index < z.shape.back())
        reinterpret_cast<T*>(z.data + origin[0])[index * z.strides.back()] = element;
    }
  });
}

}  // namespace sd::internal::backend
