#include <functional>
#include <memory>
#include <vector>

struct Guard { Guard(); Guard(const Guard&) = delete; ~Guard(); };
struct Part { int id; };
struct Ref { Part* part; };
class Image;
class Machine {
public:
    Machine(const Machine& previous, int step);
    Machine(const Machine&);
    ~Machine();
    void setPart(int index, Part* part);
    void configure(const Ref& ref);
    void addPart(Part* part);
    void append(const char* text);
    void removePart(Part* part);
    void clearParts();
    void log(const char* text);
    void scan(const Image& image);
    void swap(Machine& other);
    void onDone(std::function<void()> handler);
    Image picture() const;

private:
    struct Impl;
    Impl* impl;
};
class Image {
public:
    Image(Image&&);
    ~Image();

private:
    struct Impl;
    Impl* impl;
};
struct Joiner { void join(Ref* ref, Part* part); };
int total(const std::vector<Part*>& parts);

struct pool;
pool* pool_new(unsigned char* data);
int pool_open(pool** out);
void pool_ref(pool* p);
void pool_unref(pool* p);
