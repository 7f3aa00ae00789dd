#include "cuda/operands.h"

#include <cstdlib>
#include <cstring>

#include "cuda/launch_context.h"
#include "cuda/storage.h"

namespace sd::internal::cuda {
namespace {

DeviceStorage& home_of(const View& view) { return *static_cast<DeviceStorage*>(view.home); }

Index bytes_spanned(const View& view) { return reach_of(view).end - reach_of(view).begin; }

bool has_no_gaps(const View& view) { return is_dense(view, 'c') || is_dense(view, 'f'); }

/// Device memory with the layout of a host view, gaps included.
Array stand_in_for(const View& view) {
  const Array block = allocate(UINT8, {bytes_spanned(view)});
  return {{block.data - reach_of(view).begin, block.home, view.type, view.shape, view.strides},
          block.storage};
}

void upload(const View& view, const Array& stand_in) {
  LaunchContext::current().upload(stand_in.storage->data(), view.data + reach_of(view).begin,
                                  bytes_spanned(view));
}

void download(const Array& stand_in, const View& view) {
  if (has_no_gaps(view)) {
    return LaunchContext::current().download(view.data, stand_in.data, bytes_spanned(view));
  }
  // The gaps are not the op's to write.
  stand_in.storage->refresh(Storage::Side::kHost);
  const std::byte* first = host_address(stand_in);
  const LoopNest nest({&view}, 0, view.rank(), LoopNest::Order::kMemory);
  for (Index i = 0; i < nest.length(); ++i) {
    const Index offset = nest.offsets(i)[0];
    std::memcpy(view.data + offset, first + offset, size_of(view.type));
  }
}

/// Whether the view is all of a buffer of one element, which was last written on the host.
bool is_unsent_scalar(const View& view) {
  return view.home != nullptr && view.home->bytes() == size_of(view.type) &&
         view.home->current_side() == Storage::Side::kHost;
}

Operand operand_of(const View& view, std::uint64_t value_bits) {
  return {view.data, value_bits, view.type, static_cast<int>(size_of(view.type)), false};
}

}  // namespace

bool is_host_value(const View& view) {
  return view.home == nullptr && bytes_spanned(view) == size_of(view.type);
}

Input::Input(const View& view, Needs needs) : Array(view, nullptr) {
  if (view.home != nullptr) home_of(view).require_reachable(view.data);
  if (needs == Needs::kAddressOrValue && (is_host_value(view) || is_unsent_scalar(view))) {
    std::memcpy(&value_bits_, host_address(view), size_of(view.type));
    data = nullptr;
  } else if (view.home != nullptr) {
    view.home->refresh(Storage::Side::kDevice);
  } else {
    static_cast<Array&>(*this) = stand_in_for(view);
    upload(view, *this);
  }
}

Operand Input::operand() const { return operand_of(*this, value_bits_); }

Output::Output(const View& view, Writes writes) : Array(view, nullptr), given_(view) {
  const bool keeps_values = writes == Writes::kOverEarlierValues;
  if (view.home == nullptr) {
    static_cast<Array&>(*this) = stand_in_for(view);
    if (keeps_values) upload(view, *this);
    return;
  }
  home_of(view).require_reachable(view.data);
  if (keeps_values || bytes_spanned(view) != view.home->bytes() || !has_no_gaps(view))
    view.home->refresh(Storage::Side::kDevice);
}

Operand Output::operand() const { return operand_of(*this, 0); }

void Output::commit() const {
  if (given_.home == nullptr) return download(*this, given_);
  home_of(given_).mark_result();
}

Array allocate_like(const View& model, DataType type) {
  Dims order = all_axes(model.rank());
  std::ranges::stable_sort(order, std::greater(),
                           [&](Index axis) { return std::abs(model.strides[axis]); });
  Array result = allocate(type, select(model.shape, order));
  const Dims strides = result.strides;
  result.shape = model.shape;
  for (int i = 0; i < order.size(); ++i) result.strides[order[i]] = strides[i];
  return result;
}

}  // namespace sd::internal::cuda
