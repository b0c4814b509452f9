#include "demo.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <set>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {
std::mutex& guard = *new std::mutex;
std::set<const void*>& objects = *new std::set<const void*>;
std::atomic<int> stale, twice;

void born(const void* object) {
    std::lock_guard<std::mutex> lock(guard);
    objects.insert(object);
}
void died(const void* object) {
    std::lock_guard<std::mutex> lock(guard);
    if (!objects.erase(object)) ++twice;
}
bool lives(const void* object) {
    std::lock_guard<std::mutex> lock(guard);
    return objects.count(object) || (++stale, false);
}
struct Counted {
    Counted() { born(this); }
    Counted(const Counted&) = delete;
    ~Counted() { died(this); }
};
int id_of(const Item* item) { return item && lives(item) ? item->id() : 0; }
}  // namespace

#define DEFINE(Class)                \
    Class::Class(Class&&) = default; \
    Class::~Class() = default;

Item::Item(int id) : id_(id) { born(this); }
Item::~Item() { died(this); }
int Item::id() const { return id_; }
Listener::Listener() { born(this); }
Listener::~Listener() { died(this); }

struct Scene::Impl : Counted {
    Item* camera = nullptr;
    std::map<int, Item*> lights;
    std::map<std::string, Item*> properties;
    const char* name = "";
    Ref ref;
    std::vector<Item*> items;
    std::vector<Listener*> listeners;
    std::function<int()> handler;

    std::string describe() const {
        int total = id_of(camera) + id_of(ref.item);
        for (auto& light : lights) total += id_of(light.second);
        for (auto& property : properties) total += id_of(property.second);
        for (Item* item : items) total += id_of(item);
        for (Listener* listener : listeners) total += lives(listener) ? listener->on() : 0;
        return std::to_string(total + (handler ? handler() : 0)) + " " + name;
    }
};
DEFINE(Scene)
Scene::Scene() : impl(new Impl) {}
void Scene::setCamera(Item* camera) { impl->camera = camera; }
void Scene::setLight(int index, Item* light) { impl->lights[index] = light; }
void Scene::setProperty(const char* key, Item* value) { impl->properties[key] = value; }
void Scene::setName(const char* name) { impl->name = name; }
void Scene::configure(const Ref& ref) { impl->ref = ref; }
void Scene::addItem(Item* item) { impl->items.push_back(item); }
void Scene::removeItem(Item* item) { impl->items.erase(std::find(impl->items.begin(), impl->items.end(), item)); }
void Scene::subscribe(Listener& listener) { impl->listeners.push_back(&listener); }
void Scene::unsubscribe(Listener& listener) {
    impl->listeners.erase(std::find(impl->listeners.begin(), impl->listeners.end(), &listener));
}
int Scene::accept(Listener& visitor) { return visitor.on(); }
int Scene::log(const char* text) { return std::strlen(text); }
void Scene::onChange(std::function<int()> handler) { impl->handler = std::move(handler); }
void Scene::swap(Scene& other) { std::swap(impl->camera, other.impl->camera); }
Cursor Scene::cursor() { return Cursor(*this); }
std::string Scene::describe() const { return impl->describe(); }

struct Cursor::Impl : Counted {
    Scene::Impl* scene;
};
DEFINE(Cursor)
Cursor::Cursor(Scene& scene) : impl(new Impl) { impl->scene = scene.impl.get(); }
std::string Cursor::describe() const { return lives(static_cast<Counted*>(impl->scene)) ? impl->scene->describe() : "stale"; }

struct Value::Impl : Counted {
    const int* end;
};
DEFINE(Value)
Value::Value() : impl(new Impl) {}
Value& Value::operator=(Value&&) = default;
Value Value::over(const int* numbers, std::size_t count) {
    Value value;
    value.impl->end = numbers + count;
    return value;
}
int Value::last() const { return impl->end[-1]; }

struct Sketch::Impl : Counted {};
struct Photo::Impl : Counted {};
DEFINE(Sketch)
DEFINE(Photo)
Sketch::Sketch() : impl(new Impl) {}
Photo::Photo() : impl(new Impl) {}
void Sketch::trace(const Photo&) {}
void Photo::scan(const Sketch&) {}
Photo Sketch::shoot() const { return {}; }
Sketch Photo::draw() const { return {}; }

int sum(const std::vector<Item*>& items) {
    int total = 0;
    for (Item* item : items) total += id_of(item);
    return total;
}
int last_of(const std::vector<Value>& values) { return values.back().last(); }

struct Queue::Impl : Counted {
    std::vector<std::unique_ptr<Cursor>> all;
};
DEFINE(Queue)
Queue::Queue() : impl(new Impl) {}
void Queue::push(std::unique_ptr<Cursor> cursor) { impl->all.push_back(std::move(cursor)); }
std::string Queue::describe() const { return impl->all.back()->describe(); }

Request::Request() { born(this); }
Request::~Request() { died(this); }
void Request::onDone(std::function<int()> given) { handler = std::move(given); }
int Request::finish() { return handler(); }

LineSource::~LineSource() = default;
int read_line(LineSource& source) { return std::strlen(source.next()); }

struct reader : Counted {
    const unsigned char* bytes;
    std::size_t size;
    const char* prefix = "";
    std::string description;
};
int reader_open(const unsigned char* bytes, std::size_t size, reader** out) {
    *out = new reader;
    (*out)->bytes = bytes, (*out)->size = size;
    return 0;
}
void reader_set_prefix(reader* r, const char* prefix) { r->prefix = prefix; }
const char* reader_describe(reader* r) { return (r->description = r->prefix + std::string(r->bytes, r->bytes + r->size)).c_str(); }
void reader_close(reader* r) { delete r; }
int for_each_row(int (*on_row)(int row)) { return on_row(1); }

int alive() {
    std::lock_guard<std::mutex> lock(guard);
    return objects.size();
}
int stale_uses() { return stale; }
int double_frees() { return twice; }

long long native_bytes() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}
