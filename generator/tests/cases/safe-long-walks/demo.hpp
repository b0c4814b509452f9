#pragma once
#include <atomic>

struct Money {
    long long cents;
    const char* currency;
    Money plus(const Money& other) const { return {cents + other.cents, currency}; }
};
inline Money euros(long long cents) { return {cents, "EUR"}; }

struct Table;
struct Row {
    Row(const Table* table, int index) : table(table), index(index) { ++n; }
    Row(const Row& other) : Row(other.table, other.index) {}
    ~Row() { --n; }
    Row next() const { return Row(table, index + 1); }
    Row* duplicate() const { return new Row(*this); }
    int value() const;
    static int alive() { return n; }

private:
    const Table* table;
    int index;
    static inline std::atomic<int> n{0};
};

struct Table {
    int offset = 5;
    ~Table() { offset = -1000000000; }
    Row first() const { return Row(this, 0); }
};
inline int Row::value() const { return table->offset + index; }
