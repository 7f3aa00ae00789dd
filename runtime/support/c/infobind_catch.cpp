// Internal: turns a C++ exception into an infobind_error. Valid as C++11. It is a file of its own
// so that the standard headers cannot clash with the bound ones.
#include <cxxabi.h>

#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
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
  if (error->ib_exception != nullptr)
    error->ib_exception->ib_release(error->ib_exception, 0, 0, error);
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

#ifdef __GLIBCXX__
typedef infobind::holder<std::exception_ptr> exception_box;

// Glue cannot catch each class in turn, since a library need not define its type_info.
template <class Test>
const std::type_info* find_class(const std::type_info* type, const Test& is_wanted) {
  if (is_wanted(type)) return type;
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(type))
    return find_class(single->__base_type, is_wanted);
  const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(type);
  if (several == nullptr) return nullptr;
  const abi::__base_class_type_info* bases = several->__base_info;
  for (unsigned i = 0; i < several->__base_count; ++i) {
    if (const std::type_info* found = find_class(bases[i].__base_type, is_wanted)) return found;
  }
  return nullptr;
}

// A thrown pointer stands for what it points to.
const std::type_info* class_of(const std::exception_ptr& exception) {
  const std::type_info* type = exception.__cxa_exception_type();
  const auto* pointer = dynamic_cast<const abi::__pointer_type_info*>(type);
  return pointer != nullptr ? pointer->__pointee : type;
}

void* find_part(void* box, long long name, long long, infobind_error*) {
  const std::exception_ptr& exception = static_cast<exception_box*>(box)->value;
  const std::type_info* type = class_of(exception);
  // All that an exception_ptr holds is the address of what was thrown.
  void* object = *reinterpret_cast<void* const*>(&exception);
  if (type != exception.__cxa_exception_type()) object = *static_cast<void**>(object);
  const std::type_info* wanted = find_class(type, [name](const std::type_info* one) {
    return std::strcmp(one->name(), reinterpret_cast<const char*>(name)) == 0;
  });
  return wanted != nullptr && wanted->__do_catch(type, &object, 1) ? object : nullptr;
}

bool is_known_to_java(const std::type_info* type) {
  for (const char* name = infobind_class_names; *name != '\0'; name += std::strlen(name) + 1) {
    if (std::strcmp(type->name(), name) == 0) return true;
  }
  return false;
}

infobind_box* box_current_exception() {
  const std::exception_ptr exception = std::current_exception();
  if (!exception || find_class(class_of(exception), is_known_to_java) == nullptr) return nullptr;
  auto* box = new (std::nothrow) exception_box(exception);
  if (box != nullptr) box->ib_data = reinterpret_cast<void*>(&find_part);
  return box;
}
#else
infobind_box* box_current_exception() { return nullptr; }
#endif

}  // namespace

void infobind_report_exception(infobind_error* ib_error) {
  infobind_report_classified(ib_error, nullptr);
}

void infobind_report_classified(infobind_error* ib_error, void (*ib_classify)(infobind_error*)) {
  infobind_error caught = {1, 0, nullptr, nullptr, nullptr, nullptr};
  try {
    caught.ib_message = strdup(current_message(&caught).c_str());
  } catch (const std::bad_alloc&) {
    caught.ib_message = nullptr;
  }
  const bool is_foreign = caught.ib_thrown == nullptr && caught.ib_kind == 0;
  if (is_foreign) caught.ib_exception = box_current_exception();
  if (ib_classify != nullptr && is_foreign) ib_classify(&caught);
  if (ib_error->ib_deliver != nullptr) {
    ib_error->ib_deliver(&caught);
  } else {
    *ib_error = caught;
  }
}
