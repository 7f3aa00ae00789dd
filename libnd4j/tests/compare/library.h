#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

#include "NativeOps.h"

namespace sd::compare {

/// A back end, loaded so that its names stay apart from another's.
class Library {
 public:
  explicit Library(const char* path) : handle_(dlopen(path, RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw std::runtime_error(dlerror());
  }

  void* find(const char* name) const {
    void* address = dlsym(handle_, name);
    if (address == nullptr) throw std::runtime_error(std::string("no function is named ") + name);
    return address;
  }

 private:
  void* handle_;
};

}  // namespace sd::compare

/// A library's function of NativeOps.h, with its declared type.
#define ND4J_FUNCTION(library, name) reinterpret_cast<decltype(&::name)>((library).find(#name))
