#include "common/backend.h"
#include "cpu/kernels/normal_kernels.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

double* doubles_of(const Plane& plane, Index row) {
  return reinterpret_cast<double*>(row_of(plane, row));
}

void draw_each(const RandomDraw& draw, const Tile& tile, Plane x, Plane y, Plane z) {
  for (Index row = 0; row < tile.height; ++row) {
    for (Index i = 0; i < tile.width; ++i) {
      doubles_of(z, row)[i] = math::random_value(draw, tile.position + row * tile.width + i,
                                                 doubles_of(x, row)[i], doubles_of(y, row)[i]);
    }
  }
}

/// `z` is one run, and of doubles unless there is one mean.
void draw_normals(NormalKernel kernel, const RandomDraw& draw, const Tile& tile, Plane means,
                  bool has_one_mean, Plane z) {
  kernel(draw, has_one_mean ? *doubles_of(means, 0) : -0.0, tile.position, tile.area(), z.data);
  for (Index row = 0; row < tile.height && !has_one_mean; ++row) {
#pragma omp simd
    for (Index i = 0; i < tile.width; ++i) doubles_of(z, row)[i] += doubles_of(means, row)[i];
  }
}

}  // namespace

void random(const RandomDraw& draw, const View& x, const View& y, const View& z) {
  const LoopNest nest({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kLogical);
  const Tiling tiling(nest, kTileArea, kTileArea);
  // A float64 result would show the last bits, in which the vector form differs between targets.
  const bool suits_vectors = draw.op == RandomOp::kGaussian && z.type != DOUBLE;
  const bool has_one_mean = nest[0].steps[2] == 0 && nest[1].steps[2] == 0;
  const bool writes_floats = suits_vectors && has_one_mean && z.type == FLOAT32 && nest.depth() < 2;
  const NormalKernel normals =
      suits_vectors ? normal_kernel(writes_floats ? FLOAT32 : DOUBLE) : nullptr;
  parallel_for(tiling.count(), nest.length() * 8, [&](Index first, Index last) {
    Stage z_stage(z, nest, 0, writes_floats && normals != nullptr ? FLOAT32 : DOUBLE);
    Stage x_stage(x, nest, 1, DOUBLE);
    Stage y_stage(y, nest, 2, DOUBLE);
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      if (normals != nullptr) {
        draw_normals(normals, draw, tile, y_stage.load(tile), has_one_mean, z_stage.target(tile));
      } else {
        draw_each(draw, tile, x_stage.load(tile), y_stage.load(tile), z_stage.target(tile));
      }
      z_stage.store(tile);
    }
  });
}

}  // namespace sd::internal::backend
