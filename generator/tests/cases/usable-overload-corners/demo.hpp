#pragma once
#include <cstring>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

inline int locale(int category, const char* name) { return name ? 1 : category; }
inline int query(const char* name, int* out) { return (name ? 10 : 0) + (out ? ++*out : 0); }
inline int fill(const unsigned char* key, int* counts) { return (key ? 10 : 0) + (counts ? 1 : 0); }
inline int greet(int a, const std::string& name = "world", int b = 0) { return a + (int) name.size() + b; }
inline const char* pick(const float*, int) { return "int"; }
inline const char* pick(const float*, double) { return "double"; }
inline const char* unlock(const char*) { return "one"; }
inline const char* unlock(const char*, const char*) { return "two"; }

inline int load(const char* title, const char* buf, std::size_t length, const char* password = "none") {
    return (int) std::strlen(title) + buf[length - 1] + (password ? 100 : 0);
}
inline int store(const std::string& key, const std::string& value) { return (int) (10 * key.size() + value.size()); }
inline int join(int count, const char** list) { return (int) std::strlen(list[count - 1]); }

inline int get_label(std::size_t count, const char** list) { return *list = "label", 1; }
inline int label_at(std::size_t index, const char** text) { return *text = "label", 1; }
inline int option(const char* name, const char* value, const char* section = "") { return value ? 1 : 0; }

struct Path { std::string text; Path(const char* s) : text(s) {} };
struct Pattern { std::string text; Pattern(const char* s) : text(s) {} };
inline int search(const Path& path, const Pattern& pattern) { return (int) (10 * path.text.size() + pattern.text.size()); }

struct Bytes { std::string text = "abc"; };
struct Text { std::string text; Text(const char* s) : text(s) {} Text(const Bytes& b) : text(b.text) {} };
struct Value { std::string kind; Value(int) : kind("int") {} Value(double) : kind("real") {} Value(const char*) : kind("text") {} Value(const Bytes&) : kind("bytes") {} };
struct Table {
    std::string insert(const Text& key, const Value& value) { return key.text + "=" + value.kind; }
};

struct Chars {
    Chars(const char* first, std::size_t count) : first(first), count(count) {}
    const char* data() const { return first; }
    std::size_t size() const { return count; }
    const char* first;
    std::size_t count;
};
struct Key { std::size_t size; Key(const char* s) : size(std::strlen(s)) {} Key(Chars s) : size(s.size()) {} };
inline std::string define(const Key& key, const Value& value) { return std::to_string(key.size) + value.kind; }

struct Node { int id = 2; };
inline const char* walk(void (*)(Node&), const std::string& = "") { return "pointer"; }
inline const char* walk(const std::function<void(std::shared_ptr<Node>)>&, const std::string& = "") { return "shared"; }
inline const char* walk(const std::function<void(Node&)>&, const std::string& = "") { return "reference"; }

enum class Level : unsigned char { Low = 1, High = 200 };

enum class Switch : bool { Off, On };

struct AnyError : std::exception { virtual int code() const = 0; };
inline void fail_unseen() {
    struct Unseen : AnyError {
        int code() const override { return 8; }
        const char* what() const noexcept override { return "unseen"; }
    };
    throw Unseen();
}
struct ParseError { std::string message; int line; };
inline void fail_parse() { throw ParseError{"no brace", 3}; }
struct Mute : std::exception { const char* getErrorMessage() const { return "spoken"; } };
inline void fail_mute() { throw Mute(); }
