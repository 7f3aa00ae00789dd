#include "common/array/npy.h"

#include "common/api/data_buffer.h"

using namespace sd::internal;

namespace {

View checked_word_size(const View& view, Index word_size) {
  if (word_size != size_of(view.type)) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "wordSize is ", word_size, ", but a ", view.type, " has ",
         size_of(view.type), " bytes");
  }
  return view;
}

std::byte* released_copy(std::span<const std::byte> source) {
  Bytes copy = allocate_bytes(std::ssize(source));
  std::ranges::copy(source, copy.get());
  return copy.release();
}

}  // namespace

Nd4jPointer numpyFromFile(const char* path) {
  return guarded(__func__, [&] { return read_npy_file(path).release(); });
}

Nd4jPointer numpyFromNd4j(Nd4jPointer data, Nd4jPointer shapeBuffer, Nd4jLong wordSize) {
  return guarded(__func__, [&] {
    return npy_image(checked_word_size(view_of_address(data, nullptr, shapeBuffer, "the array"),
                                       wordSize))
        .first.release();
  });
}

Nd4jPointer numpyHeaderForNd4j(Nd4jPointer, Nd4jPointer shapeBuffer, Nd4jLong wordSize,
                               Nd4jLong* headerSize) {
  return guarded(__func__, [&] {
    const View view = decode_shape_info(static_cast<const Index*>(shapeBuffer), "the array");
    const std::string header = npy_header(checked_word_size(view, wordSize));
    require(headerSize, "headerSize") = std::ssize(header);
    return released_copy(std::as_bytes(std::span(header)));
  });
}

Nd4jPointer dataPointForNumpy(Nd4jPointer npyArray) {
  return guarded(__func__, [&] { return view_of_npy(npyArray).data; });
}

Nd4jPointer shapeBufferForNumpy(Nd4jPointer npyArray) {
  return guarded(__func__, [&] {
    const ShapeInfo info = encode_shape_info(view_of_npy(npyArray));
    return released_copy(std::as_bytes(std::span(info)));
  });
}

int dataTypeFromNpyHeader(void* header) {
  return guarded(__func__, [&] { return static_cast<int>(view_of_npy(header).type); });
}

int elementSizeForNpyArray(Nd4jPointer npyArray) {
  return guarded(__func__, [&] { return static_cast<int>(size_of(view_of_npy(npyArray).type)); });
}

void releaseNumpy(Nd4jPointer npyArray) { std::free(npyArray); }

void deleteLongArray(Nd4jPointer pointer) { std::free(pointer); }
