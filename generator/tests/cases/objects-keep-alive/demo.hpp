#pragma once
#include <atomic>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace text {
struct Buffer {
    explicit Buffer(int n) : size(n) { ++alive_; }
    Buffer(const Buffer& o) : size(o.size) { ++alive_; }
    Buffer& operator=(const Buffer&) = default;
    ~Buffer() { size = -1; --alive_; }
    static int alive() { return alive_; }
    Buffer& self() { return *this; }
    Buffer* self_pointer() { return this; }
    int* cells() { return &size; }
    int size;

private:
    static inline std::atomic<int> alive_{0};
};
inline const Buffer& larger(const Buffer& x, const Buffer& y) { return x.size > y.size ? x : y; }

// Keeps everything that it is given, and copies nothing.
class Parser {
public:
    Parser(const char* source, const std::string& name, std::string_view rest, const int* table, const double& scale)
        : source_(source), name_(name), rest_(rest), table_(table), scale_(scale) {}
    std::string describe() const {
        return source_ + name_ + std::string(rest_) + std::to_string(static_cast<int>(table_[1] * scale_));
    }

private:
    const char* source_;
    const std::string& name_;
    std::string_view rest_;
    const int* table_;
    const double& scale_;
};

class Reader {
public:
    explicit Reader(const Buffer* b) : buffer_(b) {}
    int size() const { return buffer_->size; }

private:
    const Buffer* buffer_;
};

struct Request {
    Buffer* body = nullptr;
    const char* path = nullptr;
    int* status = nullptr;
};
struct Envelope { Request request; };

template <typename T>
class Span {
public:
    Span(const T* first, std::size_t count) : first_(first), count_(count) {}
    Span(const std::vector<T>& v) : first_(v.data()), count_(v.size()) {}
    const T* data() const { return first_; }
    std::size_t size() const { return count_; }
    const T& operator[](std::size_t i) const { return first_[i]; }
    Span from(std::size_t n) const { return Span(first_ + n, count_ - n); }

private:
    const T* first_;
    std::size_t count_;
};
inline Span<Buffer> all_of(const std::vector<Buffer>& v) { return v; }
inline Span<int> rest_of(Span<int> v) { return v.from(1); }
struct Window {
    explicit Window(Span<Buffer> s) : span(s) {}
    Span<Buffer> span;
};

class Ring {
public:
    struct Link {
        Link* next() const { return next_; }
        Link* next_ = nullptr;
    };
    Ring() { links_[0].next_ = &links_[1]; links_[1].next_ = &links_[0]; }
    Ring(const Ring&) = delete;
    Link* first() { return links_; }

private:
    Link links_[2];
};

inline std::map<int, Buffer> by_key() { return {{1, Buffer(21)}}; }
inline std::optional<Buffer> maybe() { return Buffer(22); }
inline std::pair<int, Buffer> numbered() { return {1, Buffer(23)}; }
}  // namespace text
