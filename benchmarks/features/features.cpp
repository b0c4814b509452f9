#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <numeric>

#include "further.hpp"
#include "lock.h"

namespace features {
namespace {

template <class C, class Make> C filled(int count, Make make) {
    C values;
    for (int i = 0; i < count; i++) values.insert(values.end(), make(i));
    return values;
}

template <class F> int repeat(int count, F step) {
    int total = 0;
    for (int i = 0; i < count; i++) total += step(i);
    return total;
}

int number(int i) { return i; }
Point point_at(int i) { return {double(i), 1}; }

}  // namespace

int add(int a, int b) { return a + b; }
double mix(int a, double b, float c, bool d, long long e) { return a + b + c + d + e; }
int defaulted(int a, int b) { return a + b; }
Tide turn(Tide tide) { return tide == Tide::Low ? Tide::High : Tide::Low; }
int level = 26;

void split(int total, int* rest) { *rest = total % 60; }
void halve(int& value) { value = value / 2 + 5; }
long long total(const int* values, int count) { return values[0] + values[count - 1]; }
void bump(int* values, int count) { values[count - 1]++; }
const int* table() { return &level; }
int first_byte(const void* data, std::size_t) { return *static_cast<const char*>(data); }

int c_length(const char* text) { return int(std::strlen(text)); }
const char* c_text(int length) {
    static const std::string all(1 << 20, 'x');
    return all.c_str() + all.size() - length;
}
int length(const std::string& text) { return int(text.size()); }
std::string text(int length) { return std::string(length, 'x'); }
void shout(std::string& text) { text[0] ^= 1; }
int wide_length(const std::wstring& text) { return int(text.size()); }

Point make_point(double x) { return {x, 1}; }
double norm(Point point) { return point.x + point.y; }

Item::Item(int value) : value_(value), point_{2, 3} {}
Item::Item(const Item&) = default;
Item::~Item() {}
int Item::value() const { return value_; }
Item& Item::itself() { return *this; }
Point& Item::point() { return point_; }
Item Item::operator+(const Item& other) const { return Item(value_ + other.value_); }
bool Item::operator==(const Item& other) const { return value_ == other.value_; }
int value_of(const Item& item) { return item.value(); }

Shape::~Shape() {}
int Shape::sides() const { return 0; }
int Named::label() const { return tag; }
int Square::sides() const { return 4; }
Shape* some_shape() {
    static Square only;
    return &only;
}
int sides_of(const Shape& shape) { return shape.sides(); }

std::shared_ptr<Shared> make_shared_one() { return std::make_shared<Shared>(); }
int use_shared(std::shared_ptr<Shared> shared) { return shared->value; }
int peek_shared(const std::shared_ptr<Shared>& shared) { return shared->value; }
std::unique_ptr<Unique> make_unique_one() { return std::make_unique<Unique>(); }
int consume(std::unique_ptr<Unique> unique) { return unique->value; }

struct Journal::State {
    Item* item = nullptr;
};
Journal::Journal() : state_(new State) {}
Journal::Journal(const Journal& other) : state_(new State(*other.state_)) {}
Journal::~Journal() = default;
int Journal::log(const char* text) { return text[0]; }
int Journal::record(const int* values, std::size_t count) { return values[count - 1]; }
void Journal::setItem(Item* item) { state_->item = item; }
void Journal::addItem(Item* item) { state_->item = item; }
Journal Journal::next() const { return *this; }

std::vector<int> ints(int count) { return filled<std::vector<int>>(count, number); }
long long sum(const std::vector<int>& values) { return values.front() + values.back(); }
std::vector<Point> points(int count) { return filled<std::vector<Point>>(count, point_at); }
std::vector<std::string> strings(int count) {
    return filled<std::vector<std::string>>(count, [](int i) { return std::to_string(i); });
}
std::vector<std::shared_ptr<Shared>> shares(int count) {
    return filled<std::vector<std::shared_ptr<Shared>>>(count, [](int) { return make_shared_one(); });
}
std::vector<std::vector<int>> rows(int count) { return std::vector<std::vector<int>>(count, {1, 2}); }
std::deque<int> int_deque(int count) { return filled<std::deque<int>>(count, number); }
std::list<int> int_list(int count) { return filled<std::list<int>>(count, number); }
std::set<int> int_set(int count) { return filled<std::set<int>>(count, number); }
std::map<int, int> int_map(int count) {
    return filled<std::map<int, int>>(count, [](int i) { return std::pair(i, i); });
}
std::unordered_map<std::string, int> string_map(int count) {
    return filled<std::unordered_map<std::string, int>>(count, [](int i) { return std::pair(std::to_string(i), i); });
}
std::pair<int, double> a_pair(int first) { return {first, 2}; }
std::tuple<int, double, int> a_tuple(int first) { return {first, 2, 3}; }
std::variant<int, double> a_variant(int value) { return value; }
std::optional<int> maybe(int value) { return value; }

int call_pointer(unary_fn function, int count) { return repeat(count, function); }
int call_with_word(word_fn function, int count) {
    return repeat(count, [=](int) { return function("Miraflores"); });
}
unary_fn doubler() {
    return [](int value) { return 2 * value; };
}
int call_function(const std::function<int(int)>& function, int count) { return repeat(count, std::cref(function)); }

Visitor::~Visitor() {}
int Visitor::number(int i) { return i; }
int Visitor::point(const Point&) { return 0; }
int Visitor::name(const std::string&) { return 0; }
int visit_numbers(Visitor& visitor, int count) {
    return repeat(count, [&](int i) { return visitor.number(i); });
}
int visit_points(Visitor& visitor, int count) {
    return repeat(count, [&](int i) { return visitor.point(point_at(i)); });
}
int visit_names(Visitor& visitor, int count) {
    const std::string name = "Miraflores";
    return repeat(count, [&](int) { return visitor.name(name); });
}

int fail(int) { throw std::runtime_error("failed"); }

int view_length(std::string_view text) { return int(text.size()); }
long long span_sum(std::span<const int> values) { return values.front() + values.back(); }
long long listed_sum(std::initializer_list<int> values) { return *values.begin() + values.end()[-1]; }
std::array<int, 4> four() { return {1, 2, 3, 4}; }
std::list<Point> point_list(int count) { return filled<std::list<Point>>(count, point_at); }
int or_zero(std::optional<int> value) { return value.value_or(0); }
void count_up(std::optional<int>* tally) { *tally = (tally->value_or(0) + 1) % 100; }
void replace(std::shared_ptr<Shared>& shared) { shared = make_shared_one(); }
int which(const std::variant<int, double>& value) { return int(value.index()); }
std::any same(std::any value) { return value; }
std::complex<double> unit() { return {0, 1}; }
std::future<int> later() {
    return std::async(std::launch::deferred, [] { return 42; });
}
std::chrono::milliseconds doubled(std::chrono::milliseconds time) { return 2 * time; }
int depth(const std::filesystem::path& path) { return int(path.native().size()); }
std::function<int(int)> adder(int amount) {
    return [=](int value) { return value + amount; };
}
int count_names(const char* const* names) {
    int count = 0;
    while (names[count]) count++;
    return count;
}
int sum_variadic(int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    const int total = repeat(count, [&](int) { return va_arg(arguments, int); });
    va_end(arguments);
    return total;
}

void write_whole_lines(std::ostream& out, int count) {
    for (int i = 0; i < count; i++) out << "a line of text\n";
}
void write_lines(std::ostream& out, int count) {
    for (int i = 0; i < count; i++) out << "line " << i << '\n';
}
long long read_numbers(std::istream& in) {
    long long total = 0;
    for (int value; in >> value;) total += value;
    return total;
}

Scalar::Scalar(double value) : value(value) {}
double twice(const Scalar& scalar) { return 2 * scalar.value; }
Source::Source(const Item& item) : size(item.value()) {}
int size_of(const Source& source) { return source.size; }

Range::Range(int count) : values_(ints(count)) {}
std::vector<int>::const_iterator Range::begin() const { return values_.begin(); }
std::vector<int>::const_iterator Range::end() const { return values_.end(); }

TooWide::TooWide(int metres) : std::runtime_error("too wide"), metres(metres) {}
int enter(int metres) { throw TooWide(metres); }

}  // namespace features

