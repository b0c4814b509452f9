// Builds and searches the index of SearchTest.
#include <faiss/Index.h>
#include <faiss/index_factory.h>

#include <cstdio>
#include <vector>

int main() {
    const int width = 16, count = 2000, queries = 5, nearest = 3;
    std::vector<float> vectors(count * width), distances(queries * nearest);
    std::vector<faiss::idx_t> labels(queries * nearest);
    unsigned state = 1914;
    for (float& value : vectors) {
        state = state * 1664525 + 1013904223;
        value = (state >> 16) / 65536.0f;
    }
    faiss::Index* index = faiss::index_factory(width, "IVF8,Flat");
    index->train(count, vectors.data());
    index->add(count, vectors.data());
    index->search(queries, vectors.data(), nearest, distances.data(), labels.data());
    std::printf("labels");
    for (long label : labels) std::printf(" %ld", label);
    std::printf("\n");
}
