import dev.gatun.runtime.NativeException;
import gko.*;

/** Solves the Poisson equation u'' = -2 with u(0) = u(1) = 0, whose solution is x (1 - x). */
public class Main {
    public static void main(String[] args) {
        int n = 99;
        double h = 1.0 / (n + 1);
        Executor cpu = ReferenceExecutor.create();

        MatrixAssemblyData entries = new MatrixAssemblyData(new Dim2(n, n));
        for (int row = 0; row < n; row++) {
            entries.set_value(row, row, 2);
            if (row > 0) {
                entries.set_value(row, row - 1, -1);
                entries.set_value(row - 1, row, -1);
            }
        }
        Csr matrix = Csr.create(cpu);
        matrix.read(entries);
        Dense b = Dense.create(cpu, new Dim2(n, 1));
        Dense u = Dense.create(cpu, new Dim2(n, 1));
        b._fill(2 * h * h);
        u._fill(0);

        CriterionFactory[] criteria = {
            Iteration.build().with_max_iters(n).on(cpu),
            ResidualNorm.build().with_reduction_factor(1e-12).on(cpu)
        };
        LinOp solver = Cg.build().with_criteria(criteria).on(cpu).generate(matrix);
        solver.apply(b, u);
        for (int row = 24; row < n; row += 25) {
            System.out.printf("u(%.2f) = %.6f%n", (row + 1) * h, u.at(row, 0));
        }

        // Built without CUDA, Ginkgo makes this executor all the same, and throws when it is first used.
        try {
            Dense.create(CudaExecutor.create(0, cpu), new Dim2(n, 1));
            System.out.println("CUDA is present");
        } catch (NativeException e) {
            System.out.println("CUDA is absent: " + e.getMessage());
        }
    }
}
