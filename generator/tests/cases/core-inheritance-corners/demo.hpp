#pragma once
#include <string>
#include <vector>

namespace zoo {
struct Animal {
    virtual ~Animal() = default;
    virtual Animal* self() { return this; }
    virtual int legs(int missing = 0) const { return 4 - missing; }
    int weight() const { return 1; }
    int size() const { return 2; }
    static int kingdom() { return 3; }
    int census() const { return 4; }
    static int rank() { return 5; }
    int age = 6;
};

// Redeclares its base's members in ways that Java forbids.
struct Bird : Animal {
    Bird* self() override { return this; }
    int legs(int missing = 1) const override { return 2 - missing; }
    int weight() const { return 10; }
    std::string size() const { return "small"; }
    int kingdom() const { return 30; }
    static int census() { return 40; }
    static double rank() { return 0.5; }
    double age = 0.25;
};
inline int size_of(const Animal& a) { return a.size(); }

struct Named {
    std::string name() const { return name_; }
    int id() const { return 1; }
    static int limit_of_names() { return 9; }
    bool operator==(const Named& o) const { return name_ == o.name_; }
    std::string name_ = "rex";
};
struct Tracked {
    int id() const { return 2; }
    int sightings = 7;
};
struct Chipped : Tracked { int chip = 8; };
struct Dog : Animal, Named, Chipped {};
struct Puppy : Dog {};
inline int sightings_of(const Tracked& t) { return t.sightings; }

// Tracked is there twice.
struct Collared : Tracked { Collared() { sightings = 70; } };
struct Wolf : Chipped, Collared {};

class Hidden : Named, public Tracked {
public:
    using Named::name;
};

struct Pack : std::vector<int> {
    int leader() const { return front(); }
};

namespace detail {
class Base {
public:
    int inherited() const { return 11; }

protected:
    explicit Base(int) {}
    ~Base() = default;
};
}  // namespace detail
struct Keeper : detail::Base {
    Keeper() : Base(0) {}
};

class Enclosure {
    struct Secret { int code() const { return 12; } };

public:
    struct Gate : Secret {};
    struct Annex;
    int area = 13;
};
struct Enclosure::Annex : Enclosure {};
}  // namespace zoo
