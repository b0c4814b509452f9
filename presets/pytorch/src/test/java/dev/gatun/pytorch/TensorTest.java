package dev.gatun.pytorch;

import static dev.gatun.pytorch.Reference.assertSameAsInCpp;
import static dev.gatun.pytorch.Reference.floats;
import static dev.gatun.pytorch.global.torch.arange;
import static dev.gatun.pytorch.global.torch.cat;
import static dev.gatun.pytorch.global.torch.empty;
import static dev.gatun.pytorch.global.torch.load;
import static dev.gatun.pytorch.global.torch.manual_seed;
import static dev.gatun.pytorch.global.torch.matmul;
import static dev.gatun.pytorch.global.torch.ones;
import static dev.gatun.pytorch.global.torch.randn;
import static dev.gatun.pytorch.global.torch.requires_grad;
import static dev.gatun.pytorch.global.torch.zeros;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.NativeException;
import dev.gatun.testing.NativeProgram;
import org.junit.jupiter.api.Test;

class TensorTest {
    @Test
    void anAssignmentThatCppWouldWriteThroughIsRefused() {
        Tensor table = zeros(2, 2);
        assertThatThrownBy(() -> table.get(0).put(ones(2)))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("copy_");
        table.get(0).copy_(ones(2));
        assertThat(table.toFloatArray()).containsExactly(1, 1, 0, 0);
        assertThat(new Tensor().put(table).toFloatArray()).containsExactly(1, 1, 0, 0);
    }

    @Test
    void hasTheShapeOfAJavaArray() {
        Tensor t = ones(new long[] {2, 3});

        assertThat(t.sizes().vec().get()).containsExactly(2, 3);
        assertThat(floats(t.mul(0.5).sum(new long[] {0}))).containsExactly(1, 1, 1);
        assertThat(t.toString()).contains("CPUFloatType{2,3}");
    }

    @Test
    @NativeProgram.Needed
    void computesWhatCppDoes() {
        manual_seed(7);
        Tensor a = randn(new long[] {2, 3});
        Tensor b = randn(new long[] {2, 3});

        assertSameAsInCpp("mul", a.mul(0.5));
        assertSameAsInCpp("sum", a.sum(new long[] {0}));
        assertSameAsInCpp("cat", cat(new Tensor[] {a, b}));
        assertSameAsInCpp("matmul", matmul(a, b.t()));
        assertThat(a.sum().item_float()).isEqualTo(Reference.result("item")[0]);
        assertSameAsInCpp(
                "index",
                a.index(new TensorIndexVector(new TensorIndex(new Slice(0, 1)), new TensorIndex(Slice.of(1)))));
    }

    @Test
    void copiesAFloatArrayInAndOutOnce() {
        float[] data = {1, 2, 3, 4, 5, 6};
        Tensor t = empty(new long[] {2, 3});

        t.data_ptr_float().put(data);
        t.mul_(2);
        t.data_ptr_float().get(data);

        assertThat(data).containsExactly(2, 4, 6, 8, 10, 12);
    }

    @Test
    void recordsNoGradientUnderAGuard() {
        Tensor x = ones(new long[] {2}, requires_grad());

        try (NoGradGuard _ = new NoGradGuard()) {
            assertThat(x.mul(3).requires_grad()).isFalse();
        }
        x.mul(3).sum().backward();

        assertThat(floats(x.grad())).containsExactly(3, 3);
    }

    @Test
    @NativeProgram.Needed
    void runsATorchScriptModule() {
        float[] expected = Reference.result("script");
        JitModule module = load(Reference.SCRIPT.toString());

        IValue result = module.forward(new IValue[] {new IValue(arange(6.0).reshape(new long[] {2, 3}))});

        assertThat(floats(result.toTensor())).containsExactly(expected);
    }

    @Test
    void reportsAShapeMismatchAsItsCppException() {
        Tensor t = ones(new long[] {2, 3});

        assertThatThrownBy(() -> matmul(t, t))
                .hasMessageContaining("shapes cannot be multiplied (2x3 and 2x3)")
                .isInstanceOfSatisfying(
                        NativeException.class, e -> assertThat(e.nativeType()).isEqualTo("c10::Error"));
    }
}
