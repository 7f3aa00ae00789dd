#include <vector>

#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

constexpr int kX = 0;
constexpr int kZ = 1;

/// Finds the tile that holds the extreme with the plain vector reduction, and then searches only
/// that tile for its position.
template <class T>
class IndexReducer {
 public:
  IndexReducer(Fold fold, const View& x, const View& z)
      : fold_(fold),
        x_(x),
        z_(z),
        compute_(compute_type(x.type)),
        fold_along_(fold_kernels(fold, compute_).along),
        kept_({&x, &z}, 0, z.rank(), LoopNest::Order::kMemory),
        folded_({&x}, z.rank(), x.rank(), LoopNest::Order::kLogical),
        tiles_(folded_, tile_area(), tile_area()) {}

  void run() const {
    if (kept_.length() == 1) return run_single();
    parallel_for(kept_.length(), x_.length(), [&](Index first, Index last) {
      Stage stage(x_, folded_, kX, compute_);
      for (Index result = first; result < last; ++result) {
        const Offsets origin = kept_.offsets(result);
        store(position_of(best_of(stage, origin[kX], 0, tiles_.count()), stage, origin[kX]),
              origin[kZ]);
      }
    });
  }

 private:
  struct Candidate {
    Total<T> extreme;
    Index tile;
  };

  /// Long runs read memory faster, but the final search of one of them is slow.
  Index tile_area() const {
    const bool direct = is_direct(x_, folded_, kX, compute_);
    return direct ? std::clamp<Index>(folded_.length() / 128, 256, kLongRun) : kTileArea;
  }

  void run_single() const {
    const Index parts = threads_for(tiles_.count(), x_.length());
    std::vector<Candidate> candidates(parts);
    parallel_for(parts, x_.length(), [&](Index first, Index last) {
      Stage stage(x_, folded_, kX, compute_);
      for (Index part = first; part < last; ++part) {
        candidates[part] =
            best_of(stage, 0, tiles_.count() * part / parts, tiles_.count() * (part + 1) / parts);
      }
    });
    Candidate best = candidates[0];
    for (const Candidate& candidate : candidates) {
      if (math::displaces(fold_, candidate.extreme, best.extreme)) best = candidate;
    }
    Stage stage(x_, folded_, kX, compute_);
    store(position_of(best, stage, 0), 0);
  }

  Candidate best_of(Stage& stage, Index origin, Index first, Index last) const {
    Candidate best{math::identity<Total<T>>(fold_), first};
    for (Index number = first; number < last; ++number) {
      const Tile tile = tiles_[number];
      const Plane rows = stage.load(tile, origin);
      const bool one_run = stage.is_one_run(tile);
      auto extreme = math::identity<Total<T>>(fold_);
      for (Index run = 0; run < (one_run ? 1 : tile.height); ++run) {
        fold_along_(row_of(rows, run), row_of(rows, run), one_run ? tile.area() : tile.width, 0,
                    &extreme);
      }
      if (math::displaces(fold_, extreme, best.extreme)) best = {extreme, number};
    }
    return best;
  }

  Index position_of(const Candidate& best, Stage& stage, Index origin) const {
    const Tile tile = tiles_[best.tile];
    const Plane rows = stage.load(tile, origin);
    const bool absolute = fold_ == Fold::kAbsMax || fold_ == Fold::kAbsMin;
    const auto extreme = static_cast<T>(best.extreme);
    for (Index row = 0; row < tile.height; ++row) {
      const auto* elements = reinterpret_cast<const T*>(row_of(rows, row));
      const T* found = std::find_if(elements, elements + tile.width, [&](T x) {
        return (absolute ? math::abs(x) : x) == extreme || math::is_nan(x);
      });
      if (found != elements + tile.width)
        return tile.position + row * tile.width + (found - elements);
    }
    // Only a caller that changes the array meanwhile gets here.
    return tile.position;
  }

  void store(Index position, Index offset) const {
    if (z_.type == INT32) {
      *reinterpret_cast<std::int32_t*>(z_.data + offset) = static_cast<std::int32_t>(position);
    } else {
      *reinterpret_cast<std::int64_t*>(z_.data + offset) = position;
    }
  }

  Fold fold_;
  const View& x_;
  const View& z_;
  DataType compute_;
  decltype(FoldKernels::along) fold_along_;
  LoopNest kept_;
  LoopNest folded_;
  Tiling tiles_;
};

}  // namespace

void index_reduce(Fold fold, const View& x, const View& z) {
  with_compute_type(compute_type(x.type), [&]<class T>(T) { IndexReducer<T>(fold, x, z).run(); });
}

}  // namespace sd::internal::backend
