#include "cuda/storage.h"

#include <cstring>
#include <mutex>
#include <optional>

#include "common/array/host_storage.h"
#include "common/backend.h"
#include "cuda/launch_context.h"

namespace sd::internal {
namespace {

using namespace cuda;

cudaPointerAttributes attributes_of(const void* address) {
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, address), "use a GPU");
  return attributes;
}

/// A kernel that read plain host memory would break the device for the rest of the process.
int device_of(const void* address) {
  const cudaPointerAttributes attributes = attributes_of(address);
  if (attributes.type == cudaMemoryTypeUnregistered)
    fail(ND4J_STATUS_BAD_INPUT, "an address given as device memory is not on a device");
  return attributes.type == cudaMemoryTypeDevice ? attributes.device : current_device();
}

void require_current(int device) {
  if (device != current_device()) {
    fail(ND4J_STATUS_BAD_INPUT, "an array is on device ", device, ", but this thread uses device ",
         current_device());
  }
}

/// A side is allocated when it is first needed. Threads that only read may share the block.
class MirroredStorage final : public DeviceStorage {
 public:
  MirroredStorage(Index bytes, Contents contents)
      : DeviceStorage(bytes), current_(contents == Contents::kZeros ? Side::kBoth : Side::kDevice) {
    owes_zeros_ = device_side() != nullptr && contents == Contents::kZeros;
  }

  MirroredStorage(void* host, void* device, Index bytes)
      : DeviceStorage(bytes),
        current_(host != nullptr ? Side::kHost : Side::kDevice),
        device_(static_cast<std::byte*>(device)) {
    if (host != nullptr) host_.emplace(host, bytes);
    if (device != nullptr && bytes != 0) context_ = &LaunchContext::of(device_of(device));
  }

  ~MirroredStorage() override { release(); }

  std::byte* data() override {
    const std::scoped_lock lock(mutex_);
    return device_side();
  }

  std::byte* device_data() override {
    const std::scoped_lock lock(mutex_);
    // The caller may use the address in another stream, and have waited for ours already.
    if (clear_if_owed()) context_->wait();
    return device_side();
  }

  std::byte* host_data() override {
    const std::scoped_lock lock(mutex_);
    return host_side();
  }

  int device() override {
    const std::scoped_lock lock(mutex_);
    return context_ == nullptr ? current_device() : context_->device();
  }

  Side current_side() const override {
    const std::scoped_lock lock(mutex_);
    return current_;
  }

  void refresh(Side side) override {
    const std::scoped_lock lock(mutex_);
    if (bytes() == 0) return;
    if (current_ == side || current_ == Side::kBoth) {
      if (side == Side::kDevice) clear_if_owed();
      return;
    }
    std::byte* device = device_side();
    if (side == Side::kHost) {
      context_->download(host_side(), device, bytes());
    } else {
      context_->upload(device, host_side(), bytes());
      owes_zeros_ = false;
      is_upload_queued_ = true;
    }
    current_ = Side::kBoth;
  }

  void finish_refresh() override {
    const std::scoped_lock lock(mutex_);
    if (is_upload_queued_) context_->wait();
    is_upload_queued_ = false;
  }

  void mark_written(Side side) override {
    const std::scoped_lock lock(mutex_);
    if (side == Side::kDevice) clear_if_owed();
    current_ = side;
  }

  void mark_result() override {
    const std::scoped_lock lock(mutex_);
    owes_zeros_ = false;
    current_ = Side::kDevice;
  }

  void mark_current(Side side) override {
    const std::scoped_lock lock(mutex_);
    if (current_ != side) current_ = Side::kBoth;
  }

  void require_reachable(const std::byte*) override { require_current(context_->device()); }

 private:
  std::byte* device_side() {
    if (device_ != nullptr || bytes() == 0) return device_;
    context_ = &LaunchContext::current();
    device_ = context_->allocate(bytes());
    owns_device_side_ = true;
    return device_;
  }

  /// Most new buffers are results, which an op overwrites before anything reads them.
  bool clear_if_owed() {
    if (!owes_zeros_) return false;
    const DeviceScope scope(context_->device());
    check(cudaMemsetAsync(device_, 0, bytes(), context_->stream()), "clear device memory");
    owes_zeros_ = false;
    return true;
  }

  std::byte* host_side() {
    if (closed()) return nullptr;
    if (!host_) host_.emplace(bytes(), Contents::kZeros);
    return host_->data();
  }

  void release() noexcept override {
    if (owns_device_side_) context_->free(device_);
    owns_device_side_ = false;
    owes_zeros_ = false;
    device_ = nullptr;
    host_.reset();
  }

  mutable std::mutex mutex_;
  Side current_;
  std::optional<HostStorage> host_;
  LaunchContext* context_ = nullptr;
  std::byte* device_ = nullptr;
  bool owns_device_side_ = false;
  bool owes_zeros_ = false;
  bool is_upload_queued_ = false;
};

/// Stands for all the device memory that callers give by address alone.
class BareMemory final : public DeviceStorage {
 public:
  BareMemory() : DeviceStorage(0) {}

  std::byte* data() override { return nullptr; }
  Side current_side() const override { return Side::kDevice; }
  void require_reachable(const std::byte* address) override { require_current(device_of(address)); }

 private:
  void release() noexcept override {}
};

}  // namespace

std::shared_ptr<Storage> backend::allocate_storage(Index bytes, Storage::Contents contents) {
  return std::make_shared<MirroredStorage>(bytes, contents);
}

std::shared_ptr<Storage> backend::borrow_storage(void* host, void* device, Index bytes) {
  if (bytes != 0 && host == nullptr && device == nullptr)
    fail(ND4J_STATUS_BAD_INPUT, "the host memory and the device memory are both null");
  return std::make_shared<MirroredStorage>(host, device, bytes);
}

Storage* backend::bare_device_memory() {
  static auto* const memory = new BareMemory;
  return memory;
}

Index backend::scratch_bytes() {
  // Enough for an op to fill the device in a few launches, and little beside a model's arrays.
  constexpr Index kShare = 64;
  return LaunchContext::current().total_bytes() / kShare;
}

void backend::read_parameters(const void* from, void* to, Index bytes) {
  const cudaPointerAttributes attributes = attributes_of(from);
  if (attributes.type == cudaMemoryTypeDevice)
    return LaunchContext::of(attributes.device).download(to, from, bytes);
  std::memcpy(to, from, bytes);
}

}  // namespace sd::internal
