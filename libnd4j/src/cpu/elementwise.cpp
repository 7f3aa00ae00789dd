#include <bit>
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

constexpr Index kBlockSide = 64;
/// A result this large would push itself out of the cache before anything reads it.
constexpr Index kStreamedBytes = Index{16} << 20;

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

Tiling tiling_for(const LoopNest& nest, bool crossing, Index area) {
  return {nest, crossing ? area / std::min(nest[1].extent, area / kBlockSide) : area, area};
}

/// Rows that are a power of two apart share cache sets, so a block is turned inside a buffer, and
/// only whole rows go to and from memory.
void copy_crossing(const View& from, const View& to, const LoopNest& nest) {
  const CopyKernel turn = copy_kernel(from.type, to.type);
  const CopyKernel put = copy_kernel(to.type, to.type);
  const Index size = size_of(to.type);
  const StreamKernel stream = nest.length() * size >= kStreamedBytes && nest[0].steps[kZ] == size
                                  ? stream_kernel()
                                  : nullptr;
  const Tiling tiling = tiling_for(nest, true, kBlockSide * kBlockSide);
  parallel_for(tiling.count(), nest.length(), [&](Index first, Index last) {
    alignas(64) std::byte block[kBlockSide * kBlockSide * sizeof(double)];
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiling[number];
      const Plane buffer{block, size, tile.width * size};
      const Plane target = plane_of(to, nest, kZ, tile.offsets[kZ]);
      turn(plane_of(from, nest, kX, tile.offsets[kX]), buffer, tile.width, tile.height);
      if (stream == nullptr) {
        put(buffer, target, tile.width, tile.height);
        continue;
      }
      for (Index row = 0; row < tile.height; ++row)
        stream(row_of(buffer, row), row_of(target, row), buffer.pitch);
    }
    finish_streaming();
  });
}

/// The operands of `map` where each is a single run of the kernel's own type.
struct Runs {
  MapKernel kernel;
  const View& x;
  const View& y;
  const View& z;
  double tolerance;

  void map(Index first, Index count, void* target) const {
    kernel(x.data + first * size_of(x.type), y.data + first * size_of(y.type), target, count,
           tolerance);
  }

  /// In pieces so short that reading the operands and writing the result overlap. They come from
  /// several distant places in turn, since one core reads memory faster that way.
  void stream(Index first, Index last) const {
    constexpr Index kPieceBytes = 512;
    constexpr Index kPlaces = 4;
    alignas(64) std::byte piece[kPieceBytes];
    const StreamKernel put = stream_kernel();
    const Index size = size_of(z.type);
    const Index length = kPieceBytes / size;
    const auto to_boundary =
        static_cast<Index>(-reinterpret_cast<std::uintptr_t>(z.data + first * size) % kPieceBytes);
    const Index begin = std::min(first + to_boundary / size, last);
    const Index gap = (last - begin) / (kPlaces * length) * length;
    for (Index start = begin; start < begin + gap; start += length) {
      for (Index at = start; at < start + kPlaces * gap; at += gap) {
        map(at, length, piece);
        put(piece, z.data + at * size, kPieceBytes);
      }
    }
    finish_streaming();
    const Index end = begin + kPlaces * gap;
    map(first, begin - first, z.data + first * size);
    map(end, last - end, z.data + end * size);
  }

  void map_all(Index length, Index work) const {
    // In place, the result's cache lines have to be read anyway.
    const bool streamed =
        length * size_of(z.type) >= kStreamedBytes && z.data != x.data && z.data != y.data;
    parallel_for(length, work, [&](Index first, Index last) {
      if (streamed) return stream(first, last);
      map(first, last - first, z.data + first * size_of(z.type));
    });
  }
};

/// Splits a long row where the result is aligned, so that AVX2 stores across no cache line.
void map_row(MapKernel kernel, Plane x, Plane y, Plane z, Index count, double tolerance) {
  constexpr Index kLongRow = 512;
  const auto to_boundary = static_cast<Index>(-reinterpret_cast<std::uintptr_t>(z.data) % 32);
  const Index head = count < kLongRow ? 0 : to_boundary >> std::countr_zero<std::uint64_t>(z.step);
  if (head != 0) kernel(x.data, y.data, z.data, head, tolerance);
  kernel(x.at(0, head).data, y.at(0, head).data, z.at(0, head).data, count - head, tolerance);
}

/// In C order, for views of one shape.
bool are_dense(const View& x, const View& y, const View& z) {
  Index step = 1;
  for (int axis = z.rank() - 1; axis >= 0; --axis) {
    if (x.strides[axis] != step || y.strides[axis] != step || z.strides[axis] != step) return false;
    step *= z.shape[axis];
  }
  return true;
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
  if (align_crossing_operand(nest)) return copy_crossing(from, to, nest);
  const CopyKernel kernel = copy_kernel(from.type, to.type);
  const Tiling tiling = tiling_for(nest, false, 8 * kTileArea);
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
  const MapKernel kernel = map_kernel(op, compute);
  const DataType result_type = yields_bool(op) ? BOOL : compute;
  const Index length = z.length();
  const Index work = length * cost_of(op);
  const Runs runs{kernel, x, y, z, tolerance};
  const bool needs_no_conversion = x.type == compute && y.type == compute && z.type == result_type;
  // The usual case is told without building the loops, which is a tenth of a small op.
  if (needs_no_conversion && are_dense(x, y, z)) return runs.map_all(length, work);

  LoopNest nest({&z, &x, &y}, 0, z.rank(), LoopNest::Order::kMemory);
  const Offsets sizes{size_of(result_type), size_of(compute), size_of(compute)};
  if (needs_no_conversion && nest.depth() == 1 && nest[0].steps == sizes)
    return runs.map_all(length, work);

  // Only a tile that is converted has to fit a buffer.
  const bool is_in_place = is_direct(x, nest, kX, compute) && is_direct(y, nest, kY, compute) &&
                           is_direct(z, nest, kZ, result_type);
  const Tiling tiling = is_in_place ? tiling_for(nest, false, 8 * kTileArea)
                                    : tiling_for(nest, align_crossing_operand(nest), kTileArea);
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
        map_row(kernel, xs.at(row, 0), ys.at(row, 0), zs.at(row, 0),
                one_run ? tile.area() : tile.width, tolerance);
      }
      z_stage.store(tile);
    }
  });
}

}  // namespace sd::internal::backend
