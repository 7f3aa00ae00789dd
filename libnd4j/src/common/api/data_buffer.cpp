#include "common/api/data_buffer.h"

#include "common/api/guard.h"
#include "common/ops/elementwise.h"

using namespace sd::internal;

namespace {

Index bytes_for(Index elements, int type) {
  if (elements < 0) fail(ND4J_STATUS_BAD_LENGTH, "the element count is negative: ", elements);
  return checked_multiply(elements, size_of(data_type_from_number(type)));
}

Storage& storage_of(OpaqueDataBuffer* buffer) { return *require(buffer, "the buffer").storage; }

Nd4jPointer start_of(const OpaqueDataBuffer* buffer, std::byte* side) {
  return side == nullptr ? nullptr : side + buffer->offset;
}

OpaqueDataBuffer borrowing(void* host, void* device, Index elements, int type) {
  return {backend::borrow_storage(host, device, bytes_for(elements, type)),
          data_type_from_number(type), 0, host, device};
}

/// A side that the caller gave goes along only if it has the new size.
bool keeps_size(const OpaqueDataBuffer& buffer, Index elements) {
  return buffer.storage->bytes() == bytes_for(elements, buffer.type);
}

}  // namespace

OpaqueDataBuffer* allocateDataBuffer(Nd4jLong elements, int dataType, bool allocateBoth) {
  return guarded(__func__, [&] {
    auto storage =
        backend::allocate_storage(bytes_for(elements, dataType), Storage::Contents::kZeros);
    if (allocateBoth) storage->host_data();
    return new OpaqueDataBuffer{std::move(storage), data_type_from_number(dataType)};
  });
}

OpaqueDataBuffer* dbAllocateDataBuffer(Nd4jLong elements, int dataType, bool allocateBoth) {
  return allocateDataBuffer(elements, dataType, allocateBoth);
}

OpaqueDataBuffer* dbCreateExternalDataBuffer(Nd4jLong elements, int dataType, Nd4jPointer primary,
                                             Nd4jPointer special) {
  return guarded(__func__, [&] {
    return new OpaqueDataBuffer(borrowing(primary, special, elements, dataType));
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
    return new OpaqueDataBuffer{storage, dataBuffer->type, offset};
  });
}

Nd4jPointer dbPrimaryBuffer(OpaqueDataBuffer* dataBuffer) {
  return guarded(__func__,
                 [&] { return start_of(dataBuffer, storage_of(dataBuffer).host_data()); });
}

Nd4jPointer dbSpecialBuffer(OpaqueDataBuffer* dataBuffer) {
  return guarded(__func__,
                 [&] { return start_of(dataBuffer, storage_of(dataBuffer).device_data()); });
}

void dbSyncToPrimary(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).refresh(Storage::Side::kHost); });
}

void dbSyncToSpecial(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).refresh(Storage::Side::kDevice); });
}

void dbTickHostWrite(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).mark_written(Storage::Side::kHost); });
}

void dbTickDeviceWrite(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).mark_written(Storage::Side::kDevice); });
}

void dbTickHostRead(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).mark_current(Storage::Side::kHost); });
}

void dbTickDeviceRead(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).mark_current(Storage::Side::kDevice); });
}

int dbLocality(OpaqueDataBuffer* dataBuffer) {
  return guarded(__func__, [&] { return static_cast<int>(storage_of(dataBuffer).current_side()); });
}

int dbDeviceId(OpaqueDataBuffer* dataBuffer) {
  return guarded(__func__, [&] { return storage_of(dataBuffer).device(); });
}

void dbExpand(OpaqueDataBuffer* dataBuffer, Nd4jLong elements) {
  guarded(__func__, [&] {
    Storage& old = storage_of(dataBuffer);
    if (old.closed()) fail(ND4J_STATUS_BAD_INPUT, "the buffer is closed");
    const Index bytes = bytes_for(elements, dataBuffer->type);
    View kept = dense_view(nullptr, sd::UINT8, {old.bytes() - dataBuffer->offset});
    if (bytes <= kept.length()) return;
    old.attach(kept, dataBuffer->offset, "the buffer");
    const Array grown = allocate(sd::UINT8, {bytes}, 'c', Storage::Contents::kZeros);
    assign(kept, sliced(grown, 0, 0, kept.length()));
    *dataBuffer = {grown.storage, dataBuffer->type};
  });
}

void dbSetPrimaryBuffer(OpaqueDataBuffer* dataBuffer, Nd4jPointer primaryBuffer,
                        Nd4jLong elements) {
  guarded(__func__, [&] {
    OpaqueDataBuffer& buffer = require(dataBuffer, "the buffer");
    if (elements != 0) require(static_cast<std::byte*>(primaryBuffer), "the host memory");
    buffer = borrowing(primaryBuffer, keeps_size(buffer, elements) ? buffer.given_device : nullptr,
                       elements, buffer.type);
  });
}

void dbSetSpecialBuffer(OpaqueDataBuffer* dataBuffer, Nd4jPointer specialBuffer,
                        Nd4jLong elements) {
  guarded(__func__, [&] {
    OpaqueDataBuffer& buffer = require(dataBuffer, "the buffer");
    if (backend::bare_device_memory() == nullptr)
      fail(ND4J_STATUS_KERNEL_FAILURE, "this is the CPU library, which has no device");
    if (elements != 0) require(static_cast<std::byte*>(specialBuffer), "the device memory");
    buffer = borrowing(keeps_size(buffer, elements) ? buffer.given_host : nullptr, specialBuffer,
                       elements, buffer.type);
    buffer.storage->mark_written(Storage::Side::kDevice);
  });
}

void dbClose(OpaqueDataBuffer* dataBuffer) {
  guarded(__func__, [&] { storage_of(dataBuffer).close(); });
}

void deleteDataBuffer(OpaqueDataBuffer* dataBuffer) { delete dataBuffer; }
