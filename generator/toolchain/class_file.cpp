#include "generator/toolchain/class_file.h"

#include <vector>

// The layout is that of the Java Virtual Machine Specification, chapter 4.
namespace infobind {
namespace {

constexpr size_t kPrivateFlag = 0x2;
constexpr size_t kAbstractFlag = 0x400;
constexpr size_t kEnumFlag = 0x4000;

class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return taken;
  }

  size_t number(size_t width = 2) {
    size_t value = 0;
    for (const char byte : take(width)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
  }

 private:
  std::string_view rest_;
};

class ClassFileReader {
 public:
  explicit ClassFileReader(std::string_view bytes) : in_(bytes) {}

  ClassApi read() {
    constexpr size_t kMagicAndVersion = 8;
    in_.take(kMagicAndVersion);
    read_pool();
    const size_t flags = in_.number();
    api_.is_abstract_or_enum = (flags & (kAbstractFlag | kEnumFlag)) != 0;
    self_ = in_.number();
    api_.head = std::to_string(flags) + " " + constant(in_.number());
    api_.head += constants(in_);
    read_members();  // The fields,
    read_members();  // and the methods.
    api_.head += read_attributes();
    return api_;
  }

 private:
  enum Tag {
    Text = 1,
    Long = 5,
    Double = 6,
    Class = 7,
    String = 8,
    MethodHandle = 15,
    MethodType = 16
  };

  struct Constant {
    size_t tag = 0;
    std::string_view bytes;
  };

  size_t width_of(size_t tag) {
    if (tag == Text) return in_.number();
    if (tag == Long || tag == Double) return 8;
    if (tag == MethodHandle) return 3;
    return tag == Class || tag == String || tag == MethodType ? 2 : 4;
  }

  void read_pool() {
    pool_.resize(in_.number());
    for (size_t i = 1; i < pool_.size(); ++i) {
      const size_t tag = in_.number(1);
      pool_[i] = {tag, in_.take(width_of(tag))};
      if (tag == Long || tag == Double) ++i;
    }
  }

  std::string constant(size_t index) const {
    const auto& [tag, bytes] = pool_.at(index);
    return tag == Class || tag == String ? constant(Bytes(bytes).number()) : std::string(bytes);
  }

  std::string constants(Bytes& list) const {
    std::string text;
    for (size_t count = list.number(); count > 0; --count) text += " " + constant(list.number());
    return text;
  }

  void read_members() {
    for (size_t count = in_.number(); count > 0; --count) {
      const size_t flags = in_.number();
      const std::string name = constant(in_.number());
      std::string facts = std::to_string(flags) + " " + constant(in_.number());
      facts += read_attributes();
      if ((flags & kPrivateFlag) == 0) api_.members[name].insert(facts);
    }
  }

  // A nested class has its real modifiers here.
  std::string own_modifiers(Bytes inner_classes) const {
    for (size_t count = inner_classes.number(); count > 0; --count) {
      const size_t inner = inner_classes.number();
      inner_classes.take(4);
      const size_t flags = inner_classes.number();
      if (inner == self_) return " " + std::to_string(flags);
    }
    return "";
  }

  // Returns those that other Java can see.
  std::string read_attributes() {
    std::string facts;
    for (size_t count = in_.number(); count > 0; --count) {
      const std::string name = constant(in_.number());
      Bytes body(in_.take(in_.number(4)));
      if (name == "SourceFile") api_.source_file = constant(body.number());
      if (name == "Signature" || name == "ConstantValue") facts += " " + constant(body.number());
      if (name == "Exceptions" || name == "PermittedSubclasses") facts += constants(body);
      if (name == "InnerClasses") facts += own_modifiers(body);
    }
    return facts;
  }

  Bytes in_;
  std::vector<Constant> pool_;
  size_t self_ = 0;
  ClassApi api_;
};

}  // namespace

ClassApi read_class_api(std::string_view bytes) { return ClassFileReader(bytes).read(); }

}  // namespace infobind
