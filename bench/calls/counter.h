#pragma once

class Counter {
 public:
  Counter();
  int plus(int amount) const;

 private:
  int start_;
};

class Stepper {
 public:
  virtual ~Stepper();
  virtual int step(int value) = 0;
};

int apply_stepper(Stepper* stepper, int value);
