/* The product and the solve of AlgebraTest. */
#include <cblas.h>
#include <lapacke.h>
#include <stdio.h>
#include <string.h>

enum { N = 40 };

static void fill(double* matrix, int seed) {
    for (int i = 0; i < N * N; i++) matrix[i] = (i * seed % 23) / 8.0 + (i % (N + 1) == 0 ? 50 : 0);
}

static void print(const char* name, const double* matrix) {
    printf("%s", name);
    for (int i = 0; i < N * N; i++) {
        unsigned long long bits;
        memcpy(&bits, matrix + i, sizeof bits);
        printf(" %llx", bits);
    }
    printf("\n");
}

int main(void) {
    static double a[N * N], b[N * N], c[N * N];
    int pivots[N];
    fill(a, 7);
    fill(b, 11);
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, a, N, b, N, 0, c, N);
    print("product", c);
    int status = LAPACKE_dgesv(LAPACK_ROW_MAJOR, N, N, a, N, pivots, c, N);
    print("solution", c);
    return status;
}
