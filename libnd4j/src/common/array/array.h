#pragma once

#include <memory>
#include <vector>

#include "common/array/storage.h"
#include "common/array/view.h"

namespace sd::internal {

/// A view that may also keep its memory alive.
struct Array : View {
  Array() {}
  Array(const View& view, std::shared_ptr<Storage> owner) : View(view), storage(std::move(owner)) {}

  std::shared_ptr<Storage> storage;
};

Array allocate(DataType type, const Dims& shape, char order = 'c',
               Storage::Contents contents = Storage::Contents::kAnything);

/// A dense copy in C order.
Array copy_of(const View& view, DataType type);

/// The elements in C order as `type`: the view itself if it is so already, or else a copy.
Array as_dense(const View& view, DataType type);

/// The view under another shape of the same length, copied if its strides do not allow that.
Array as_shape(const View& view, const Dims& shape);

/// The values of a short integer array that serves as an argument, such as axes.
std::vector<Index> read_integers(const View& view, const char* what);

/// All the elements in C order, on the host. On a device this waits for them.
std::vector<std::int64_t> read_all_integers(const View& view);

/// The value of an array of one element.
double read_scalar(const View& view, const char* what);

/// Turns each element of a dense array on the host from one byte order to the other.
void reverse_bytes(const View& view);

/// One value of `type` from an op's extra parameters.
double read_parameter(const void* values, DataType type, Index position);

}  // namespace sd::internal
