// Two releases of one library: the second is this header with NEXT defined. Each kind of change is here once.
#pragma once
#include <cstddef>
#include <memory>
#include <vector>

#ifdef NEXT
#define OLD(...)
#define NEW(...) __VA_ARGS__
#else
#define OLD(...) __VA_ARGS__
#define NEW(...)
#endif

template <typename T> class ArrayRef {
public:
  ArrayRef(const T* data, std::size_t size);
  OLD(template <typename A> ArrayRef(const std::vector<T, A>& v) : ArrayRef(v.data(), v.size()) {})
  const T* data() const;
  std::size_t size() const;
};
using Doubles = ArrayRef<double>;

struct Shape { int sides; };
struct Paint { int tint; };
struct Square : OLD(Shape) NEW(Paint) {};
struct Polygon : Shape { NEW(int corners() const;) };
struct Hexagon : OLD(Shape) NEW(Polygon) { OLD(int corners() const;) };
OLD(struct Gone { int a, b; struct Inner {}; };)
NEW(struct Fresh { int a, b; };)

class Canvas {
public:
  Canvas();
  OLD(explicit Canvas(int width);)
  void paint(int grey);
  OLD(void paint(const char* colour);)
  void move(int x, int y OLD(= 0));
  void scale(OLD(int) NEW(double) factor);
  OLD(int) NEW(double) area() const;
  OLD(static) int count();
  void draw(OLD(Shape*) NEW(std::unique_ptr<Shape>) shape);
  OLD(Shape) NEW(Shape&) last();
  void log(int level NEW(, __int128 more));
  NEW([[deprecated("use paint")]]) void clear();
  OLD([[deprecated]]) void flush();
  NEW(void blur();)
  void trace(const OLD(Polygon) NEW(Shape)& outline);
  void resize(OLD(int w) NEW(int width));
  void stroke(OLD(int) NEW(const int&) width);
  void show() OLD(noexcept);
};

struct Listener {
  virtual ~Listener();
  virtual void opened() = 0;
  virtual void paused() NEW(= 0);
  NEW(virtual void closed() = 0;)
  NEW(virtual void resumed();)
};

enum class Mode { Fast NEW([[deprecated]]), NEW(Balanced,) Exact, OLD(Legacy = 9) };
enum class Level : OLD(int) NEW(short) { Low };
struct NEW([[deprecated]]) Brush {};
using Visit = void (*)(OLD(int) NEW(double));

NEW([[deprecated]]) constexpr int kOld = 1;
constexpr int kLimit = OLD(16) NEW(32);
constexpr OLD(int) NEW(double) kRatio = 2;
constexpr const char* kMotto = OLD("plain") NEW("`a` <b>\n@c \"d\" é");
