#pragma once
#include <list>
#include <map>
#include <sstream>
#include <string>
#include <vector>

// Each of Java's numbers reaches its own instance.
template <class T> int width(T) { return sizeof(T); }

// Numbers are left to the overload that was bound before any guess.
inline std::string kind(double) { return "double"; }
template <class T> std::string kind(const T&) { return "other"; }

// The header defines one instance of what the body calls.
template <class T> T fallback();
template <> inline int fallback<int>() { return 5; }

template <class T> struct Same { using type = T; };
template <class... Args> struct Format {
    template <class S> Format(const S& text) : text(text) {}
    std::string text;
};
template <class... Args> std::string say(Format<typename Same<Args>::type...> format, Args&&... args) {
    std::ostringstream out;
    out << format.text;
    ((out << ' ' << args), ...);
    return out.str();
}

template <class Key> struct Settings {
    template <class T> T get(Key) const { return fallback<T>(); }
    template <class T> std::string describe(const T& value) const { return say("value", value); }
    template <class K, class V> std::string set(K&& key, V&& value) { return say(key, value); }
};
using Numbered = Settings<int>;

struct Lock {
    std::string name;
};
struct Canal {
    std::vector<Lock> locks{{"Gatun"}, {"Pedro Miguel"}, {"Miraflores"}};
    std::map<std::string, int> lifts{{"Gatun", 26}, {"Miraflores", 16}};
    std::list<std::string> lakes{"Alajuela", "Gatun"};

    std::vector<Lock>::iterator first() { return locks.begin(); }
    std::vector<Lock>::const_iterator past() const { return locks.end(); }
    std::map<std::string, int>::const_iterator lift(const std::string& name) const { return lifts.find(name); }
    std::list<std::string>::iterator lake() { return lakes.begin(); }
    Lock* data() { return locks.data(); }
};
