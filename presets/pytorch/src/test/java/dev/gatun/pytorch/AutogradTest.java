package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.*;
import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

class AutogradTest {
    /** Its gradient is wrong on purpose, which shows that it is the one in use. */
    private static final class Product extends AutogradFunction {
        @Override
        public TensorVector forward(AutogradContext context, TensorVector inputs) {
            context.save_for_backward(inputs);
            context.saved_data().put("factor", new IValue(10.0));
            return new TensorVector(inputs.get(0).mul(inputs.get(1)));
        }

        @Override
        public TensorVector backward(AutogradContext context, TensorVector gradients) {
            double factor = context.saved_data().get("factor").toDouble();
            return new TensorVector(
                    gradients.get(0).mul(context.get_saved_variables().get(1)).mul(factor), new Tensor());
        }
    }

    @Test
    void aFunctionOfJavasOutlivesItsLastReference() {
        Tensor x = tensor(new float[] {1, 2}, requires_grad());
        Tensor y = new Product()
                .apply(new Tensor[] {x, tensor(new float[] {3, 4})})
                .get(0);
        for (int i = 0; i < 3; i++) {
            System.gc();
        }
        y.sum().backward();

        assertThat(y.toFloatArray()).containsExactly(3, 8);
        assertThat(x.grad().toFloatArray()).containsExactly(30, 40);
    }

    @Test
    void aHookCanBeRemoved() {
        Tensor x = ones(1).requires_grad_();
        int hook = x.register_hook(gradient -> gradient.mul(10));
        System.gc();
        x.sum().backward();
        x.remove_hook(hook);
        x.sum().backward();

        assertThat(x.grad().item_float()).isEqualTo(11);
    }

    @Test
    void autocastLastsAsLongAsItsGuard() {
        Linear layer = new Linear(2, 2);
        try (var _ = new AutocastGuard(kCPU())) {
            assertThat(layer.access().forward(ones(1, 2)).scalar_type()).isEqualTo(kBFloat16());
        }
        assertThat(layer.access().forward(ones(1, 2)).scalar_type()).isEqualTo(kFloat());
    }
}
