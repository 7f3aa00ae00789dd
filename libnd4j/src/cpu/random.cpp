#include "common/backend.h"
#include "cpu/kernels/normal_kernels.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {

using namespace cpu;

void random(const RandomDraw& draw, const View& x, const View& y, const View& z) {
  const LoopNest nest({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kLogical);
  const Tiling tiling(nest, kTileArea, kTileArea);
  // A float64 result would show the last bits, in which the vector form differs between targets.
  const NormalKernel normals =
      draw.op == RandomOp::kGaussian && z.type != DOUBLE ? normal_kernel() : nullptr;
  static_assert(kTileArea % kNormalGroup == 0);
  parallel_for(tiling.count(), nest.length() * 8, [&](Index first, Index last) {
    Stage z_stage(z, nest, 0, DOUBLE);
    Stage x_stage(x, nest, 1, DOUBLE);
    Stage y_stage(y, nest, 2, DOUBLE);
    double standard[kTileArea];
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      const Plane xs = x_stage.load(tile);
      const Plane ys = y_stage.load(tile);
      const Plane zs = z_stage.target(tile);
      if (normals != nullptr) normals(draw.seeds, tile.position, tile.area(), standard);
      for (Index row = 0; row < tile.height; ++row) {
        const auto at = [row](const Plane& plane) {
          return reinterpret_cast<double*>(row_of(plane, row));
        };
        if (normals != nullptr) {
#pragma omp simd
          for (Index i = 0; i < tile.width; ++i)
            at(zs)[i] = at(ys)[i] + draw.deviation * standard[row * tile.width + i];
          continue;
        }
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
