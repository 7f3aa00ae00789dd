#pragma once

#include <atomic>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#ifdef __clang__
#define BOUND [[clang::lifetimebound]]
#else
#define BOUND
#endif

inline std::atomic<int>& res_count() {
  static std::atomic<int> count;
  return count;
}
inline int live() { return res_count(); }

struct Res {
  explicit Res(int initial) : value(initial) { ++res_count(); }
  Res(const Res& other) : Res(other.value) {}
  Res& operator=(const Res&) = default;
  ~Res() {
    *static_cast<volatile int*>(&value) = -1;
    --res_count();
  }
  int value;
};

// What a destructor last read through its pointer.
inline int last_read = 0;

class Holder {
 public:
  Holder() = default;
  explicit Holder(Res* res) : res_(res) {}
  Holder(const Holder&) = default;
  Holder& operator=(const Holder&) = default;
  ~Holder() { last_read = res_ == nullptr ? 0 : res_->value; }
  static std::unique_ptr<Holder> of(Res* res) { return std::make_unique<Holder>(res); }
  void setRes(Res* res) { res_ = res; }
  void aim(Res& res) { res_ = &res; }
  int measure(Res* res) { return res->value; }
  void drop() { res_ = nullptr; }
  void swap(Holder& other) { std::swap(res_, other.res_); }
  Res* res() const { return res_; }
  int read() const { return res_->value; }

 private:
  Res* res_ = nullptr;
};

class Copier {
 public:
  explicit Copier(const Res& res) : copy_(res) {}

 private:
  Res copy_;
  Res* other_ = nullptr;
};

class Material {
 public:
  void setTexture(int slot, Res* res) { fixed_[slot] = res; }
  void setNamed(const std::string& name, Res* res) { named_[name] = res; }
  int fixed(int slot) const { return fixed_[slot]->value; }
  int named(const std::string& name) const { return named_.at(name)->value; }

 private:
  Res* fixed_[4] = {};
  std::map<std::string, Res*> named_;
};

class Subject {
 public:
  void watch(Res* res) { all_.push_back(res); }
  void add(Res* res) { all_.push_back(res); }
  void remove(Res* res) { std::erase(all_, res); }
  bool contains(Res* res) { return !all_.empty() && all_.back() == res; }
  int sum() const {
    int total = 0;
    for (const Res* res : all_) total += res->value;
    return total;
  }

 private:
  std::vector<Res*> all_;
};

// Its header shows nothing of what it holds.
class Hidden {
 public:
  void use(Res* res) { state_ = res; }
  void label(const char* text) { text_ = text; }
  int read() const { return static_cast<const Res*>(state_)->value; }
  std::string text() const { return static_cast<const char*>(text_); }

 private:
  const void* state_ = nullptr;
  const void* text_ = nullptr;
};

class Logger {
 public:
  static Logger* named(const char* name) {
    static Logger only;
    only.name_ = name;
    return &only;
  }
  void setName(const char* name) { name_ = name; }
  void setHost(std::string_view host) { host_ = host; }
  void remember(const std::string& text) { text_ = &text; }
  void weigh(const float* weights) { weights_ = weights; }
  size_t log(const char* line) { return std::strlen(line); }
  const char* name() const { return name_; }
  std::string all() const { return name_ + std::string(host_) + *text_; }
  float weight(int i) const { return weights_[i]; }

 private:
  const char* name_ = "";
  std::string_view host_;
  const std::string* text_ = nullptr;
  const float* weights_ = nullptr;
};
inline size_t length(const char* text) { return std::strlen(text); }

struct Shelf {
  std::vector<Holder> holders;
  std::vector<Res*> pointers;
  std::vector<std::string_view> words;
  std::string_view title;
  Res* first = nullptr;
};

class Owner {
 public:
  void take(std::unique_ptr<Holder> holder) { unique_ = std::move(holder); }
  void share(std::shared_ptr<Holder> holder) { shared_ = std::move(holder); }
  void absorb(Holder&& holder) { moved_ = holder; }
  std::unique_ptr<Holder> release() { return std::move(unique_); }
  Holder* peek() { return unique_.get(); }
  int read() const { return unique_->read() + shared_->read() + moved_.read(); }

 private:
  std::unique_ptr<Holder> unique_;
  std::shared_ptr<Holder> shared_;
  Holder moved_;
};

struct Ring {
  Res res{0};
  Ring* next = nullptr;
};

struct Summer {
  void add(const Res* res) { total += res->value; }
  int total = 0;
};

struct Ctx;
inline Ctx* ctx_new() { return reinterpret_cast<Ctx*>(new Material); }
inline void ctx_free(Ctx* ctx) { delete reinterpret_cast<Material*>(ctx); }
inline void ctx_bind(Ctx* ctx, int slot, Res* res) {
  reinterpret_cast<Material*>(ctx)->setTexture(slot, res);
}
inline void enlist(const char*) {}

class Db;
class Cursor {
 public:
  explicit Cursor(const std::vector<Res>* rows = nullptr) : rows_(rows) {}
  ~Cursor() {}
  int first() const { return rows_->front().value; }

 private:
  const std::vector<Res>* rows_;
};

class Transaction {
 public:
  explicit Transaction(Db* db) : db_(db) {}
  inline ~Transaction();

 private:
  Db* db_;
};

struct Totals {
  double sum;
};
struct Ticket {
  long number;
};
struct Row {
  const Res* res;
};

class Db {
 public:
  static int Open(const char*, Db** opened) {
    *opened = new Db;
    return 0;
  }
  std::unique_ptr<Cursor> cursor() const { return std::make_unique<Cursor>(&rows_); }
  Cursor byValue() const { return Cursor(&rows_); }
  Cursor detached() const { return Cursor(); }
  Cursor* newCursor() const { return new Cursor(&rows_); }
  void openCursor(Cursor** opened) const { *opened = newCursor(); }
  void fillIn(Cursor& cursor) const { cursor = byValue(); }
  void fillUnique(std::unique_ptr<Cursor>* cursor) const { *cursor = this->cursor(); }
  void find(Res** found) { *found = &rows_.front(); }
  Res* front() { return &rows_.front(); }
  Row row() const { return {&rows_.front()}; }
  std::unique_ptr<Transaction> begin() { return std::make_unique<Transaction>(this); }
  Totals sum() const { return {1}; }
  Ticket ticket() const { return {1}; }
  Ticket bound() const BOUND { return {2}; }
  static Ticket ticketFor(const Res& res BOUND) { return {res.value}; }

 private:
  std::vector<Res> rows_{Res(42)};
};
inline Transaction::~Transaction() { last_read = db_->front()->value; }

class State {
 public:
  State step() const { return *this; }
  void setRes(Res* res) { res_ = res; }

 private:
  Res own_{0};
  Res* res_ = nullptr;
  const char* label_ = "";
};

// Each can point into the other, as far as their members tell.
class Pong;
class Ping {
 public:
  inline Pong pong() const;

 private:
  Res own_{0};
  void* state_ = nullptr;
};
class Pong {
 public:
  Ping ping() const { return {}; }

 private:
  Res own_{0};
  void* state_ = nullptr;
};
inline Pong Ping::pong() const { return {}; }

struct Knot {
  Knot* next = nullptr;
  Holder* holder = nullptr;
};
