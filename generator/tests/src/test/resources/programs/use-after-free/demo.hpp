#pragma once

struct Cell {
    int value = 7;
};

// Keeps the address where no binding can see it.
inline const Cell* remembered = nullptr;
inline void remember(const Cell& cell) { remembered = &cell; }
inline int recall() { return remembered->value; }
