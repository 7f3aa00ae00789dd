#include <cmath>
#include <cstdlib>
#include <vector>

#include "common/backend.h"
#include "cpu/parallel.h"
#include "cpu/tiling.h"
#include "cpu/windows.h"

namespace sd::internal::backend {
namespace {

using namespace cpu;

constexpr int kX = 0;
constexpr int kY = 1;
constexpr int kZ = 2;

template <class Wide>
void finish(const Reduction& reduction, Wide* totals, Index count) {
  if (reduction.divisor == 1 && !reduction.square_root) return;
  for (Index i = 0; i < count; ++i)
    totals[i] = math::finished(totals[i], reduction.divisor, reduction.square_root);
}

/// A task folds one part of the reduced elements for one tile of the result. The split depends on
/// the layout alone, so the number of threads never changes the rounding.
template <class Wide>
class Reducer {
 public:
  Reducer(const Reduction& reduction, const View& x, const View& y, const View& z)
      : reduction_(reduction),
        x_(x),
        y_(y),
        z_(z),
        kernels_(fold_kernels(reduction.fold, reduction.compute)),
        kept_({&x, &y, &z}, 0, z.rank(), LoopNest::Order::kMemory),
        folded_({&x, &y}, z.rank(), x.rank(), LoopNest::Order::kMemory),
        downwards_(suits_folding_down()),
        result_tiles_(kept_, result_area(), result_area()),
        folded_tiles_(folded_, folded_area(), folded_area()),
        steps_(downwards_ ? folded_.length() : folded_tiles_.count()),
        parts_(count_parts()) {}

  void run() const {
    const Index area = result_tiles_.max_area();
    std::vector<Wide> partial(parts_ == 1 ? 0 : result_tiles_.count() * parts_ * area);
    parallel_for(result_tiles_.count() * parts_, x_.length(), [&](Index first, Index last) {
      Stage x_stage(x_, downwards_ ? kept_ : folded_, kX, reduction_.compute);
      Stage y_stage(y_, downwards_ ? kept_ : folded_, kY, reduction_.compute);
      alignas(64) Wide totals[kTileArea];
      for (Index task = first; task < last; ++task) {
        const Tile tile = result_tiles_[task / parts_];
        const Index part = task % parts_;
        const Index begin = steps_ * part / parts_;
        const Index end = steps_ * (part + 1) / parts_;
        std::fill_n(totals, tile.area(), math::identity<Wide>(reduction_.fold));
        if (downwards_) {
          fold_down(tile, begin, end, x_stage, y_stage, totals);
        } else {
          fold_along(tile, begin, end, x_stage, y_stage, totals);
        }
        if (parts_ == 1) {
          store(tile, totals);
        } else {
          std::copy_n(totals, tile.area(), &partial[task * area]);
        }
      }
    });
    if (parts_ > 1) combine_parts(partial.data());
  }

 private:
  static constexpr DataType kWideType = std::integral<Wide> ? INT64 : DOUBLE;
  static constexpr Index kSize = sizeof(Wide);
  static constexpr Index kEnoughTasks = 32;
  static constexpr Index kTaskWork = 65536;

  /// Whether vectors should run across results, rather than along what each result folds.
  bool suits_folding_down() const {
    constexpr Index kShort = 16;
    if (kept_[0].extent < 4) return false;
    if (folded_.length() < kShort) return true;
    const Index across = std::abs(kept_[0].steps[kX]);
    return kept_[0].extent >= kShort && across != 0 && across < std::abs(folded_[0].steps[kX]);
  }

  Index folded_area() const {
    const bool direct = is_direct(x_, folded_, kX, reduction_.compute) &&
                        is_direct(y_, folded_, kY, reduction_.compute);
    return direct ? kLongRun : kTileArea;
  }

  /// More than one only where there are too few results to keep the threads busy.
  Index count_parts() const {
    // Each part has totals of its own to write and combine.
    constexpr Index kLeastTerms = 256;
    const Index work = result_tiles_.max_area() * folded_.length();
    return std::max<Index>(std::min({kEnoughTasks / result_tiles_.count(), work / kTaskWork,
                                     folded_.length() / kLeastTerms, steps_}),
                           1);
  }

  Index result_area() const {
    return downwards_ ? kTileArea : std::clamp<Index>(kTaskWork / folded_.length(), 1, kTileArea);
  }

