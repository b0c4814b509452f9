#pragma once

int add(int a, int b);

struct Counter {
    explicit Counter(int start);
    int increase(int by);
    int count;
};
