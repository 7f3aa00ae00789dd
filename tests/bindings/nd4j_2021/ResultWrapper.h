// This header is not bound, but a rule gives its class a base.
#pragma once

namespace sd {
namespace graph {
struct ResultWrapper {
  explicit ResultWrapper(long long size) : size_(size) {}
  long long size() { return size_; }

 private:
  long long size_;
};
}  // namespace graph
}  // namespace sd
