#include "common/api/data_buffer.h"

#include "common/api/guard.h"

using namespace sd::internal;

namespace {

Index bytes_for(Index elements, int type) {
  if (elements < 0) fail(ND4J_STATUS_BAD_LENGTH, "the element count is negative: ", elements);
  return checked_multiply(elements, size_of(data_type_from_number(type)));
}

}  // namespace

OpaqueDataBuffer* allocateDataBuffer(Nd4jLong elements, int dataType, bool) {
  return guarded(__func__, [&] {
    return new OpaqueDataBuffer{
        std::make_shared<Storage>(bytes_for(elements, dataType), Storage::Contents::kZeros)};
  });
}

OpaqueDataBuffer* dbAllocateDataBuffer(Nd4jLong elements, int dataType, bool allocateBoth) {
  return allocateDataBuffer(elements, dataType, allocateBoth);
}

OpaqueDataBuffer* dbCreateExternalDataBuffer(Nd4jLong elements, int dataType, Nd4jPointer primary,
                                             Nd4jPointer) {
  return guarded(__func__, [&] {
    const Index bytes = bytes_for(elements, dataType);
    if (bytes != 0 && primary == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the host memory is null");
    return new OpaqueDataBuffer{std::make_shared<Storage>(primary, bytes)};
  });
}

OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* dataBuffer, Nd4jLong length, Nd4jLong offset) {
  return guarded(__func__, [&] {
    const auto& storage = require(dataBuffer, "the buffer").storage;
    if (storage->closed()) fail(ND4J_STATUS_BAD_INPUT, "the buffer is closed");
    if (length < 0 || offset < 0 || length > storage->bytes() - offset) {
      fail(ND4J_STATUS_BAD_LENGTH, length, " bytes at offset ", offset,
           " do not fit in a buffer of ", storage->bytes(), " bytes");
    }
    return new OpaqueDataBuffer{storage, offset};
  });
}

Nd4jPointer dbPrimaryBuffer(OpaqueDataBuffer* dataBuffer) {
  return guarded(__func__, [&]() -> Nd4jPointer {
    std::byte* data = require(dataBuffer, "the buffer").storage->data();
    return data == nullptr ? nullptr : data + dataBuffer->offset;
  });
}

void dbClose(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { require(dataBuffer, "the buffer").storage->close(); });
}

void deleteDataBuffer(OpaqueDataBuffer* dataBuffer) { delete dataBuffer; }
