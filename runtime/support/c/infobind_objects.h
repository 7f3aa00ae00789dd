// Internal: how glue frees C++ objects and hands results over. Like the other C++ support headers
// it is valid as C++11, and includes no standard header, whose names might clash with bound ones.
#ifndef INFOBIND_OBJECTS_H
#define INFOBIND_OBJECTS_H

#include "infobind_abi.h"

#pragma GCC visibility push(hidden)
namespace infobind {

// These are in infobind_catch.cpp.
[[noreturn]] void fail(int kind, const char* message);
[[noreturn]] void fail_index(unsigned long long index, unsigned long long size);
[[noreturn]] void unwind(infobind_peer* thrown);
void discard(infobind_error* error);
void reword(infobind_error* error, const char* message);
// This is in infobind_print.cpp.
infobind_box* box_printed(void (*print)(void* stream, void* object), void* object);

template <class T>
struct bare {
  typedef T type;
};
template <class T>
struct bare<const T> : bare<T> {};
template <class T>
struct bare<T&> : bare<T> {};
template <class T>
struct bare<T&&> : bare<T> {};

template <class T>
T&& moved(T& value) {
  return static_cast<T&&>(value);
}

template <class T>
void* address_of(T& value) {
  return (void*)__builtin_addressof(value);
}

template <class T>
void* destroy(void* object, long long mode, long long, infobind_error* error) {
  try {
    if (mode != INFOBIND_DISOWN) delete static_cast<T*>(object);
  } catch (...) {
    infobind_report_exception(error);
  }
  return nullptr;
}

template <class T>
void* destroy_array(void* objects, long long, long long, infobind_error* error) {
  try {
    delete[] static_cast<T*>(objects);
  } catch (...) {
    infobind_report_exception(error);
  }
  return nullptr;
}

template <class T>
struct holder : infobind_box {
  explicit holder(T from) : infobind_box{nullptr, 0, &destroy<holder>}, value(moved(from)) {}
  T value;
};

template <class T>
infobind_box* finish(holder<T>* box, const void* data, long long size) {
  box->ib_data = const_cast<void*>(data);
  box->ib_size = size;
  return box;
}

// The elements and a zero, which ends a string for C.
template <class Element>
struct element_copy : infobind_box {
  explicit element_copy(long long size)
      : infobind_box{new Element[size + 1], size, &destroy<element_copy>} {}
  element_copy(const element_copy&) = delete;
  ~element_copy() { delete[] static_cast<Element*>(ib_data); }
};

template <class Element, class Iterator>
infobind_box* box_range(Iterator from, long long size) {
  infobind_box* box = new element_copy<Element>(size);
  Element* to = static_cast<Element*>(box->ib_data);
  for (long long i = 0; i < size; ++i, ++from) to[i] = *from;
  to[size] = Element();
  return box;
}

// Each of these three says how one kind of value is boxed, and how it is made from elements.
struct text {
  template <class Text>
  static infobind_box* box(const Text& value) {
    return box_range<typename bare<decltype(*value.data())>::type>(value.data(), value.size());
  }
  template <class Text, class Element>
  static Text make(Element* data, long long size) {
    return Text(static_cast<const Element*>(data), size);
  }
};

// For a string of code points, or on Windows of UTF-16, that Java has as UTF-16.
struct utf16 {
  template <class Text>
  static infobind_box* box(const Text& value) {
    long long size = value.size();
    for (const auto point : value) size += static_cast<unsigned long>(point) > 0xffff;
    infobind_box* box = new element_copy<char16_t>(size);
    char16_t* to = static_cast<char16_t*>(box->ib_data);
    for (const auto unit : value) {
      const unsigned long point = static_cast<unsigned long>(unit);
      if (point > 0xffff) *to++ = static_cast<char16_t>(0xd7c0 + (point >> 10));
      *to++ = static_cast<char16_t>(point > 0xffff ? 0xdc00 + (point & 0x3ff) : point);
    }
    *to = 0;
    return box;
  }
  template <class Text>
  static Text make(char16_t* data, long long size) {
    typedef typename Text::value_type Unit;
    Text value;
    for (long long i = 0; i < size; ++i) {
      unsigned long point = data[i];
      if (sizeof(Unit) > 2 && i + 1 < size && point >> 10 == 0x36 && data[i + 1] >> 10 == 0x37)
        point = ((point - 0xd7c0) << 10) + (data[++i] & 0x3ff);
      value.push_back(static_cast<Unit>(point));
    }
    return value;
  }
};

struct elements {
  template <class Vector, class Element>
  static Vector make(Element* data, long long size) {
    return Vector(data, data + size);
  }
};

struct numbers : elements {
  template <class Vector>
  static infobind_box* box(const Vector& value) {
    return box_range<typename Vector::value_type>(value.begin(), value.size());
  }
};

struct objects : elements {
  template <class Vector>
  static infobind_box* box(Vector&& value) {
    auto* box = new holder<typename bare<Vector>::type>(static_cast<Vector&&>(value));
    return finish(box, box->value.data(), box->value.size());
  }
};

template <class Kind, class Value>
infobind_box* box_unless_null(Value* value) {
  return value == nullptr ? nullptr : Kind::box(*value);
}

template <class Optional, class T>
Optional optional_of(const T* value) {
  return value == nullptr ? Optional() : Optional(*value);
}

template <class T, class Optional>
T* copy_unless_empty(const Optional& value) {
  return value.has_value() ? new T(*value) : nullptr;
}

template <class Weak>
void* destroy_weak(void* box, long long mode, long long, infobind_error* error) {
  if (mode != INFOBIND_IS_EXPIRED) return destroy<holder<Weak>>(box, 0, 0, error);
  return static_cast<holder<Weak>*>(box)->value.expired() ? box : nullptr;
}

template <class Shared, class Weak = typename Shared::weak_type>
infobind_box* box_weak(const Shared& value, int) {
  infobind_box* box = new holder<Weak>(Weak(value));
  box->ib_release = &destroy_weak<Weak>;
  return box;
}

template <class Shared>
infobind_box* box_weak(const Shared&, long) {
  return nullptr;
}

template <class Shared>
void* destroy_shared(void* box, long long mode, long long, infobind_error* error) {
  if (mode != INFOBIND_WEAKEN) return destroy<holder<Shared>>(box, mode, 0, error);
  try {
    return box_weak(static_cast<holder<Shared>*>(box)->value, 0);
  } catch (...) {
    return nullptr;
  }
}

// Java keeps every shared pointer as one to void, so that any cast of the object can share it.
template <template <class> class Shared, class T>
infobind_box* box_shared(const Shared<T>& value) {
  if (!value) return nullptr;
  auto* box = new holder<Shared<const void>>(value);
  box->ib_release = &destroy_shared<Shared<const void>>;
  return finish(box, value.get(), 1);
}

template <class Shared>
infobind_box* box_shared(const Shared* value) {
  return value == nullptr ? nullptr : box_shared(*value);
}

// For a class that is derived from the shared pointer `Base`.
template <class Base>
infobind_box* box_shared_base(const Base& value) {
  return box_shared(value);
}

template <class Base>
infobind_box* box_shared_base(const Base* value) {
  return box_shared(value);
}

// What a unique pointer that stays with C++ points to.
template <class Unique>
const void* held(const Unique& value) {
  return value.get();
}

template <class Unique>
const void* held_unless_null(const Unique* value) {
  return value == nullptr ? nullptr : held(*value);
}

template <class Unique>
void* destroy_unique(void* box, long long mode, long long, infobind_error* error) {
  if (mode == INFOBIND_DISOWN) (void)static_cast<holder<Unique>*>(box)->value.release();
  return destroy<holder<Unique>>(box, 0, 0, error);
}

template <class Unique>
infobind_box* box_unique(Unique value) {
  if (!value) return nullptr;
  auto* box = new holder<Unique>(moved(value));
  box->ib_release = &destroy_unique<Unique>;
  return finish(box, box->value.get(), 1);
}

// Runs the deleter that Java had. Without one, the memory came from malloc.
struct adopted {
  infobind_hook deleter;

  void operator()(void* object) const {
    if (deleter == nullptr) return __builtin_free(object);
    infobind_error error = {0, 0, nullptr, nullptr, nullptr, nullptr};
    deleter(object, 0, 0, &error);
    discard(&error);
  }
};

// Puts an object that Java alone owned under a shared pointer.
template <template <class> class Shared>
void* share(void* object, long long deleter, long long, infobind_error* error) {
  try {
    return box_shared(Shared<void>(object, adopted{reinterpret_cast<infobind_hook>(deleter)}));
  } catch (...) {
    infobind_report_exception(error);
    return nullptr;
  }
}

template <template <class> class Shared, class T>
infobind_hook sharer_for(const Shared<T>*) {
  return &share<Shared>;
}

// Gives an exception the kind of its rule, and its own text if it has any.
template <class Exception>
auto classify(infobind_error* error, int kind, const Exception& exception, int)
    -> decltype(reword(error, exception.what())) {
  error->ib_kind = kind;
  reword(error, exception.what());
}

template <class Exception>
void classify(infobind_error* error, int kind, const Exception&, long) {
  error->ib_kind = kind;
}

}  // namespace infobind
#pragma GCC visibility pop

#endif
