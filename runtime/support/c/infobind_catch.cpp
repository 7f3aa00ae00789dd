// Internal: turns a C++ exception into an infobind_error. Valid as C++11. It is a file of its own
// so that the standard headers cannot clash with the bound ones.
#include <cxxabi.h>

#include <cstdlib>
#include <cstring>
#include <exception>
#include <string>
#include <typeinfo>

#include "infobind_glue.h"

namespace {

std::string current_message() {
  try {
    throw;
  } catch (const std::exception& exception) {
    return exception.what();
  } catch (const char* text) {
    return text == nullptr ? "" : text;
  } catch (const std::string& text) {
    return text;
  } catch (...) {
    const std::type_info* type = abi::__cxa_current_exception_type();
    char* name =
        type == nullptr ? nullptr : abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const std::string readable = name == nullptr ? "unknown" : name;
    std::free(name);
    return "C++ exception of type " + readable;
  }
}

}  // namespace

void infobind_report_exception(infobind_error* ib_error) {
  ib_error->ib_failed = 1;
  try {
    ib_error->ib_message = strdup(current_message().c_str());
  } catch (const std::bad_alloc&) {
    ib_error->ib_message = nullptr;
  }
}
