#include "common/array/data_type.h"

namespace sd {

std::string to_text(DataType type) {
  switch (type) {
    case BOOL:
      return "bool";
    case HALF:
      return "float16";
    case FLOAT32:
      return "float32";
    case DOUBLE:
      return "float64";
    case INT8:
      return "int8";
    case INT32:
      return "int32";
    case INT64:
      return "int64";
    case UINT8:
      return "uint8";
    case BFLOAT16:
      return "bfloat16";
  }
  return "type " + std::to_string(type);
}

namespace internal {

DataType data_type_from_number(Index number) {
  for (const DataType type : kDataTypes) {
    if (type == number) return type;
  }
  std::string supported;
  for (const DataType type : kDataTypes) {
    supported += concat(supported.empty() ? "" : ", ", type, " ", static_cast<int>(type));
  }
  fail(ND4J_STATUS_BAD_INPUT, "data type ", number, " is not supported; the types are ", supported);
}

void require_floating(DataType type, const char* what) {
  if (!is_floating(type)) fail(ND4J_STATUS_BAD_INPUT, what, " must be floating-point, not ", type);
}

void require_integer(DataType type, const char* what) {
  if (!is_integer(type)) fail(ND4J_STATUS_BAD_INPUT, what, " must be integer, not ", type);
}

void require_index_type(DataType type, const char* what) {
  if (type != INT64 && type != INT32)
    fail(ND4J_STATUS_BAD_OUTPUT, what, " must be int64 or int32, not ", type);
}

void require_result_type(DataType actual, DataType expected) {
  if (actual != expected) {
    fail(ND4J_STATUS_BAD_OUTPUT, "the result must be ", expected, ", not ", actual);
  }
}

}  // namespace internal
}  // namespace sd
