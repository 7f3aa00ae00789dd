// Checks every op of one back end against another.
#include <cstdio>
#include <stdexcept>
#include <string_view>

#include "compare/comparison.h"
#include "gpu/no_gpu.h"

using namespace sd::compare;

namespace {

constexpr int kFailed = 1;
constexpr int kMisused = 2;
constexpr int kSkipped = 77;

int run(const Library& subject, const Library& reference, bool full) {
  if (ND4J_FUNCTION(subject, getAvailableDevices)() > 0) {
    std::printf("Device: %s\n", ND4J_FUNCTION(subject, getDeviceName)(0));
  } else if (ND4J_FUNCTION(subject, lastErrorCode)() != ND4J_STATUS_OK) {
    const char* error = ND4J_FUNCTION(subject, lastErrorMessage)();
    if (!sd::test::means_no_gpu(error)) throw std::runtime_error(error);
    std::printf("Skipped: %s\n", error);
    return kSkipped;
  }
  Comparison comparison(subject, reference);
  Chooser choose;
  // The first size reaches every path of a kernel, and the second fills a real GPU.
  for (const Index largest : full ? Longs{40'000, 40'000, 40'000, 5'000'000} : Longs{40'000}) {
    choose.set_largest(largest);
    compare_families(comparison, choose);
    compare_custom_ops(comparison, choose);
  }
  compare_model_shapes(comparison, choose, full);
  check_long_arrays(comparison, subject, (full ? Index{1} << 32 : 4096) + 1000);
  return comparison.conclude() ? 0 : kFailed;
}

}  // namespace

int main(int count, char** arguments) {
  const bool full = count == 4 && std::string_view(arguments[3]) == "--full";
  if (count != 3 && !full) {
    std::fprintf(stderr, "Usage: nd4j_compare LIBRARY REFERENCE_LIBRARY [--full]\n");
    return kMisused;
  }
  try {
    return run(Library(arguments[1]), Library(arguments[2]), full);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "nd4j_compare: %s\n", error.what());
    return kFailed;
  }
}
