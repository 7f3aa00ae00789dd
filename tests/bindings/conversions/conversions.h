#pragma once

#include <cstring>
#include <memory>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace img {

struct Image {
  int rows = 3;
  int padding[15] = {};
};
struct Tile : Image {};
struct Text {
  int length = 11;
};
struct Sum {
  int total;
  operator Image() const { return Image{total}; }
};
inline Sum sum(const Image& a, const Image& b) { return {a.rows + b.rows}; }
inline int rows_of(const Image& image) { return image.rows; }

template <class T>
struct Point_ {
  Point_(T across, T down) : x(across), y(down) {}
  template <class U>
  operator Point_<U>() const {
    return {static_cast<U>(x), static_cast<U>(y)};
  }
  T x, y;
};
template <class T>
std::ostream& operator<<(std::ostream& stream, const Point_<T>& point) {
  return stream << '[' << point.x << ", " << point.y << ']';
}
typedef Point_<int> Point2i;
typedef Point2i Point;
typedef Point_<float> Point2f;
inline Point origin() { return {1, 2}; }
inline Point_<int> corner() { return {3, 4}; }
inline float across(Point2f point) { return point.x; }
inline std::vector<Point> path() { return {{5, 6}, {7, 8}}; }
struct Box {
  Point top{9, 10};
};

// A view of whatever it is made from, as a library takes its arguments.
class Input {
 public:
  Input(const Image& image) : size_(&image.rows) { ++live; }
  Input(const Text& text) : size_(&text.length) { ++live; }
  template <class T>
  Input(const std::vector<T>& list) : count_(static_cast<int>(list.size())) {
    ++live;
  }
  Input(const Input& other) : size_(other.size_), count_(other.count_) { ++live; }
  ~Input() { --live; }
  int size() const { return size_ != nullptr ? *size_ : count_; }
  static inline int live = 0;

 private:
  const int* size_ = nullptr;
  int count_ = 0;
};
class Output {
 public:
  Output(Image& image) : image(&image) {}
  template <class T>
  Output(std::vector<T>& list) : list(&list) {}
  Image* image = nullptr;
  void* list = nullptr;
};
inline void grow(const Input& from, const Output& to, int by = 1) {
  if (by < 0) throw std::invalid_argument("negative");
  to.image->rows = from.size() + by;
}
inline void write_into(const Output& to) { static_cast<std::vector<int>*>(to.list)->assign(4, 7); }
inline std::vector<int>& numbers() {
  static std::vector<int> list;
  return list;
}
struct Histogram {
  explicit Histogram(const Input& input) : bins(input.size()) {}
  template <class T>
  explicit Histogram(const Point_<T>& point) : bins(static_cast<int>(point.y)) {}
  int bins;
};
inline int bins_of(const Histogram& histogram) { return histogram.bins; }

typedef const Input& ListedInput;
typedef Sum ListedSum;
inline int listed_size(ListedInput input) { return input.size(); }
inline ListedSum listed_sum() { return {21}; }

// Java programs that called the second of each pair must go on doing so.
inline int either(const Input&) { return 1; }
inline int either(void*) { return 2; }
inline int widened(int, const Input&) { return 1; }
inline int widened(double, const Image&) { return 2; }

struct Slice {
  Slice(const char* text) : data(text), size(std::strlen(text)) {}
  Slice(const std::string& text) : data(text.data()), size(text.size()) {}
  const char* data;
  size_t size;
};
struct Weight {
  Weight(double number) : value(number) {}
  double value;
};
inline double doubled(Weight weight) { return 2 * weight.value; }
enum Kind { kNothing };
struct Value {
  Value(Kind) {}
  Value(int) {}
  Value(double) {}
  Value(bool) : truth(true) {}
  bool truth = false;
};
inline bool is_truth(const Value& value) { return value.truth; }
struct Table {
  struct Row {
    Row(const Table& table) : number(table.first) {}
    int number;
  };
  int first = 8;
};
inline int number_of(Table::Row row) { return row.number; }
inline Slice tail(const Slice& slice) {
  Slice rest = slice;
  ++rest.data;
  --rest.size;
  return rest;
}
inline std::string text_of(const Slice& slice) { return {slice.data, slice.size}; }
inline size_t total(Slice a, Slice b, Slice c, Slice d, Slice e) {
  return a.size + b.size + c.size + d.size + e.size;
}
struct Store {
  size_t put(const Slice& key, const Slice& value) const { return key.size * 100 + value.size; }
  int erase(int) { return 0; }
  int erase(const Slice&, int = 0) = delete;
};

