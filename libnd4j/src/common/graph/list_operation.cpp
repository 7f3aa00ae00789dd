// Tensor arrays. Inputs after those that an op reads only put it in order, and an op that writes
// yields a token for that purpose.
#include <limits>
#include <numeric>

#include "common/graph/operation.h"
#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

constexpr Index kMaxElements = std::numeric_limits<int>::max();

TensorArray& list_of(const Invocation& call) {
  const auto& list = call.values[call.inputs[0]].list;
  if (!list) fail(ND4J_STATUS_BAD_INPUT, "input 0 is an array, not a tensor array");
  return *list;
}

std::vector<std::int64_t> integers_of(const Invocation& call, std::size_t input, const char* what) {
  const View& view = *call.array(input);
  require_integer(view.type, what);
  if (view.rank() > 1) fail(ND4J_STATUS_BAD_RANK, what, " must be a vector, not ", view);
  return read_all_integers(view);
}

Index integer_of(const Invocation& call, std::size_t input, const char* what) {
  const std::vector<std::int64_t> values = integers_of(call, input, what);
  if (values.size() != 1)
    fail(ND4J_STATUS_BAD_SHAPE, what, " must be one value, not ", values.size());
  return values[0];
}

const SharedArray& element(const TensorArray& list, Index index) {
  const auto found = list.arrays.find(index);
  if (found == list.arrays.end())
    fail(ND4J_STATUS_BAD_INPUT, "index ", index, " of the tensor array was never written");
  return found->second;
}

/// No node writes to an array that something else holds, so nothing is copied.
void put(TensorArray& list, Index index, const View& part, const Array& whole) {
  require_index(index, kMaxElements);
  if (!list.arrays.empty() && list.arrays.begin()->second->type != part.type) {
    fail(ND4J_STATUS_BAD_INPUT, "the tensor array holds ", list.arrays.begin()->second->type,
         ", not ", part.type);
  }
  list.arrays[index] = std::make_shared<const Array>(part, whole.storage);
  list.size = std::max(list.size, index + 1);
}

void finish_writing(const Invocation& call) { call.outputs.back().array = token(FLOAT32, 0); }

void create(const Invocation& call) {
  const Index size = call.inputs.empty() ? 0 : integer_of(call, 0, "the size");
  require_index(size, kMaxElements);
  call.outputs[0].list = std::make_shared<TensorArray>(TensorArray{size, {}});
  finish_writing(call);
}

void write(const Invocation& call) {
  put(list_of(call), integer_of(call, 1, "the index"), *call.array(2), *call.array(2));
  finish_writing(call);
}

void read(const Invocation& call) {
  call.outputs[0].array = element(list_of(call), integer_of(call, 1, "the index"));
}

void size(const Invocation& call) {
  call.outputs[0].array = token(INT64, static_cast<double>(list_of(call).size));
}

void scatter(const Invocation& call) {
  const std::vector<std::int64_t> indices = integers_of(call, 1, "the indices");
  const Array& rows = *call.array(2);
  if (rows.rank() == 0 || rows.shape[0] != std::ssize(indices))
    fail(ND4J_STATUS_BAD_SHAPE, rows, " does not have a slice for each of ", indices.size(),
         " indices");
  for (Index i = 0; i < rows.shape[0]; ++i)
    put(list_of(call), indices[i], indexed(rows, 0, i), rows);
  finish_writing(call);
}

void split(const Invocation& call) {
  const Array& rows = *call.array(1);
  const std::vector<std::int64_t> lengths = integers_of(call, 2, "the lengths");
  const Index total = std::accumulate(lengths.begin(), lengths.end(), Index{0}, checked_add);
  const auto is_negative = [](Index length) { return length < 0; };
  if (rows.rank() == 0 || total != rows.shape[0] || std::ranges::any_of(lengths, is_negative))
    fail(ND4J_STATUS_BAD_SHAPE, "the lengths do not divide the first axis of ", rows);
  Index start = 0;
  for (Index i = 0; i < std::ssize(lengths); start += lengths[i++])
    put(list_of(call), i, sliced(rows, 0, start, lengths[i]), rows);
  finish_writing(call);
}

void join(const Invocation& call, const std::vector<std::int64_t>& indices) {
  const TensorArray& list = list_of(call);
  if (list.arrays.empty())
    fail(ND4J_STATUS_BAD_INPUT, "the tensor array is empty, so it has no shape");
  const View& first = indices.empty() ? *list.arrays.begin()->second : *element(list, indices[0]);
  const Array result = allocate(first.type, with_new_axis(first, 0, std::ssize(indices)).shape);
  for (Index i = 0; i < std::ssize(indices); ++i) {
    const View& next = *element(list, indices[i]);
    if (next.shape != first.shape)
      fail(ND4J_STATUS_BAD_SHAPE, "the arrays differ: ", first, " and ", next);
    assign(next, indexed(result, 0, i));
  }
  call.outputs[0].array = std::make_shared<const Array>(result);
}

void gather(const Invocation& call) { join(call, integers_of(call, 1, "the indices")); }

void stack(const Invocation& call) {
  const TensorArray& list = list_of(call);
  // If there is a gap, one lies among these.
  std::vector<std::int64_t> indices(std::min<Index>(list.size, std::ssize(list.arrays) + 1));
  std::iota(indices.begin(), indices.end(), 0);
  join(call, indices);
}

struct ListOp {
  std::string_view name;
  int inputs;
  int outputs;
  void (*run)(const Invocation&);
};

constexpr ListOp kListOps[] = {{"create_list", 0, 2, create},   {"write_list", 3, 1, write},
                               {"read_list", 2, 1, read},       {"size_list", 1, 1, size},
                               {"scatter_list", 3, 1, scatter}, {"split_list", 3, 1, split},
                               {"gather_list", 2, 1, gather},   {"stack_list", 1, 1, stack}};

}  // namespace

std::optional<Operation> list_operation(const NodeDefinition& node) {
  for (const ListOp& op : kListOps) {
    if (node.op != OpId{OpType::kCustom, op_hash(op.name)}) continue;
    return Operation{.min_inputs = op.inputs,
                     .max_inputs = CustomOp::kMaxArrays,
                     .outputs = op.outputs,
                     .run = op.run};
  }
  return std::nullopt;
}

}  // namespace sd::internal
