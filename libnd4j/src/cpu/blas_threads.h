// Products are split over the library's own threads, so OpenBLAS must keep to the one that calls
// it: two pools would each spin on the cores that the other needs next. Which of its three builds
// is installed shows only at run time.
#pragma once

namespace sd::internal::cpu {

/// How many threads may be inside OpenBLAS at once.
int max_blas_callers();

/// Held around a whole product.
class BlasTurn {
 public:
  /// Waits until `callers` more threads may call OpenBLAS.
  explicit BlasTurn(int callers);
  BlasTurn(const BlasTurn&) = delete;
  BlasTurn& operator=(const BlasTurn&) = delete;
  ~BlasTurn();

 private:
  int callers_;
};

/// Held by each thread around its own calls.
class BlasCaller {
 public:
  BlasCaller();
  BlasCaller(const BlasCaller&) = delete;
  BlasCaller& operator=(const BlasCaller&) = delete;
  ~BlasCaller();

 private:
  int openmp_threads_ = 1;
};

}  // namespace sd::internal::cpu
