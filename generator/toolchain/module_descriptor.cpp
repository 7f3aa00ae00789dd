#include "generator/toolchain/module_descriptor.h"

// The layout is that of the Java Virtual Machine Specification, sections 4.1 and 4.7.25.
namespace infobind {
namespace {

constexpr size_t kJava17 = 61;
constexpr size_t kIsModule = 0x8000;
constexpr size_t kOpen = 0x20;
constexpr size_t kTransitive = 0x20;
constexpr size_t kMandated = 0x8000;
constexpr size_t kNone = 0;

enum class PoolTag : char { Text = 1, Class = 7, Module = 19, Package = 20 };

std::string u2(size_t value) { return {static_cast<char>(value >> 8), static_cast<char>(value)}; }

// Each addition returns its index, as two bytes.
class ConstantPool {
 public:
  std::string add_text(const std::string& text) {
    return add(PoolTag::Text, u2(text.size()) + text);
  }
  std::string add_name(PoolTag kind, const std::string& name) { return add(kind, add_text(name)); }
  std::string bytes() const { return u2(count_ + 1) + entries_; }

 private:
  std::string add(PoolTag kind, const std::string& contents) {
    entries_ += static_cast<char>(kind) + contents;
    return u2(++count_);
  }

  std::string entries_;
  size_t count_ = 0;
};

}  // namespace

std::string module_descriptor(const JavaModule& module) {
  ConstantPool pool;
  const std::string self = pool.add_name(PoolTag::Class, "module-info");
  const std::string attribute_name = pool.add_text("Module");
  std::string attribute = pool.add_name(PoolTag::Module, module.name) + u2(kOpen) + u2(kNone);

  std::set<std::string> required = module.required;
  required.insert("java.base");
  attribute += u2(required.size());
  for (const std::string& name : required) {
    attribute += pool.add_name(PoolTag::Module, name) +
                 u2(name == "java.base" ? kMandated : kTransitive) + u2(kNone);
  }
  attribute += u2(module.packages.size());
  for (const std::string& package : module.packages) {
    attribute += pool.add_name(PoolTag::Package, package) + u2(kNone) + u2(kNone);
  }
  const std::string opens_uses_provides = u2(kNone) + u2(kNone) + u2(kNone);
  attribute += opens_uses_provides;

  const std::string super_interfaces_fields_methods = u2(kNone) + u2(kNone) + u2(kNone) + u2(kNone);
  return "\xCA\xFE\xBA\xBE" + u2(kNone) + u2(kJava17) + pool.bytes() + u2(kIsModule) + self +
         super_interfaces_fields_methods + u2(1) + attribute_name + u2(attribute.size() >> 16) +
         u2(attribute.size()) + attribute;
}

}  // namespace infobind