template <class T>
struct Ptr : std::shared_ptr<T> {
  Ptr() = default;
  Ptr(const std::shared_ptr<T>& other) : std::shared_ptr<T>(other) {}
  template <class U>
  Ptr(const Ptr<U>& other) : std::shared_ptr<T>(other) {}
  T* operator->() const { return this->get(); }
  bool empty() const { return this->get() == nullptr; }
};
template <class T>
struct Ruled : std::shared_ptr<T> {
  using std::shared_ptr<T>::shared_ptr;
  T& operator*() const { return *this->get(); }
};
struct Named {
  virtual ~Named() = default;
  long id = 5;
};
struct Detector {
  Detector() { ++live; }
  virtual ~Detector() { --live; }
  virtual int features() const { return 1; }
  bool empty() const { return true; }
  void attach(const Image* image) { mask = image; }
  const Image* mask = nullptr;
  int level = 2;
  static inline int live = 0;
};
struct Orb : Named, Detector {
  static Ptr<Orb> create() { return std::make_shared<Orb>(); }
  static Ptr<Orb> none() { return {}; }
};
struct Sift : Detector {
  int features() const override { return 7; }
  static Ptr<Sift> create() { return std::make_shared<Sift>(); }
  static Ruled<Sift> ruled() { return Ruled<Sift>(new Sift); }
};
struct Pipeline {
  void use(Detector* detector) { first = detector; }
  int run() const { return first->features(); }
  Detector* first = nullptr;
};
inline int by_reference(const Detector& detector) { return detector.features(); }
inline int by_smart_pointer(const Ptr<Detector>& detector) { return detector->features(); }
inline int by_shared(std::shared_ptr<Detector> detector) { return detector->features(); }
inline long by_ruled(Ruled<Sift> detector) { return detector.use_count(); }
inline void take(std::unique_ptr<Detector>) {}
inline void replace(Detector** detector) { *detector = nullptr; }
inline Ptr<Detector> any_detector() { return Sift::create(); }

struct Merger {
  virtual ~Merger() = default;
  virtual void merge(std::string* result) const = 0;
  virtual void list(std::vector<int>& result) const { result.clear(); }
  virtual void count(std::vector<long>* result) const { result->clear(); }
  virtual void make(int, std::unique_ptr<Detector>*, std::shared_ptr<Detector>&) const {}
};
// A digit for each pointer: the level of its object, or 0.
inline int made(const Merger& merger, bool wants_unique) {
  std::unique_ptr<Detector> unique;
  auto shared = std::make_shared<Detector>();
  merger.make(0, wants_unique ? &unique : nullptr, shared);
  return ((unique ? unique->level : 0) * 10) + (shared ? shared->level : 0);
}
inline std::string merged(const Merger& merger, std::string start) {
  merger.merge(&start);
  return start;
}
inline std::vector<int> listed(const Merger& merger) {
  std::vector<int> result;
  merger.list(result);
  return result;
}
inline std::vector<long> counted(const Merger& merger) {
  std::vector<long> result;
  merger.count(&result);
  return result;
}

struct Code {
  int number;
};
inline namespace v2 {
struct Failure : Named, virtual std::runtime_error {
  Failure() : std::runtime_error("failed") { ++live; }
  Failure(const Failure&) : Failure() {}
  ~Failure() override { --live; }
  int line = 12;
  static inline int live = 0;
};
}  // namespace v2
struct Worse : Text, Failure {
  Worse() : std::runtime_error("worse") {}
};
struct Mapped {
  int detail = 4;
};
inline void throw_code() { throw Code{3}; }
inline void throw_pointer() {
  static Code code{8};
  throw &code;
}
inline void throw_worse() { throw Worse(); }
inline void throw_point() { throw Point(1, 2); }
inline void throw_mapped() { throw Mapped(); }

class Core {
 protected:
  int level = 6;
  static inline int count = 3;
};
class Open : public Core {
 public:
  using Core::count;
  using Core::level;
};
struct Engine {
  int speed = 9;
  enum Mode { Slow = 10, Fast = 11 };
};
class Facade : private Engine {
 public:
  using Engine::Fast;
  using Engine::speed;
  friend std::ostream& operator<<(std::ostream& stream, const Facade& facade) {
    return stream << "speed " << facade.speed;
  }
};

struct Channels {
  int order;
  int count;
};
inline bool operator==(const Channels& a, const Channels& b) { return a.count == b.count; }
inline bool operator==(const Weight& a, const Weight& b) { return a.value == b.value; }
inline int opened = 0;
inline int open_library() { return ++opened; }

}  // namespace img

template <>
struct std::hash<img::Weight> {
  size_t operator()(const img::Weight& weight) const { return static_cast<size_t>(weight.value); }
};

#define TRUNCATE (img::open_library(), 2)
#define NEXT_HANDLE (img::open_library(), img::opened * 10)
#define CHANNELS(n) {.order = 1, .count = (n)}
#define STEREO CHANNELS(2)
