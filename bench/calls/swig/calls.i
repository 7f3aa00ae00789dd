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
%feature("director") Stepper;
%include "calls.h"
%include "counter.h"
