// Internal: strings, vectors and smart pointers made from an infobind_span. Each of these objects
// lives until the call's full expression ends, and then tells Java what the callee did.
#ifndef INFOBIND_ARGUMENTS_H
#define INFOBIND_ARGUMENTS_H

#include "infobind_objects.h"

#pragma GCC visibility push(hidden)
namespace infobind {

template <class Value>
auto contents_of(const Value& value, int) -> decltype(static_cast<const void*>(value.data())) {
  return value.data();
}

template <class Value>
const void* contents_of(const Value&, long) {
  return nullptr;
}

template <class Kind, class Value, class Element>
class input {
 public:
  explicit input(void* span)
      : span_(static_cast<infobind_span*>(span)),
        local_(Kind::template make<Value>(elements(), count())) {}
  input(const input&) = delete;

  Value* pointer() {
    if (span_ == nullptr) return nullptr;
    return is_whole() ? static_cast<Value*>(span_->ib_data) : __builtin_addressof(local_);
  }

  Value take() { return is_whole() ? Value(*pointer()) : Value(moved(local_)); }

  // For a callee that may hold on to the address. Java frees it, and learns where it and its
  // contents lie.
  Value* lasting() {
    if (span_ == nullptr || is_whole()) return pointer();
    auto* box = new holder<Value>(moved(local_));
    span_->ib_result = finish(box, contents_of(box->value, 0), count() * sizeof(Element));
    span_->ib_owner = __builtin_addressof(box->value);
    return __builtin_addressof(box->value);
  }

 protected:
  bool is_whole() const { return span_ != nullptr && span_->ib_size == INFOBIND_SPAN_WHOLE; }
  long long count() const { return span_ == nullptr || is_whole() ? 0 : span_->ib_size; }
  // Never null, which a string would refuse.
  Element* elements() { return static_cast<Element*>(count() == 0 ? (void*)this : span_->ib_data); }

  infobind_span* span_;
  Value local_;
};

template <class Kind, class Value, class Element>
class output : public input<Kind, Value, Element> {
 public:
  explicit output(void* span) : input<Kind, Value, Element>(span) {}

  ~output() {
    if (this->span_ == nullptr || this->is_whole()) return;
    try {
      this->span_->ib_result = Kind::box(moved(this->local_));
    } catch (...) {
      this->span_->ib_size = INFOBIND_SPAN_FAILED;
    }
  }
};

template <template <class> class Shared, class T>
void share_into(Shared<T>& pointer, const infobind_span& span) {
  typedef Shared<const void> Owner;
  const auto* box =
      static_cast<const holder<Owner>*>(static_cast<const infobind_box*>(span.ib_owner));
  pointer = Shared<T>(box == nullptr ? Owner() : box->value,
                      static_cast<decltype(pointer.get())>(span.ib_data));
}

template <class Shared, bool kIsWritten, class Base = Shared>
class shared {
 public:
  explicit shared(void* span) : span_(static_cast<infobind_span*>(span)) {
    if (span_ != nullptr && span_->ib_data != nullptr) share_into(base(), *span_);
  }
  shared(const shared&) = delete;

  ~shared() {
    if (!kIsWritten || span_ == nullptr || base().get() == span_->ib_data) return;
    try {
      span_->ib_result = box_shared(base());
      span_->ib_size = INFOBIND_SPAN_REPLACED;
    } catch (...) {
      span_->ib_size = INFOBIND_SPAN_FAILED;
    }
  }

  Shared& value() { return local_; }
  Shared* pointer() { return span_ == nullptr ? nullptr : __builtin_addressof(local_); }

 private:
  Base& base() { return local_; }

  infobind_span* span_;
  Shared local_;
};

// Java still owns an object that the callee leaves in place.
template <class Unique>
class unique {
 public:
  explicit unique(void* span)
      : span_(static_cast<infobind_span*>(span)),
        local_(static_cast<decltype(local_.get())>(span_ == nullptr ? nullptr : span_->ib_data)) {}
  unique(const unique&) = delete;

  ~unique() {
    if (span_ == nullptr) return;
    if (local_.get() == span_->ib_data) {
      (void)local_.release();
      return;
    }
    span_->ib_size = INFOBIND_SPAN_REPLACED;
    try {
      span_->ib_result = box_unique(moved(local_));
    } catch (...) {
      span_->ib_result = nullptr;
    }
  }

  Unique& value() { return local_; }
  Unique* pointer() { return span_ == nullptr ? nullptr : __builtin_addressof(local_); }

 private:
  infobind_span* span_;
  Unique local_;
};

}  // namespace infobind
#pragma GCC visibility pop

#endif
