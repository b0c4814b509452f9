// What JavaCPP has no form for, or only with code by hand.
#pragma once

#include <any>
#include <array>
#include <chrono>
#include <complex>
#include <filesystem>
#include <future>
#include <initializer_list>
#include <istream>
#include <ostream>
#include <span>
#include <stdexcept>
#include <string_view>

#include "common.hpp"

#define FEATURE_SQUARE(x) ((x) * (x))

namespace features {

int view_length(std::string_view text);
long long span_sum(std::span<const int> values);
long long listed_sum(std::initializer_list<int> values);
std::array<int, 4> four();
std::list<Point> point_list(int count);
int or_zero(std::optional<int> value);
void count_up(std::optional<int>* tally);
void replace(std::shared_ptr<Shared>& shared);
int which(const std::variant<int, double>& value);
std::any same(std::any value);
std::complex<double> unit();
std::future<int> later();
std::chrono::milliseconds doubled(std::chrono::milliseconds time);
int depth(const std::filesystem::path& path);
std::function<int(int)> adder(int amount);
int count_names(const char* const* names);
int sum_variadic(int count, ...);

void write_whole_lines(std::ostream& out, int count);
void write_lines(std::ostream& out, int count);
long long read_numbers(std::istream& in);

struct Scalar {
    Scalar(double value);
    double value;
};
double twice(const Scalar& scalar);
struct Source {
    Source(const Item& item);
    int size;
};
int size_of(const Source& source);

class Range {
public:
    explicit Range(int count);
    std::vector<int>::const_iterator begin() const;
    std::vector<int>::const_iterator end() const;

private:
    std::vector<int> values_;
};

struct TooWide : std::runtime_error {
    explicit TooWide(int metres);
    int metres;
};
int enter(int metres);

}  // namespace features
