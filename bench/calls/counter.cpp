#include "counter.h"

Counter::Counter() : start_(1) {}
int Counter::plus(int amount) const { return start_ + amount; }

Stepper::~Stepper() = default;
int apply_stepper(Stepper* stepper, int value) { return stepper->step(value); }

// JNA and FFM cannot call C++, so their users write functions like these.
extern "C" {
Counter* counter_new() { return new Counter(); }
void counter_delete(Counter* counter) { delete counter; }
int counter_plus(const Counter* counter, int amount) { return counter->plus(amount); }
}
