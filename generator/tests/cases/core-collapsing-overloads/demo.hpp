#pragma once
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace doc {
struct Page {
    explicit Page(std::string t) : text(std::move(t)) {}
    std::string text;
};

struct Token {
    explicit Token(int v) : value(std::make_unique<int>(v)) {}
    int read() const { return value ? *value : -1; }

private:
    std::unique_ptr<int> value;
};

enum Style { kPlain, kBold };

class Book {
public:
    Page& front() { return front_; }
    const Page& front() const { return front_; }

    std::string title() const& { return title_; }
    std::string title() && { return std::move(title_); }
    Page take() && { return std::move(front_); }
    int edition() & { return 2; }

    std::string add(Page&& p) { return "moved " + Page(std::move(p)).text; }
    std::string add(const Page& p) { return "copied " + p.text; }
    std::string absorb(Page&& p) { return Page(std::move(p)).text; }
    std::string rename(std::string&& title) { return title_ = std::move(title); }
    int redeem(Token&& t) { return Token(std::move(t)).read(); }
    int spend(Token t) { return t.read(); }
    int bump(int&& n) { return ++n; }

    std::string mark(std::initializer_list<int>) { return "list"; }
    std::string mark(const std::vector<int>&) { return "vector"; }

    std::string style(Style) { return "enum"; }
    std::string style(int) { return "int"; }

    std::string set(unsigned long) { return "ulong"; }
    std::string set(long long) { return "longlong"; }
    std::string put_at(int, unsigned) { return "uint"; }
    std::string put_at(int, int) { return "int"; }
    std::string width(std::uint16_t) { return "uint16_t"; }
    std::string width(std::int16_t) { return "int16_t"; }
    std::string grow(std::size_t) { return "size_t"; }
    std::string grow(std::ptrdiff_t) { return "ptrdiff_t"; }

    std::string find(const char* s) { return std::string("pointer ") + s; }
    std::string find(const std::string& s) { return "string " + s; }
    std::string find(std::string_view s) { return "view " + std::string(s); }

    std::string cite(const Page& p) { return "reference " + p.text; }
    std::string cite(const Page* p) { return "pointer " + p->text; }

    // The overload that the default would add is already there.
    std::string pad(int, int = 0) { return "two"; }
    std::string pad(unsigned) { return "one"; }

    void lock(int) = delete;
    std::string lock(double) { return "double"; }

private:
    Page front_{"cover"};
    std::string title_ = "a title too long to be stored inline";
};

struct Number {
    explicit Number(unsigned) : made("uint") {}
    explicit Number(int) : made("int") {}
    explicit Number(void*) : made("void*") {}
    std::string made;
};
}  // namespace doc
