// The header that 1.api was bound from, for Linux and Windows. It has something for every record of that format.
#pragma once
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#define TWICE(x) (2 * (x))
constexpr const char* kMotto = "a \"b\" | \\ é\n";
constexpr int kLongSize = sizeof(long);

enum class Mode { Fast, Exact [[deprecated]] };
struct Handle;
struct Point { int x; };
struct Corner : Point {};
struct Number { Number(double); };

struct Ints {
  Ints(const int* data, std::size_t size);
  const int* data() const;
  std::size_t size() const;
};

class Watcher {
public:
  virtual ~Watcher();
  virtual void seen(const Point& point) = 0;

protected:
  virtual int rank(Mode mode) const;
};

void open(Handle** handle, const char* name);
void edit(std::string& text, double* ratio);
std::string_view title();
std::optional<int> find(std::nullopt_t);
int total(Ints values);
int least(const std::vector<int>& values);
void scale(Number by);
void set(int value);
void set(unsigned value);
std::shared_ptr<Point> share(std::unique_ptr<Point> point);
void each(std::function<void(const std::string&, const std::optional<Point>&)> visit, int (*compare)(int));
#ifdef __linux__
int descriptor();
#endif
