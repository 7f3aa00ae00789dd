// NumPy's .npz format: a ZIP archive of .npy files, stored or deflated.
#pragma once

#include <map>
#include <string>

#include "common/array/storage.h"

namespace sd::internal {

/// Each member as `read_npy_file` would give it, by its name without ".npy".
std::map<std::string, Bytes> read_npz_file(const char* path);

}  // namespace sd::internal
