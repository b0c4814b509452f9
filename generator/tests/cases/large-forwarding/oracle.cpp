#include "demo.hpp"

#include <iostream>

int main() {
    std::cout << Layer(3, 4).get()->cells << " " << Layer(3).get()->cells << "\n";
    std::cout << Layer(Options{5}).get()->cells << "\n";
    std::cout << Pool::open(true, "pool", 8)->text << "\n";
    Layers layers;
    std::cout << layers.emplace(2, 5).cells << "\n";
    std::cout << make<LayerImpl>(6, 7)->cells << "\n";
    std::cout << twice([](int x) { return 3 * x; }) << "\n";
    std::cout << cell().value << "\n";
}
