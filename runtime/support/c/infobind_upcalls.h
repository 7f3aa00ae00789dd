// Internal: calls from C++ to the Java override of a virtual method, or to a Java lambda.
#ifndef INFOBIND_UPCALLS_H
#define INFOBIND_UPCALLS_H

#include "infobind_objects.h"

namespace infobind {
struct place {
  void* address;
};
}  // namespace infobind

inline void* operator new(__SIZE_TYPE__, infobind::place where) { return where.address; }
inline void operator delete(void*, infobind::place) noexcept {}

#pragma GCC visibility push(hidden)
namespace infobind {

// Every value crosses in a slot of 64 bits, and a float as a double.
inline long long to_slot(double value) {
  long long slot = 0;
  __builtin_memcpy(&slot, &value, sizeof slot);
  return slot;
}

inline double real_in(long long slot) {
  double value = 0;
  __builtin_memcpy(&value, &slot, sizeof value);
  return value;
}

// Holds what Java returned. Where it failed and nothing may be thrown, take() gives a zero.
template <class T>
class result {
 public:
  result() {}
  result(const result&) = delete;
  ~result() {
    if (is_set_) value_.~Stored();
  }

  template <class From>
  void set(From&& from) {
    ::new (place{address_of(value_)}) Stored(static_cast<From&&>(from));
    is_set_ = true;
  }

  T take() { return is_set_ ? T(moved(value_)) : zero<Stored>(0); }

 private:
  typedef typename bare<T>::type Stored;

  template <class U>
  static auto zero(int) -> decltype(U()) {
    return U();
  }
  template <class U>
  static U zero(long) {
    fail(INFOBIND_UNSUPPORTED, "a Java override failed, and its result has no default");
  }

  union {
    Stored value_;
  };
  bool is_set_ = false;
};

template <class T>
class result<T&> {
 public:
  void set(T& from) { value_ = __builtin_addressof(from); }
  T& take() { return value_ != nullptr ? *value_ : zero<T>(0); }

 private:
  template <class U>
  static auto zero(int) -> decltype(U(), *static_cast<U*>(nullptr)) {
    static typename bare<U>::type value{};
    return value;
  }
  template <class U>
  static U& zero(long) {
    fail(INFOBIND_UNSUPPORTED, "a Java override failed, and its result has no default");
  }

  T* value_ = nullptr;
};

// Gives a number that Java returned an address, for a method that returns a reference.
template <class T>
T& remembered(T value) {
  static thread_local T latest;
  return latest = value;
}

// Keeps a Java object alive for as long as any copy exists.
class peer {
 public:
  explicit peer(void* java) : java_(static_cast<infobind_peer*>(java)) {}
  peer(const peer& other) : java_(other.java_) {
    if (java_ != nullptr) java_->ib_retain(java_);
  }
  peer& operator=(const peer&) = delete;
  ~peer() {
    if (java_ != nullptr) java_->ib_release(java_);
  }

  bool overrides(int method) const { return java_ != nullptr && java_->ib_bytes[method] != 0; }

  // The arguments start at frame[2]. While Java still holds its values, it calls accept(0, slot)
  // with the result, and accept(n, slot) with the new contents of argument n - 1. A number may be
  // left in frame[1] instead, with a zero before it.
  template <class Accept>
  void call(int method, long long* frame, bool may_unwind, const Accept& accept) const {
    frame[0] = reinterpret_cast<long long>(&deliver<Accept>);
    frame[1] = reinterpret_cast<long long>(&accept);
    // The override may destroy the object that this belongs to, so no member is used after it.
    infobind_peer* thrown = java_->ib_call(java_, method, frame, may_unwind);
    if (thrown != nullptr) unwind(thrown);
    if (frame[0] == 0) accept(0, frame[1]);
  }

 private:
  template <class Accept>
  static void* deliver(void* accept, long long index, long long slot, infobind_error* error) {
    try {
      (*static_cast<const Accept*>(accept))(index, slot);
    } catch (...) {
      infobind_report_exception(error);
    }
    return nullptr;
  }

  infobind_peer* java_;
};

template <class Subclass>
Subclass& as_peer(void* object, bool is_peer) {
  if (!is_peer) fail(INFOBIND_UNSUPPORTED, "a protected method needs an object that Java made");
  return *static_cast<Subclass*>(object);
}

}  // namespace infobind
#pragma GCC visibility pop

#endif
