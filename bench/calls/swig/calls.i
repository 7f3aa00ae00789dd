%module(directors="1") Calls
%{
#include "calls.h"
#include "counter.h"
%}
%include "arrays_java.i"
%include "carrays.i"
%array_functions(int, ints);
%array_functions(float, floats);
%apply float[] { const float* values };
%include "calls.h"
%include "counter.h"

// SWIG's way to call back into Java is a virtual method.
%feature("director") Stepper;
%inline %{
struct Stepper {
  virtual ~Stepper() {}
  virtual int step(int value) = 0;
};
int apply_stepper(Stepper* stepper, int value) { return stepper->step(value); }
%}
