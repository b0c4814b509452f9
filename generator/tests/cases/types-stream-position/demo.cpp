#include "demo.hpp"

#include <future>
#include <stdexcept>

int number(std::istream& in) {
    int value = -1;
    return in >> value, value;
}
int number_or_throw(std::istream& in) { throw std::runtime_error(std::to_string(number(in))); }
int number_on_a_worker(std::istream& in) {
    return std::async(std::launch::async, [&] { return sniff(in, 3), number(in); }).get();
}
std::string line(std::istream& in) {
    std::string text;
    return std::getline(in, text), text;
}
std::string some(std::istream& in, int count) {
    std::string text(count, 0);
    return text.substr(0, in.read(&text[0], count).gcount());
}
std::string what_is_there(std::istream& in) {
    char text[16];
    return std::string(text, in.readsome(text, sizeof text));
}
std::string sniff(std::istream& in, int count) {
    const std::string text = some(in, count);
    in.peek();
    in.putback(text.back());
    while (--count) in.unget();
    return in ? text : "failed";
}
long long sum(std::istream& in, int count) {
    long long total = 0;
    while (count--) total += number(in);
    return total;
}
int difference(std::istream& first, std::istream& second) {
    const int a = number(first), b = number(second);
    return 100 * a + 10 * b + number(first);
}
int around(std::istream& in, const std::function<void()>& between) {
    const int first = number(in);
    return between(), 10 * first + number(in);
}
void interleave(std::ostream& first, std::ostream& second, const std::function<void()>& between) {
    first << 1, second << 2, between(), first << 4 << std::flush;
}

long long Reader::total_on_a_worker(int count) {
    return std::async(std::launch::async, [&] { return total(count); }).get();
}
