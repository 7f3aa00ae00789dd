#include "common/array/files.h"

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace sd::internal {

InputFile::InputFile(const char* path) {
  std::error_code error;
  size_ = static_cast<Index>(std::filesystem::file_size(path, error));
  if (error) fail(ND4J_STATUS_BAD_INPUT, error.message());
  stream_.open(path, std::ios::binary);
}

Bytes InputFile::read(Index offset, Index count) {
  if (offset < 0 || count < 0 || count > size_ - offset) {
    fail(ND4J_STATUS_BAD_LENGTH, "the file is truncated or malformed: ", count, " bytes at offset ",
         offset, " are not among its ", size_);
  }
  Bytes bytes = allocate_bytes(count);
  if (!stream_.seekg(offset).read(reinterpret_cast<char*>(bytes.get()), count))
    fail(ND4J_STATUS_BAD_INPUT, "the file cannot be read");
  return bytes;
}

void write_file(const std::string& path, const void* bytes, Index size) {
  std::ofstream file(path, std::ios::binary);
  file.write(static_cast<const char*>(bytes), size);
  file.close();
  if (!file) fail(ND4J_STATUS_BAD_OUTPUT, path, ": ", std::generic_category().message(errno));
}

}  // namespace sd::internal
