#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {

using namespace cpu;

void random(const RandomDraw& draw, const View& x, const View& y, const View& z) {
  const LoopNest nest({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kLogical);
  const Tiling tiling(nest, kTileArea, kTileArea);
  parallel_for(tiling.count(), nest.length() * 8, [&](Index first, Index last) {
    Stage z_stage(z, nest, 0, DOUBLE);
    Stage x_stage(x, nest, 1, DOUBLE);
    Stage y_stage(y, nest, 2, DOUBLE);
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      const Plane xs = x_stage.load(tile);
      const Plane ys = y_stage.load(tile);
      const Plane zs = z_stage.target(tile);
      for (Index row = 0; row < tile.height; ++row) {
        const auto at = [row](const Plane& plane) {
          return reinterpret_cast<double*>(row_of(plane, row));
        };
        for (Index i = 0; i < tile.width; ++i) {
          at(zs)[i] =
              math::random_value(draw, tile.position + row * tile.width + i, at(xs)[i], at(ys)[i]);
        }
      }
      z_stage.store(tile);
    }
  });
}

}  // namespace sd::internal::backend
