#include "demo.hpp"
#include <iostream>

int main() {
    std::cout << std::boolalpha;
    std::cout << name(Bottom) << ", " << name(Red) << ", " << name(2) << ", " << twice(Lone) << "\n";
    std::cout << (lowest() == Floor) << " " << (both() == both()) << " " << both() << " " << (usual() == Kind::Usual) << "\n";
    std::cout << Pen(Pen::Dashed).made << " " << Pen(1).made << "\n";
    std::cout << promote('a') << " " << promote(short(1)) << " " << line(1, 2L) << " " << line(1.0, 2.0f) << "\n";
    std::cout << range(1, 2.5) << ", " << range(1.5, 2) << "\n";
    std::cout << text("abc") << ", " << text(string("a\0c", 3)) << "\n";
    Derived derived;
    Base& base = derived;
    std::cout << derived.id() << ", " << derived.set(1) << ", " << derived.who() << ", " << derived.step() << ", " << Derived::make(1) << "\n";
    std::cout << base.id() << ", " << base.set(1) << ", " << some().who() << ", " << base.step() << ", " << Base::make(1) << "\n";
    Window window;
    std::cout << tell(window) << " " << window.heard << "\n";
}
