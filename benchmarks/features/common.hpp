// What both generators can bind. The bodies are in features.cpp, so that no binding can inline them away.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

namespace features {

int add(int a, int b);
double mix(int a, double b, float c, bool d, long long e);
int defaulted(int a, int b = 2);
enum class Tide { Low, High };
Tide turn(Tide tide);
extern int level;

void split(int total, int* rest);
void halve(int& value);
long long total(const int* values, int count);
void bump(int* values, int count);
const int* table();
int first_byte(const void* data, std::size_t size);

int c_length(const char* text);
const char* c_text(int length);
int length(const std::string& text);
std::string text(int length);
void shout(std::string& text);
int wide_length(const std::wstring& text);

struct Point {
    double x, y;
};
struct Box {
    Point corner;
    int cells[4];
    std::string label;
    Point* anchor;
};
Point make_point(double x);
double norm(Point point);

class Item {
public:
    explicit Item(int value);
    Item(const Item& other);
    ~Item();
    int value() const;
    Item& itself();
    Point& point();
    Item operator+(const Item& other) const;
    bool operator==(const Item& other) const;

private:
    int value_;
    Point point_;
};
int value_of(const Item& item);

struct Shape {
    virtual ~Shape();
    virtual int sides() const;
};
struct Named {
    int tag = 3;
    int label() const;
};
struct Square : Shape, Named {
    int sides() const override;
};
Shape* some_shape();
int sides_of(const Shape& shape);

struct Shared {
    int value = 1;
};
std::shared_ptr<Shared> make_shared_one();
int use_shared(std::shared_ptr<Shared> shared);
int peek_shared(const std::shared_ptr<Shared>& shared);
struct Unique {
    int value = 1;
};
std::unique_ptr<Unique> make_unique_one();
int consume(std::unique_ptr<Unique> unique);

class Holder {
public:
    void set(Item* item) { item_ = item; }
    void add(Item* item) { items_.push_back(item); }
    void clear() { items_.clear(); }

private:
    Item* item_ = nullptr;
    std::vector<Item*> items_;
};

// It shows neither its bodies nor its fields, so a binding must guess what it keeps.
class Journal {
public:
    Journal();
    Journal(const Journal& other);
    ~Journal();
    int log(const char* text);
    int record(const int* values, std::size_t count);
    void setItem(Item* item);
    void addItem(Item* item);
    Journal next() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

std::vector<int> ints(int count);
long long sum(const std::vector<int>& values);
std::vector<Point> points(int count);
std::vector<std::string> strings(int count);
std::vector<std::shared_ptr<Shared>> shares(int count);
std::vector<std::vector<int>> rows(int count);
std::deque<int> int_deque(int count);
std::list<int> int_list(int count);
std::set<int> int_set(int count);
std::map<int, int> int_map(int count);
std::unordered_map<std::string, int> string_map(int count);
std::pair<int, double> a_pair(int first);
std::tuple<int, double, int> a_tuple(int first);
std::variant<int, double> a_variant(int value);
std::optional<int> maybe(int value);

typedef int (*unary_fn)(int value);
int call_pointer(unary_fn function, int count);
typedef int (*word_fn)(const char* word);
int call_with_word(word_fn function, int count);
unary_fn doubler();
int call_function(const std::function<int(int)>& function, int count);

struct Visitor {
    virtual ~Visitor();
    virtual int number(int i);
    virtual int point(const Point& point);
    virtual int name(const std::string& name);
};
int visit_numbers(Visitor& visitor, int count);
int visit_points(Visitor& visitor, int count);
int visit_names(Visitor& visitor, int count);

int fail(int code);

}  // namespace features
