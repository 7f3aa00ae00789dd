#define WITH_FASTPATH
#include "reported.h"

#include <numeric>
#include <utility>

namespace {

std::string stamped;
int sheets = 0;
std::vector<tick_fn> tickers;
Driver installed;

}  // namespace

Latch::Latch() = default;
int tags::count() { return 2; }
int geo::flat::area(int w, int h) { return w * h; }
int grid::extentX(int scale) { return scale; }
int grid::extentY(int scale) { return 2 * scale; }
void Chain::recycle() {}
int scope_len() { return SCOPE_LEN; }
int swing(Door d, Valve v) { return (10 * static_cast<int>(d)) + static_cast<int>(v); }

int Meter::feed(int*) { return 1; }
int Meter::feed(unsigned*) { return 2; }
int Meter::feed(long long*) { return 3; }
int Meter::feed(unsigned long long*) { return 4; }

void stamp(const std::string& key, const std::string& value) { stamped = key + "=" + value; }
std::string last_stamp() { return stamped; }

template <class Order>
Heap<Order>::Heap(Order) {}
template struct Heap<Asc>;

int sum(Duo<int, float> x, Duo<long, float> y) { return x.a + static_cast<int>(y.a); }

template <class U>
Series::Series(std::vector<U> seed) : total(std::accumulate(seed.begin(), seed.end(), 0L)) {}
template Series::Series(std::vector<int>);

void last_error(char** out) {
  static char text[] = "none";
  *out = text;
}
void version_text(const char** out) { *out = "1.2"; }

int read_id(Node& n) { return n.id; }
Sized* as_sized(Crate* c) { return c; }
int launch(Job& j) { return j.run(); }
int emit_five(const Emit& emit) { return emit(nullptr, 5); }

Rig::Rig(std::unique_ptr<Part> p) : part_(std::move(p)) {}
int Rig::weight() { return part_->w; }

Sheet::Sheet() : top_{{1.5, 2.5}} { ++sheets; }
Sheet::~Sheet() { --sheets; }
const Row& Sheet::top() const { return top_; }
int Sheet::live() { return sheets; }

void add_ticker(tick_fn f) { tickers.push_back(f); }
void fire_all(int n) {
  for (const tick_fn ticker : tickers) ticker(n);
}

void install(Driver* d) { installed = *d; }
int poll_now() { return installed.poll(nullptr); }
int engine_id(const Engine* engine) { return engine->id; }
