// The shapes of TensorFlow's C API and of its internals. Each handle counts itself.
#pragma once

#include <cstddef>
#include <cstdint>

#define TF_CAPI_EXPORT inline

inline int live_handles = 0;

struct Counted {
  Counted() { ++live_handles; }
  ~Counted() { --live_handles; }
};

namespace tensorflow {
#define INTERNAL(name)                       \
  struct name {                              \
    int id() const { return sizeof(#name); } \
  };
INTERNAL(Graph)
INTERNAL(ShapeRefiner)
INTERNAL(Node)
INTERNAL(EagerContext)
INTERNAL(EagerOperation)
INTERNAL(Tensor)
INTERNAL(CounterCell)
INTERNAL(SamplerCell)
INTERNAL(IntGaugeCell)
INTERNAL(StringGaugeCell)
INTERNAL(BoolGaugeCell)
}  // namespace tensorflow

enum TF_Code { TF_OK, TF_UNKNOWN };

struct TF_Status : Counted {
  TF_Code code = TF_OK;
};
struct TF_Buffer : Counted {
  const void* data = nullptr;
};
struct TF_Graph : Counted {
  tensorflow::Graph graph;
  tensorflow::ShapeRefiner refiner;
};
struct TFE_Context : Counted {
  tensorflow::EagerContext context;
};
struct TFE_Op : Counted {
  tensorflow::EagerOperation operation;
};
struct TF_Tensor : Counted {};
struct TF_Session : Counted {};
struct TF_SessionOptions : Counted {};
struct TF_ImportGraphDefOptions : Counted {};
struct TFE_ContextOptions : Counted {};
struct TFE_TensorHandle : Counted {};
struct TF_Operation {
  tensorflow::Node node;
};
struct TF_WhileParams {
  int inputs;
};

#define METRIC(name)                  \
  struct TFE_Monitoring##name##Cell { \
    tensorflow::name##Cell cell;      \
  };                                  \
  struct TFE_Monitoring##name##0 {};  \
  struct TFE_Monitoring##name##1 {};  \
  struct TFE_Monitoring##name##2 {};
METRIC(Counter)
METRIC(Sampler)
METRIC(IntGauge)
METRIC(StringGauge)
METRIC(BoolGauge)

#define DELETER(prefix, name) \
  TF_CAPI_EXPORT void prefix##_Delete##name(prefix##_##name* handle) { delete handle; }
#define LIFE(prefix, name)                                                             \
  TF_CAPI_EXPORT prefix##_##name* prefix##_New##name() { return new prefix##_##name; } \
  DELETER(prefix, name)
LIFE(TF, Status)
LIFE(TF, Buffer)
LIFE(TF, Graph)
LIFE(TF, SessionOptions)
LIFE(TF, ImportGraphDefOptions)
LIFE(TFE, ContextOptions)
DELETER(TF, Tensor)
DELETER(TFE, Context)
DELETER(TFE, Op)
DELETER(TFE, TensorHandle)

TF_CAPI_EXPORT TF_Code TF_GetCode(const TF_Status* status) { return status->code; }
TF_CAPI_EXPORT const char* TF_Message(const TF_Status*) { return "it failed"; }
TF_CAPI_EXPORT TF_Tensor* TF_AllocateTensor(int, const int64_t*, int, size_t) {
  return new TF_Tensor;
}
TF_CAPI_EXPORT TF_Session* TF_NewSession(TF_Graph*, const TF_SessionOptions*, TF_Status*) {
  return new TF_Session;
}
TF_CAPI_EXPORT void TF_CloseSession(TF_Session*, TF_Status*) {}
TF_CAPI_EXPORT void TF_DeleteSession(TF_Session* session, TF_Status*) { delete session; }
TF_CAPI_EXPORT TFE_Context* TFE_NewContext(const TFE_ContextOptions*, TF_Status*) {
  return new TFE_Context;
}
TF_CAPI_EXPORT TFE_Op* TFE_NewOp(TFE_Context*, const char*, TF_Status*) { return new TFE_Op; }
TF_CAPI_EXPORT TFE_TensorHandle* TFE_NewTensorHandle(const TF_Tensor*, TF_Status*) {
  return new TFE_TensorHandle;
}
TF_CAPI_EXPORT TFE_TensorHandle* TFE_NewTensorHandle(const tensorflow::Tensor&, TF_Status*) {
  return nullptr;
}
TF_CAPI_EXPORT int TF_ShapeInferenceContextDimValueKnown() { return 0; }
