import static dev.gatun.cuda.global.cudart.*;
import static dev.gatun.cuda.global.cusolver.*;
import static dev.gatun.cuda.global.cusparse.*;

import dev.gatun.cuda.*;
import dev.gatun.cuda.global.cusolver;
import dev.gatun.runtime.NativeStatus;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.*;

/** Solves A x = b with cuSOLVER, and multiplies A by x again with cuSPARSE. */
public class SparseSolve {
    // A is tridiagonal, with 2 on its diagonal and -1 beside it. The solution is 1, 2, 3, 4.
    private static final int N = 4;
    private static final int[] ROW_STARTS = {0, 2, 5, 8, 10};
    private static final int[] COLUMNS = {0, 1, 0, 1, 2, 1, 2, 3, 2, 3};
    private static final double[] VALUES = {2, -1, -1, 2, -1, -1, 2, -1, -1, 2};
    private static final double[] B = {0, 0, 0, 5};

    private static final List<Pointer> ON_DEVICE = new ArrayList<>();

    public static void main(String[] args) {
        NativeStatus status = NativeStatus.of(cusolver.class);
        if (!status.hasGpu()) {
            System.out.println("This needs a GPU. " + status);
            return;
        }
        try (PointerScope scope = new PointerScope()) {
            IntPointer rowStarts = upload(new IntPointer(), new IntPointer(ROW_STARTS));
            IntPointer columns = upload(new IntPointer(), new IntPointer(COLUMNS));
            DoublePointer values = upload(new DoublePointer(), new DoublePointer(VALUES));
            DoublePointer b = upload(new DoublePointer(), new DoublePointer(B));
            DoublePointer x = upload(new DoublePointer(), new DoublePointer(new double[N]));
            DoublePointer product = upload(new DoublePointer(), new DoublePointer(new double[N]));

            solve(rowStarts, columns, values, b, x);
            multiply(rowStarts, columns, values, x, product);

            System.out.println("x = " + download(x));
            System.out.println("A x = " + download(product));
            ON_DEVICE.forEach(memory -> check(cudaFree(memory)));
        }
    }

    private static void solve(
            IntPointer rowStarts, IntPointer columns, DoublePointer values, DoublePointer b, DoublePointer x) {
        cusolverSpContext solver = new cusolverSpContext();
        cusparseMatDescr general = new cusparseMatDescr();
        IntPointer singularRow = new IntPointer(1L);
        check(cusolverSpCreate(solver));
        check(cusparseCreateMatDescr(general));
        check(cusolverSpDcsrlsvqr(
                solver, N, VALUES.length, general, values, rowStarts, columns, b, 1e-12, 0, x, singularRow));
        if (singularRow.get() >= 0) {
            throw new ArithmeticException("A is singular at row " + singularRow.get());
        }
        check(cusparseDestroyMatDescr(general));
        check(cusolverSpDestroy(solver));
    }

    private static void multiply(Pointer rowStarts, Pointer columns, Pointer values, Pointer x, Pointer product) {
        cusparseContext sparse = new cusparseContext();
        cusparseSpMatDescr a = new cusparseSpMatDescr();
        cusparseDnVecDescr in = new cusparseDnVecDescr();
        cusparseDnVecDescr out = new cusparseDnVecDescr();
        check(cusparseCreate(sparse));
        check(cusparseCreateCsr(a, N, N, VALUES.length, rowStarts, columns, values,
                CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F));
        check(cusparseCreateDnVec(in, N, x, CUDA_R_64F));
        check(cusparseCreateDnVec(out, N, product, CUDA_R_64F));

        int asItIs = CUSPARSE_OPERATION_NON_TRANSPOSE;
        DoublePointer one = new DoublePointer(new double[] {1});
        DoublePointer zero = new DoublePointer(new double[] {0});
        SizeTPointer bytes = new SizeTPointer(1L);
        check(cusparseSpMV_bufferSize(sparse, asItIs, one, a, in, zero, out, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, bytes));
        Pointer scratch = allocate(new Pointer(), bytes.get());
        check(cusparseSpMV(sparse, asItIs, one, a, in, zero, out, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, scratch));

        check(cusparseDestroyDnVec(out));
        check(cusparseDestroyDnVec(in));
        check(cusparseDestroySpMat(a));
        check(cusparseDestroy(sparse));
    }

    private static <P extends Pointer> P allocate(P device, long bytes) {
        check(cudaMalloc(device, bytes));
        ON_DEVICE.add(device);
        return device;
    }

    private static <P extends Pointer> P upload(P device, P host) {
        long bytes = host.limit() * host.sizeof();
        check(cudaMemcpy(allocate(device, bytes), host, bytes, cudaMemcpyHostToDevice));
        return device;
    }

    private static List<Double> download(DoublePointer device) {
        DoublePointer host = new DoublePointer((long) N);
        check(cudaMemcpy(host, device, N * Double.BYTES, cudaMemcpyDeviceToHost));
        List<Double> rounded = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            rounded.add(Math.round(host.get(i) * 1e9) / 1e9);
        }
        return rounded;
    }

    /** Zero is success in all three libraries. */
    private static void check(int status) {
        if (status != 0) {
            throw new IllegalStateException("CUDA returned " + status);
        }
    }
}
