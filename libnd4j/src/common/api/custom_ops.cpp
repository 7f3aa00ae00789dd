// The custom op calls that need no context.
#include <mutex>
#include <set>

#include "common/api/data_buffer.h"
#include "common/ops/registry.h"

using namespace sd::internal;

struct OpaqueShapeList {
  std::vector<ShapeInfo> shapes;
};

namespace {

std::string list_ops() {
  std::string text;
  for (const CustomOp* each : registered_ops()) {
    const CustomOp& op = *each;
    const int inputs = op.max_inputs == CustomOp::kMaxArrays ? CustomOp::kVaries : op.min_inputs;
    text += concat(op.name, ":", op_hash(op.name), ":", inputs, ":", op.outputs, ":",
                   op.in_place ? 1 : 0, ":0:", op.required_integers, ":;");
  }
  return text;
}

}  // namespace

int execCustomOp(Nd4jPointer* extraPointers, Nd4jLong hash, Nd4jPointer* inputBuffers,
                 Nd4jPointer* inputShapes, int numInputs, Nd4jPointer* outputBuffers,
                 Nd4jPointer* outputShapes, int numOutputs, double* tArgs, int numTArgs,
                 Nd4jLong* iArgs, int numIArgs, bool* bArgs, int numBArgs, bool isInplace) {
  return guarded_op(__func__, extraPointers, [&] {
    const Arguments arguments{copied(iArgs, numIArgs, "iArgs"),
                              copied(tArgs, numTArgs, "tArgs"),
                              copied(bArgs, numBArgs, "bArgs"),
                              {}};
    const CustomOp& op = find_op(hash);
    std::vector<View> inputs = views_of(inputBuffers, inputShapes, numInputs, "an input");
    std::vector<View> outputs = views_of(outputBuffers, outputShapes, numOutputs, "an output");
    execute(op, {inputs, arguments}, outputs, isInplace);
  });
}

OpaqueShapeList* calculateOutputShapes2(Nd4jPointer*, Nd4jLong hash, Nd4jPointer* inputBuffers,
                                        Nd4jPointer* inputShapes, int numInputShapes, double* tArgs,
                                        int numTArgs, Nd4jLong* iArgs, int numIArgs, bool* bArgs,
                                        int numBArgs, int* dArgs, int numDArgs) {
  return guarded(__func__, [&] {
    const Arguments arguments{copied(iArgs, numIArgs, "iArgs"), copied(tArgs, numTArgs, "tArgs"),
                              copied(bArgs, numBArgs, "bArgs"), copied(dArgs, numDArgs, "dArgs")};
    std::vector<View> inputs =
        views_of(inputBuffers, inputShapes, numInputShapes, "an input", true);
    auto list = std::make_unique<OpaqueShapeList>();
    for (const OutputSpec& spec : infer_outputs(find_op(hash), {inputs, arguments})) {
      list->shapes.push_back(encode_shape_info(dense_view(nullptr, spec.type, spec.shape)));
    }
    return list.release();
  });
}

Nd4jLong getShapeListSize(OpaqueShapeList* list) {
  return guarded(__func__, [&] { return std::ssize(require(list, "the shape list").shapes); });
}

const Nd4jLong* getShape(OpaqueShapeList* list, Nd4jLong i) {
  return guarded(__func__, [&] {
    const auto& shapes = require(list, "the shape list").shapes;
    require_index(i, std::ssize(shapes));
    return shapes[i].data();
  });
}

void deleteShapeList(Nd4jPointer shapeList) { delete static_cast<OpaqueShapeList*>(shapeList); }

const char* getAllCustomOps() {
  return guarded(__func__, [] {
    // A caller may still hold the text from before an op was registered.
    static std::mutex mutex;
    static auto& listings = *new std::set<std::string>;
    const std::scoped_lock lock(mutex);
    return listings.insert(list_ops()).first->c_str();
  });
}
