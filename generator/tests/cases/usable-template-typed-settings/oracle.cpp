#include "demo.hpp"

#include <cstdint>
#include <iostream>

int main() {
    std::cout << std::boolalpha << option<bool>()->width() << " " << option<double>()->width() << "\n";
    std::cout << widest(std::vector<float>{1, 3}) << " " << widest(std::vector<double>{3}) << "\n";
    Settings settings;
    std::cout << settings.assign("year", 1914).second << " " << settings.assign("ship", "Ancon").first << "\n";
    int year = 0;
    std::string ship;
    std::cout << settings.readKey("year", year) << " " << year << " " << settings.readKey("ship", ship) << " " << ship << "\n";
    std::cout << *settings.value<std::int64_t>("year") << " " << settings.value<int>("ship").has_value() << "\n";
    std::cout << settings.is<double>("year") << " " << settings.is<double>("ship") << "\n";
}