  void fold_along(const Tile& results, Index begin, Index end, Stage& x_stage, Stage& y_stage,
                  Wide* total) const {
    for (Index row = 0; row < results.height; ++row) {
      Offsets origin = advanced(results.offsets, kept_[1].steps, row);
      if (x_stage.direct() && y_stage.direct() && folded_tiles_.count() == 1 &&
          folded_.depth() == 1) {
        kernels_.each_row({x_.data + origin[kX], 0, kept_[0].steps[kX]},
                          {y_.data + origin[kY], 0, kept_[0].steps[kY]}, folded_.length(),
                          results.width, reduction_.tolerance, total);
        total += results.width;
        continue;
      }
      for (Index column = 0; column < results.width; ++column, ++total) {
        for (Index number = begin; number < end; ++number) {
          const Tile tile = folded_tiles_[number];
          const Plane xs = x_stage.load(tile, origin[kX]);
          const Plane ys = is_binary(reduction_.fold) ? y_stage.load(tile, origin[kY]) : xs;
          const bool one_run = x_stage.is_one_run(tile) && y_stage.is_one_run(tile);
          for (Index run = 0; run < (one_run ? 1 : tile.height); ++run) {
            kernels_.along(row_of(xs, run), row_of(ys, run), one_run ? tile.area() : tile.width,
                           reduction_.tolerance, total);
          }
        }
        origin = advanced(origin, kept_[0].steps);
      }
    }
  }

  void fold_down(const Tile& results, Index begin, Index end, Stage& x_stage, Stage& y_stage,
                 Wide* totals) const {
    const LoopNest::Loop& inner = folded_[0];
    const bool direct = x_stage.direct() && y_stage.direct();
    for (Index position = begin; position < end;) {
      const Index count =
          direct ? std::min(end - position, inner.extent - position % inner.extent) : 1;
      const Offsets shift = folded_.offsets(position);
      const Plane xs = x_stage.load(results, shift[kX]);
      const Plane ys = is_binary(reduction_.fold) ? y_stage.load(results, shift[kY]) : xs;
      for (Index row = 0; row < results.height; ++row) {
        kernels_.down({row_of(xs, row), xs.step, inner.steps[kX]},
                      {row_of(ys, row), ys.step, inner.steps[kY]}, results.width, count,
                      reduction_.tolerance, totals + row * results.width);
      }
      position += count;
    }
  }

  void combine_parts(Wide* partial) const {
    const auto combine = fold_kernels(of_totals(reduction_.fold), kWideType).down;
    const Index area = result_tiles_.max_area();
    for (Index number = 0; number < result_tiles_.count(); ++number) {
      Wide* totals = partial + number * parts_ * area;
      const Plane later_parts{reinterpret_cast<std::byte*>(totals + area), kSize, area * kSize};
      combine(later_parts, later_parts, area, parts_ - 1, 0, totals);
      store(result_tiles_[number], totals);
    }
  }

  void store(const Tile& tile, Wide* totals) const {
    finish(reduction_, totals, tile.area());
    copy_kernel(kWideType, z_.type)(
        {reinterpret_cast<std::byte*>(totals), kSize, tile.width * kSize},
        plane_of(z_, kept_, kZ, tile.offsets[kZ]), tile.width, tile.height);
  }

  const Reduction& reduction_;
  const View& x_;
  const View& y_;
  const View& z_;
  FoldKernels kernels_;
  LoopNest kept_;
  LoopNest folded_;
  bool downwards_;
  Tiling result_tiles_;
  Tiling folded_tiles_;
  Index steps_;
  Index parts_;
};

template <class Wide>
void reduce_into(const Reduction& reduction, const View& x, const View& y, const View& z) {
  if (!x.empty()) return Reducer<Wide>(reduction, x, y, z).run();
  Wide total = math::identity<Wide>(reduction.fold);
  finish(reduction, &total, 1);
  copy(broadcast_to(scalar_view(total), z.shape), z);
}

}  // namespace

void reduce(const Reduction& reduction, const View& x, const View& y, const View& z) {
  if (is_max_of_windows(reduction, x, z)) return max_of_windows(x, z);
  if (is_floating(reduction.compute)) return reduce_into<double>(reduction, x, y, z);
  reduce_into<std::int64_t>(reduction, x, y, z);
}

}  // namespace sd::internal::backend
