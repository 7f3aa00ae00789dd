#pragma once

class Counter {
 public:
  Counter();
  int plus(int amount) const;

 private:
  int start_;
};
