#include <memory_resource>
#include <optional>
#include <vector>

#include "common/api/data_buffer.h"
#include "common/api/guard.h"
#include "common/ops/registry.h"

using namespace sd::internal;

namespace {

/// The inputs or the outputs of a context.
class Slots {
 public:
  explicit Slots(const char* what) : what_(what) {}

  void set_buffer(int index, const OpaqueDataBuffer* buffer, const void* shape_info) {
    std::optional<Slot>& slot = emptied(index);
    slot = Slot{view_of(buffer, static_cast<const Index*>(shape_info), what_),
                buffer == nullptr ? OpaqueDataBuffer{} : *buffer};
  }

  void set_address(int index, void* host, void* device, const void* shape_info) {
    std::optional<Slot>& slot = emptied(index);
    slot = Slot{view_of_address(host, device, shape_info, what_), {}};
  }

  void clear() { slots_.clear(); }

  std::pmr::vector<View> views(std::pmr::memory_resource& memory) const {
    std::pmr::vector<View> views(&memory);
    views.reserve(slots_.size());
    for (const std::optional<Slot>& slot : slots_) {
      if (!slot) fail(ND4J_STATUS_BAD_INPUT, what_, " is not set, at index ", views.size());
      View& view = views.emplace_back(slot->view);
      // The buffer may have been closed since.
      if (slot->buffer.storage) attach(view, &slot->buffer, what_);
    }
    return views;
  }

 private:
  struct Slot {
    View view;
    OpaqueDataBuffer buffer;
  };

  /// Emptied first, so that a setter that fails does not leave the previous array in use.
  std::optional<Slot>& emptied(int index) {
    if (index < 0 || index >= CustomOp::kMaxArrays) {
      fail(ND4J_STATUS_BAD_ARGUMENTS, "index ", index, " is outside 0 to ",
           CustomOp::kMaxArrays - 1);
    }
    if (index >= std::ssize(slots_)) slots_.resize(index + 1);
    slots_[index].reset();
    return slots_[index];
  }

  const char* what_;
  std::vector<std::optional<Slot>> slots_;
};

}  // namespace

struct OpaqueContext {
  Slots inputs{"an input"};
  Slots outputs{"an output"};
  Arguments arguments;
  bool in_place = false;
};

namespace {

OpaqueContext& context_at(void* address) {
  return require(static_cast<OpaqueContext*>(address), "the context");
}

}  // namespace

OpaqueContext* createGraphContext(int) {
  return guarded(__func__, [] { return new OpaqueContext; });
}

void setGraphContextInputBuffer(OpaqueContext* ptr, int index, OpaqueDataBuffer* buffer,
                                void* shapeInfo, void*) {
  guarded(__func__, [&] { context_at(ptr).inputs.set_buffer(index, buffer, shapeInfo); });
}

void setGraphContextOutputBuffer(OpaqueContext* ptr, int index, OpaqueDataBuffer* buffer,
                                 void* shapeInfo, void*) {
  guarded(__func__, [&] { context_at(ptr).outputs.set_buffer(index, buffer, shapeInfo); });
}

void setGraphContextInputArray(OpaqueContext* ptr, int index, void* buffer, void* shapeInfo,
                               void* specialBuffer, void*) {
  guarded(__func__,
          [&] { context_at(ptr).inputs.set_address(index, buffer, specialBuffer, shapeInfo); });
}

void setGraphContextOutputArray(OpaqueContext* ptr, int index, void* buffer, void* shapeInfo,
                                void* specialBuffer, void*) {
  guarded(__func__,
          [&] { context_at(ptr).outputs.set_address(index, buffer, specialBuffer, shapeInfo); });
}

void setGraphContextTArguments(OpaqueContext* ptr, double* arguments, int numberOfArguments) {
  guarded(__func__, [&] {
    context_at(ptr).arguments.reals = copied(arguments, numberOfArguments, "arguments");
  });
}

void setGraphContextIArguments(OpaqueContext* ptr, Nd4jLong* arguments, int numberOfArguments) {
  guarded(__func__, [&] {
    context_at(ptr).arguments.integers = copied(arguments, numberOfArguments, "arguments");
  });
}

void setGraphContextBArguments(OpaqueContext* ptr, bool* arguments, int numberOfArguments) {
  guarded(__func__, [&] {
    context_at(ptr).arguments.flags = copied(arguments, numberOfArguments, "arguments");
  });
}

void setGraphContextDArguments(OpaqueContext* ptr, int* arguments, int numberOfArguments) {
  guarded(__func__, [&] {
    context_at(ptr).arguments.types = copied(arguments, numberOfArguments, "arguments");
  });
}

void markGraphContextInplace(OpaqueContext* ptr, bool reallyInplace) {
  guarded(__func__, [&] { context_at(ptr).in_place = reallyInplace; });
}

void ctxPurge(OpaqueContext* ptr) {
  guarded(__func__, [&] {
    context_at(ptr).inputs.clear();
    context_at(ptr).outputs.clear();
  });
}

void deleteGraphContext(OpaqueContext* ptr) { delete ptr; }

int execCustomOp2(Nd4jPointer* extraPointers, Nd4jLong hash, Nd4jPointer opContext) {
  return guarded_op(__func__, extraPointers, [&] {
    const CustomOp& op = find_op(hash);
    const OpaqueContext& context = context_at(opContext);
    // Views are too large for malloc's quick lists, so the usual few stay on the stack.
    alignas(View) std::byte room[8 * sizeof(View)];
    std::pmr::monotonic_buffer_resource memory(room, sizeof room);
    auto inputs = context.inputs.views(memory);
    auto outputs = context.outputs.views(memory);
    execute(op, {inputs, context.arguments}, outputs, context.in_place);
  });
}
