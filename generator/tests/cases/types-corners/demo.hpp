#pragma once
#include <atomic>
#include <bitset>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

struct Shape {
    static inline std::atomic<int> alive{0};
    Shape() { ++alive; }
    virtual ~Shape() { --alive; }
    static int count() { return alive; }
};
struct Polygon : Shape {};
struct Square : Polygon {
    int side = 3;
};
struct Circle : Shape {};

inline std::unique_ptr<Shape> make(int kind) {
    struct Unbound : Polygon {};
    if (kind == 0) return std::make_unique<Square>();
    if (kind == 1) return std::make_unique<Circle>();
    return std::make_unique<Unbound>();
}

// It writes to its stream long after its constructor.
class Log {
    std::ostream& out;

public:
    explicit Log(std::ostream& out) : out(out) {}
    void note(const std::string& text) { out << text << std::flush; }
};

struct Row {
    int cell = 1;
};
class Table {
    std::vector<Row> rows{2};

public:
    auto begin() { return rows.begin(); }
    auto end() { return rows.end(); }
    std::string& title() { return title_; }

private:
    std::string title_;
};

struct Recycle {
    void operator()(Shape* shape) const { delete shape; }
};
inline void recycle(std::unique_ptr<Shape, Recycle>) {}

inline std::bitset<8> flags() { return 5; }
inline std::weak_ptr<Shape> watch(std::shared_ptr<Shape> shape) { return shape; }
inline std::u16string_view rest(std::u16string_view text) { return text.substr(1); }
