package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModulesTest {
    @Test
    void registerModuleReturnsTheClassThatItWasGiven() {
        NnModule outer = new NnModule();
        Net inner = outer.register_module("inner", new Net());
        Conv1dImpl conv = outer.register_module("conv", new Conv1d(new Conv1dOptions(1, 2, 3).padding(1)));

        assertThat(inner.forward(ones(5, 4)).shape()).containsExactly(5, 1);
        assertThat(conv.forward(ones(1, 1, 8)).shape()).containsExactly(1, 2, 8);
        assertThat(outer.parameters().size()).isEqualTo(6);
    }

    @Test
    void aSequenceAndAnErasedLayerTakeSeveralInputs() {
        BilinearImpl bilinear = new BilinearImpl(2, 3, 4);
        SequentialImpl layers = new SequentialImpl();
        layers.push_back(bilinear);
        layers.push_back(new TanhImpl());
        Tensor a = randn(5, 2);
        Tensor b = randn(5, 3);

        assertThat(layers.forward(a, b).toFloatArray())
                .containsExactly(bilinear.forward(a, b).tanh().toFloatArray());
        assertThat(new AnyModule(bilinear).forward(a, b).toFloatArray())
                .containsExactly(bilinear.forward(a, b).toFloatArray());
    }

    @Test
    void listsAndDictsAreFilledAndIterated() {
        JitModule model = new JitModule("m");
        model.define("def forward(self, d: Dict[str, Tensor], l: List[Tensor]):\n    return [d['x'] * t for t in l]\n");
        StringTensorDict dict = new StringTensorDict();
        dict.insert("x", ones(1));
        dict.insert_or_assign("x", tensor(3f));
        TensorList list = new TensorList();
        list.push_back(tensor(2f));
        list.push_back(tensor(5f));
        IValue result = model.forward(new IValue[] {new IValue(dict), new IValue(list)});

        List<Float> products = new ArrayList<>();
        for (Tensor each : result.toTensorList()) {
            products.add(each.item_float());
        }
        for (IValue each : result.toList()) {
            products.add(each.toTensor().item_float());
        }
        assertThat(products).containsExactly(6f, 15f, 6f, 15f);
        assertThat(dict.iterator().next().key()).isEqualTo("x");
    }

    @Test
    @NativeProgram.Needed
    void aCompiledModelRuns() {
        NativeProgram model = NativeProgram.ofPreset("compiled_model.c", "-shared", "-fPIC", "-ltorch_cpu");
        try (var runner = new AOTIModelContainerRunnerCpu(model.file().toString())) {
            assertThat(runner.run(new Tensor[] {tensor(1f), tensor(2f)}).get(0).item_float())
                    .isEqualTo(2);
        }
    }
}
