// Internal: turns a C++ exception into an infobind_error. Valid as C++11. It is a file of its own
// so that the standard headers cannot clash with the bound ones.
#include <cxxabi.h>

#include <cstdlib>
#include <cstring>
#include <exception>
#include <stdexcept>
#include <string>
#include <typeinfo>

#include "infobind_objects.h"

namespace infobind {

// These two have names that every binding shares, since one may catch what another threw.
struct glue_failure : std::logic_error {
  glue_failure(int failure_kind, const std::string& message)
      : std::logic_error(message), kind(failure_kind) {}

  int kind;
};

// Carries what a Java override threw.
struct java_exception : std::exception {
  explicit java_exception(infobind_peer* java) : thrown(java) {}
  java_exception(const java_exception& other) noexcept : thrown(other.thrown) {
    thrown->ib_retain(thrown);
  }
  java_exception& operator=(const java_exception&) = delete;
  ~java_exception() override { thrown->ib_release(thrown); }

  const char* what() const noexcept override { return thrown->ib_bytes; }

  infobind_peer* thrown;
};

void fail(int kind, const char* message) { throw glue_failure(kind, message); }

void fail_index(unsigned long long index, unsigned long long size) {
  throw glue_failure(INFOBIND_BAD_INDEX, "index " + std::to_string(static_cast<long long>(index)) +
                                             " is outside a container of size " +
                                             std::to_string(size));
}

void unwind(infobind_peer* thrown) { throw java_exception(thrown); }

void discard(infobind_error* error) {
  std::free(error->ib_message);
  if (error->ib_thrown != nullptr) error->ib_thrown->ib_release(error->ib_thrown);
}

void reword(infobind_error* error, const char* message) {
  std::free(error->ib_message);
  error->ib_message = message == nullptr ? nullptr : strdup(message);
}

}  // namespace infobind

namespace {

std::string current_number() { return ""; }

template <typename Number, typename... Others>
std::string current_number(Number, Others... others) {
  try {
    throw;
  } catch (const Number& number) {
    return ": " + std::to_string(number);
  } catch (...) {
    return current_number(others...);
  }
}

std::string current_message(infobind_error* error) {
  try {
    throw;
  } catch (const infobind::java_exception& exception) {
    error->ib_thrown = exception.thrown;
    error->ib_thrown->ib_retain(error->ib_thrown);
    return "";
  } catch (const infobind::glue_failure& failure) {
    error->ib_kind = failure.kind;
    return failure.what();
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
    return "C++ exception of type " + readable + current_number(0, 0U, 0L, 0UL, 0LL, 0ULL, 0.0);
  }
}

}  // namespace

void infobind_report_exception(infobind_error* ib_error) {
  infobind_report_classified(ib_error, nullptr);
}

void infobind_report_classified(infobind_error* ib_error, void (*ib_classify)(infobind_error*)) {
  infobind_error caught = {1, 0, nullptr, nullptr, nullptr};
  try {
    caught.ib_message = strdup(current_message(&caught).c_str());
  } catch (const std::bad_alloc&) {
    caught.ib_message = nullptr;
  }
  const bool is_foreign = caught.ib_thrown == nullptr && caught.ib_kind == 0;
  if (ib_classify != nullptr && is_foreign) ib_classify(&caught);
  if (ib_error->ib_deliver != nullptr) {
    ib_error->ib_deliver(&caught);
  } else {
    *ib_error = caught;
  }
}
