#include <cstdlib>

#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

constexpr int kZ = 0;
constexpr int kX = 1;
constexpr int kY = 2;

/// If an operand lies across the result's rows, as a transposed one does, makes its own innermost
/// loop the second one, so that a squarish tile uses all of each cache line that it touches.
bool align_crossing_operand(LoopNest& nest) {
  for (const int operand : {kX, kY}) {
    const auto distance = [&](int level) { return std::abs(nest[level].steps[operand]); };
    int nearest = 0;
    for (int level = 1; level < nest.depth(); ++level) {
      if (distance(level) != 0 && distance(level) < distance(nearest)) nearest = level;
    }
    if (nearest != 0) {
      nest.move_to_second(nearest);
      return true;
    }
  }
  return false;
}

Tiling tiling_for(LoopNest& nest) {
  constexpr Index kCrossingHeight = 32;
  if (!align_crossing_operand(nest)) return {nest, kTileArea, kTileArea};
  return {nest, kTileArea / std::min(nest[1].extent, kCrossingHeight), kTileArea};
}

/// In float32 additions, roughly.
Index cost_of(ElementOp op) {
  using enum ElementOp;
  const bool slow =
      needs_floating(op) || op == kPow || op == kMod || op == kFloorDiv || op == kFloorMod;
  return slow ? 8 : 1;
}

}  // namespace

void copy(const View& from, const View& to) {
  if (to.empty()) return;
  LoopNest nest({&to, &from}, 0, to.rank(), LoopNest::Order::kMemory);
  const CopyKernel kernel = copy_kernel(from.type, to.type);
  const Tiling tiling = tiling_for(nest);
  parallel_for(tiling.count(), nest.length(), [&](Index first, Index last) {
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      kernel(plane_of(from, nest, kX, tile.offsets[kX]), plane_of(to, nest, kZ, tile.offsets[kZ]),
             tile.width, tile.height);
    }
  });
}

void map(ElementOp op, DataType compute, const View& x, const View& y, const View& z,
         double tolerance) {
  LoopNest nest({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kMemory);
  const MapKernel kernel = map_kernel(op, compute);
  const DataType result_type = yields_bool(op) ? BOOL : compute;
  const Index work = nest.length() * cost_of(op);

  const Offsets sizes{size_of(result_type), size_of(compute), size_of(compute)};
  if (nest.depth() == 1 && nest[0].steps == sizes && x.type == compute && y.type == compute &&
      z.type == result_type) {
    return parallel_for(nest.length(), work, [&](Index first, Index last) {
      kernel(x.data + first * sizes[kX], y.data + first * sizes[kY], z.data + first * sizes[kZ],
             last - first, tolerance);
    });
  }

  const Tiling tiling = tiling_for(nest);
  parallel_for(tiling.count(), work, [&](Index first, Index last) {
    Stage x_stage(x, nest, kX, compute);
    Stage y_stage(y, nest, kY, compute);
    Stage z_stage(z, nest, kZ, result_type);
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      const Plane xs = x_stage.load(tile);
      const Plane ys = is_binary(op) ? y_stage.load(tile) : xs;
      const Plane zs = z_stage.target(tile);
      const bool one_run =
          x_stage.is_one_run(tile) && y_stage.is_one_run(tile) && z_stage.is_one_run(tile);
      for (Index row = 0; row < (one_run ? 1 : tile.height); ++row) {
        kernel(row_of(xs, row), row_of(ys, row), row_of(zs, row),
               one_run ? tile.area() : tile.width, tolerance);
      }
      z_stage.store(tile);
    }
  });
}

}  // namespace sd::internal::backend
