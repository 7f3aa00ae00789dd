// NumPy's .npy format, versions 1 to 3.
#pragma once

#include <string>
#include <utility>

#include "common/array/storage.h"

namespace sd::internal {

/// Reads a whole file, checks it, and turns big-endian elements round.
Bytes read_npy_file(const char* path);

/// The same for a file that is in memory.
void prepare_npy_image(std::byte* image, Index size);

/// The array in a file's bytes, which the caller vouches are all there.
View view_of_npy(void* image);

std::string npy_header(const View& view);

/// The bytes of a file that holds `view`, and their number.
std::pair<Bytes, Index> npy_image(const View& view);

}  // namespace sd::internal