struct lock_chamber {
    int depth = 26;
};

const char* lock_status_string(lock_status status) { return status ? "dry" : "fine"; }
lock_chamber* lock_chamber_new() { return new lock_chamber; }
lock_status lock_chamber_open(lock_chamber** out) { return *out = new lock_chamber, LOCK_OK; }
void lock_chamber_free(lock_chamber* chamber) { delete chamber; }
int lock_chamber_depth(const lock_chamber* chamber) { return chamber->depth; }
lock_status lock_chamber_drain(lock_chamber* chamber, int metres) { return metres > chamber->depth ? LOCK_DRY : LOCK_OK; }
lock_gate lock_chamber_other(const lock_chamber*, lock_gate gate) { return lock_gate(1 - gate); }
lock_flags lock_chamber_toggle(const lock_chamber*, lock_flags flags) { return lock_flags(flags ^ LOCK_FLAG_BUSY); }
lock_status lock_chamber_get_level(const lock_chamber* chamber, double* out_level) { return *out_level = chamber->depth, LOCK_OK; }
void lock_chamber_get_size(const lock_chamber*, int* out_width, int* out_height) { *out_width = 33, *out_height = 320; }
int lock_chamber_fill(const lock_chamber*, const double* levels, size_t count) { return int(levels[count - 1] + count); }
int lock_refuse(int code) { return errno = code, -1; }
