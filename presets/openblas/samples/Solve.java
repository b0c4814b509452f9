import static dev.gatun.openblas.global.openblas.*;

import java.util.Arrays;

/** Solves two equations, and multiplies the solution back. */
public class Solve {
    public static void main(String[] args) {
        double[] a = {2, 1, 1, 3};
        double[] x = {5, 10};
        int status = LAPACKE_dgesv(LAPACK_ROW_MAJOR, 2, 1, a.clone(), 2, new int[2], x, 1);
        if (status != 0) {
            throw new IllegalStateException("LAPACKE_dgesv gave " + status);
        }
        double[] b = new double[2];
        cblas_dgemv(CblasRowMajor, CblasNoTrans, 2, 2, 1, a, 2, x, 1, 0, b, 1);
        System.out.println("x = " + Arrays.toString(x) + ", A x = " + Arrays.toString(b));
    }
}
