#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// An index is one position along the first axis, or a run of them along the first few axes.
enum class Indexing { kFirstAxis, kLeadingAxes };

struct Picks {
  /// Of the indices, without the axis along which one index runs.
  Dims shape;
  int axes = 1;
};

Picks picks_of(const OpCall& call, Indexing indexing) {
  const View& indices = call.inputs[1];
  require_integer(indices.type, "the indices");
  const bool is_run = indexing == Indexing::kLeadingAxes;
  if (is_run && indices.rank() == 0) fail(ND4J_STATUS_BAD_RANK, "the indices have rank 0");
  const Index axes = is_run ? indices.shape.back() : 1;
  if (axes < 1 || axes > call.inputs[0].rank())
    fail(ND4J_STATUS_BAD_RANK, "an index of ", axes, " positions does not fit the input");
  return {indices.shape.first(indices.rank() - (is_run ? 1 : 0)), static_cast<int>(axes)};
}

OutputSpecs infer(const OpCall& call, Indexing indexing) {
  const View& x = call.inputs[0];
  View updates = call.inputs[2];
  auto [shape, axes] = picks_of(call, indexing);
  shape.append(x.shape.from(axes));
  if (updates.type != x.type)
    fail(ND4J_STATUS_BAD_INPUT, "the updates must be ", x.type, ", not ", updates.type);
  check_shape(shape);
  conform(updates, shape, "the updates");
  return {{x.type, x.shape}};
}

/// One slice after another, so that a repeated index has the same effect on every back end.
void run(const OpCall& call, const View& z, Indexing indexing, bool adds) {
  const auto [shape, axes] = picks_of(call, indexing);
  const std::vector<std::int64_t> positions = read_all_integers(call.inputs[1]);
  for (Index i = 0; i < std::ssize(positions); ++i) require_index(positions[i], z.shape[i % axes]);
  Dims listed{length_of(shape)};
  listed.append(z.shape.from(axes));
  const Array updates = may_overlap(call.inputs[2], z) ? copy_of(call.inputs[2], z.type)
                                                       : Array(call.inputs[2], nullptr);
  const Array slices = as_shape(updates, listed);
  assign(call.inputs[0], z);
  for (Index pick = 0; pick < listed[0]; ++pick) {
    View target = z;
    for (int axis = 0; axis < axes; ++axis)
      target = indexed(target, 0, positions[pick * axes + axis]);
    if (adds) {
      apply_binary(ElementOp::kAdd, target, indexed(slices, 0, pick), target);
    } else {
      assign(indexed(slices, 0, pick), target);
    }
  }
}

CustomOp scattering(std::string_view name, Indexing indexing, bool adds) {
  return {.name = name,
          .min_inputs = 3,
          .in_place = true,
          .infer = [=](const OpCall& call) { return infer(call, indexing); },
          .run = [=](const OpCall& call, Outputs z) { run(call, z[0], indexing, adds); }};
}

const Registration kAdd(scattering("scatter_add", Indexing::kFirstAxis, true));
const Registration kUpdate(scattering("scatter_upd", Indexing::kFirstAxis, false));
const Registration kNdAdd(scattering("scatter_nd_add", Indexing::kLeadingAxes, true));
const Registration kNdUpdate(scattering("scatter_nd_update", Indexing::kLeadingAxes, false));

}  // namespace
}  // namespace sd::internal
