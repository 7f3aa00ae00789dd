// What the CPU library asks of OpenBLAS. This program's own routines stand in front of the real
// ones. CTest runs it with each of OpenBLAS's builds, which ND4J_OPENBLAS then names.
#include <cblas.h>
#include <dlfcn.h>
#include <sys/mman.h>

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

#include "array/NDArrayFactory.h"
#include "ops/declarable/OpRegistrator.h"
#include "support.h"

namespace {

struct Calls {
  std::vector<std::string> routines;
  int most_at_once = 0;
  int largest_pitch = 0;
  /// The most that OpenBLAS was free to use.
  int most_threads = 0;
};

std::mutex mutex;
Calls calls;
int callers = 0;

template <class Function>
Function* loaded(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int blas_threads() {
  if (openblas_get_parallel() != OPENBLAS_OPENMP) return openblas_get_num_threads();
  return loaded<int()>("omp_get_max_threads")();
}

class Call {
 public:
  Call(const std::string& routine, int pitch) {
    {
      const std::scoped_lock lock(mutex);
      calls.routines.push_back(routine);
      calls.most_at_once = std::max(calls.most_at_once, ++callers);
      calls.largest_pitch = std::max(calls.largest_pitch, pitch);
      calls.most_threads = std::max(calls.most_threads, blas_threads());
    }
    // Lets another thread in, if the library allows it.
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  ~Call() {
    const std::scoped_lock lock(mutex);
    --callers;
  }
};

Calls calls_of(const auto& work) {
  calls = {};
  work();
  return calls;
}

}  // namespace

void cblas_sgemm(CBLAS_ORDER order, CBLAS_TRANSPOSE turn_a, CBLAS_TRANSPOSE turn_b, int m, int n,
                 int k, float alpha, const float* a, int lda, const float* b, int ldb, float beta,
                 float* c, int ldc) {
  const Call call("gemm", std::max({lda, ldb, ldc}));
  loaded<decltype(cblas_sgemm)>(__func__)(order, turn_a, turn_b, m, n, k, alpha, a, lda, b, ldb,
                                          beta, c, ldc);
}

void cblas_sgemv(CBLAS_ORDER order, CBLAS_TRANSPOSE turn, int m, int n, float alpha, const float* a,
                 int lda, const float* x, int incx, float beta, float* y, int incy) {
  const Call call("gemv", lda);
  loaded<decltype(cblas_sgemv)>(__func__)(order, turn, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

float cblas_sdot(int n, const float* x, int incx, const float* y, int incy) {
  const Call call("dot", 0);
  return loaded<decltype(cblas_sdot)>(__func__)(n, x, incx, y, incy);
}

namespace sd::test {
namespace {

using testing::Each;
using testing::ElementsAre;

/// Small whole numbers, whose products are exact in any order.
NDArray whole_numbers(const Longs& shape, Nd4jLong seed) {
  return NDArrayFactory::uniform(shape, -8, 8, seed).cast(INT32).cast(FLOAT32);
}

/// Integer products do not go through BLAS.
NDArray exact_product(const NDArray& a, const NDArray& b) {
  return a.cast(INT32).mmul(b.cast(INT32));
}

Calls checked_product(const NDArray& a, const NDArray& b) {
  return calls_of([&] { EXPECT_TRUE(a.mmul(b).equalsTo(exact_product(a, b), 0)); });
}

std::vector<std::string> routines_for(const Longs& a, const Longs& b) {
  setOmpNumThreads(1);
  return checked_product(whole_numbers(a, 1), whole_numbers(b, 2)).routines;
}

TEST(OpenBlas, IsTheBuildThatWasAskedFor) {
  const char* asked = std::getenv("ND4J_OPENBLAS");
  if (asked == nullptr) GTEST_SKIP() << "ND4J_OPENBLAS is not set";
  EXPECT_STREQ((std::array{"serial", "pthread", "openmp"}.at(openblas_get_parallel())), asked);
}

TEST(OpenBlas, GivesRightBatchesOnManyThreads) {
  setOmpNumThreads(4);
  const NDArray a = whole_numbers({128, 16, 16}, 1);
  const NDArray b = whole_numbers({128, 16, 16}, 2);
  const NDArray expected = exact_product(a, b);
  const Calls seen = calls_of([&] {
    std::vector<std::jthread> threads(3);
    for (std::jthread& thread : threads)
      thread = std::jthread([&] { EXPECT_TRUE(a.mmul(b).equalsTo(expected, 0)); });
  });
  EXPECT_EQ(seen.routines.size(), 3 * 128);
  EXPECT_EQ(seen.most_threads, 1);
  if (openblas_get_parallel() == OPENBLAS_SEQUENTIAL) {
    EXPECT_EQ(seen.most_at_once, 1);
  }
}

TEST(OpenBlas, LeavesTheCallersThreadCountsAlone) {
  openblas_set_num_threads(3);
  if (openblas_get_parallel() == OPENBLAS_OPENMP) loaded<void(int)>("omp_set_num_threads")(7);
  const int before = blas_threads();
  for (const int threads : {1, 2}) {
    setOmpNumThreads(threads);
    const NDArray x = whole_numbers({160, 160}, 1);
    EXPECT_EQ(checked_product(x, x).most_threads, 1);
    EXPECT_EQ(blas_threads(), before);
  }
}

TEST(OpenBlas, NeverSeesAPitchThatItsKernelsOverflow) {
  constexpr Nd4jLong kSide = 20;
  constexpr Nd4jLong kPitch = 145'000'000;
  constexpr Nd4jLong kBytes = kSide * kPitch * sizeof(float);
  void* memory = mmap(nullptr, kBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) GTEST_SKIP() << "there is no address space for the result";
  const NDArray a = whole_numbers({kSide, kSide}, 1).transpose();
  const NDArray expected = exact_product(a, a);
  Longs a_info = a.getShapeInfoAsVector();
  const Floats layout({kSide, kSide}, {}, {kPitch, 1});
  std::vector<void*> inputs(2, a.buffer());
  std::vector<void*> input_shapes(2, a_info.data());
  void* result_shape = layout.info();
  const Calls seen = calls_of([&] {
    execCustomOp(nullptr, ops::OpRegistrator::getInstance().getOperation("matmul").getOpHash(),
                 inputs.data(), input_shapes.data(), 2, &memory, &result_shape, 1, nullptr, 0,
                 nullptr, 0, nullptr, 0, false);
  });
  EXPECT_EQ(seen.largest_pitch, kSide);
  for (Nd4jLong i = 0; i < kSide * kSide; ++i)
    ASSERT_EQ(static_cast<float*>(memory)[i / kSide * kPitch + i % kSide], expected.getDouble(i));
  munmap(memory, kBytes);
}

TEST(OpenBlas, TakesVectorsAsVectors) {
  EXPECT_THAT(routines_for({1, 70}, {70, 30}), ElementsAre("gemv"));
  EXPECT_THAT(routines_for({70}, {70, 30}), ElementsAre("gemv"));
  EXPECT_THAT(routines_for({30, 70}, {70}), ElementsAre("gemv"));
  EXPECT_THAT(routines_for({70}, {70}), ElementsAre("dot"));
  EXPECT_THAT(routines_for({2, 1, 70}, {2, 70, 30}), ElementsAre("gemv", "gemv"));

  setOmpNumThreads(3);
  const NDArray matrix = whole_numbers({500, 500}, 3);
  const NDArray column = matrix.transpose()[7];
  const std::vector<std::string> parts(openblas_get_parallel() == OPENBLAS_SEQUENTIAL ? 1 : 3,
                                       "gemv");
  for (const NDArray& other : {matrix, matrix.transpose()}) {
    EXPECT_EQ(checked_product(column, other).routines, parts);
    EXPECT_EQ(checked_product(other, column).routines, parts);
  }
}

TEST(OpenBlas, ScalesVectorsAsItDoesMatrices) {
  const auto product = [](const Longs& a, const Longs& b, double operand, double earlier,
                          const std::vector<double>& scales) {
    graph::Context context;
    context.setInputArray(0, NDArrayFactory::valueOf(a, operand));
    context.setInputArray(1, NDArrayFactory::valueOf(b, 1));
    context.setOutputArray(0, NDArrayFactory::valueOf({a[0], b[1]}, earlier));
    context.setTArguments(scales);
    ops::OpRegistrator::getInstance().getOperation("matmul").execute(context);
    return context.outputArray(0).asDoubleVector();
  };
  for (const auto& [a, b] : std::vector<std::pair<Longs, Longs>>{
           {{1, 5}, {5, 1}}, {{1, 5}, {5, 40}}, {{40, 5}, {5, 1}}}) {
    EXPECT_THAT(product(a, b, 1, 3, {2, -1}), Each(7));
    EXPECT_THAT(product(a, b, 1, NAN, {2, 0}), Each(10));
    EXPECT_THAT(product(a, b, NAN, 3, {0, 2}), Each(6));
  }
}

TEST(OpenBlas, GetsOneProductForASharedMatrix) {
  EXPECT_THAT(routines_for({64, 1, 20}, {20, 30}), ElementsAre("gemm"));
  EXPECT_THAT(routines_for({3, 4, 8, 20}, {1, 20, 30}), ElementsAre("gemm"));
  EXPECT_THAT(routines_for({30, 20}, {64, 20, 1}), ElementsAre("gemm"));
  EXPECT_THAT(routines_for({2, 4, 8, 20}, {2, 1, 20, 30}), ElementsAre("gemm", "gemm"));
  const NDArray some_rows =
      whole_numbers({2, 8, 20}, 1).subarray({NDIndex::all(), NDIndex::interval(0, 5)});
  EXPECT_THAT(checked_product(some_rows, whole_numbers({20, 30}, 2)).routines,
              ElementsAre("gemm", "gemm"));
}

}  // namespace
}  // namespace sd::test
