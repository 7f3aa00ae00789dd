#pragma once

#include <fstream>
#include <string>

#include "common/array/storage.h"

namespace sd::internal {

/// Its failures do not name the path, which the caller adds to its own too.
class InputFile {
 public:
  explicit InputFile(const char* path);

  Index size() const { return size_; }
  /// Refuses a range that is not all in the file.
  Bytes read(Index offset, Index count);

 private:
  Index size_;
  std::ifstream stream_;
};

void write_file(const std::string& path, const void* bytes, Index size);

}  // namespace sd::internal
