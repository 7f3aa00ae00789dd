#include <cstdio>

#include "compare/comparison.h"

namespace sd::compare {

void check_long_array(Comparison& comparison, const Library& library) {
  constexpr Index kLength = (Index{1} << 32) + 1000;
  constexpr int kAdd = 0;
  constexpr int kCountNonZero = 0;
  constexpr int kIndexMax = 0;
  OpaqueDataBuffer* buffer = ND4J_FUNCTION(library, allocateDataBuffer)(kLength, INT8, false);
  if (buffer == nullptr) {
    const std::string error = ND4J_FUNCTION(library, lastErrorMessage)();
    if (error.find("out of memory") == std::string::npos) {
      comparison.fail("an array of 2^32 elements", error);
    } else {
      std::printf("Skipped the array of 2^32 elements: %s\n", error.c_str());
    }
    return;
  }
  std::int8_t one = 1;
  Index answer = 0;
  Longs whole_info = shape_info_of(library, {INT8, {kLength}, {1}, 0, nullptr});
  Longs single_info = shape_info_of(library, {INT8, {}, {}, 0, nullptr});
  Longs answer_info = shape_info_of(library, {INT64, {}, {}, 0, nullptr});
  const auto wrap = ND4J_FUNCTION(library, dbCreateExternalDataBuffer);
  const Bound whole{buffer, whole_info.data()};
  const Bound last{ND4J_FUNCTION(library, dbCreateView)(buffer, 1, kLength - 1),
                   single_info.data()};
  const Bound step{wrap(1, INT8, &one, nullptr), single_info.data()};
  const Bound result{wrap(1, INT64, &answer, nullptr), answer_info.data()};

  for (const Bound& x : {whole, last})
    ND4J_FUNCTION(library, execScalar)(nullptr, kAdd, ND4J_ARRAY(x), ND4J_ARRAY(x),
                                       ND4J_ARRAY(step), nullptr);
  const auto expect = [&](const char* op, decltype(&execReduceLong) reduce, int number,
                          Index expected) {
    reduce(nullptr, number, ND4J_ARRAY(whole), nullptr, ND4J_ARRAY(result));
    ND4J_FUNCTION(library, dbSyncToPrimary)(result.buffer);
    if (ND4J_FUNCTION(library, lastErrorCode)() != ND4J_STATUS_OK) {
      comparison.fail(op, ND4J_FUNCTION(library, lastErrorMessage)());
    } else if (answer != expected) {
      comparison.fail(op, std::to_string(answer) + " is not " + std::to_string(expected));
    }
  };
  expect("count of 2^32 elements", ND4J_FUNCTION(library, execReduceLong), kCountNonZero, kLength);
  expect("argmax of 2^32 elements", ND4J_FUNCTION(library, execIndexReduceScalar), kIndexMax,
         kLength - 1);
  for (const Bound& bound : {whole, last, step, result})
    ND4J_FUNCTION(library, deleteDataBuffer)(bound.buffer);
}

}  // namespace sd::compare
