import static dev.gatun.pytorch.global.torch.*;

import dev.gatun.pytorch.*;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.bytedeco.javacpp.PointerScope;

/** Answers requests with one TorchScript model, each on a virtual thread of its own, as a server does. */
public class Serve {
    /** An open guard keeps its thread on one carrier, so wait for the client outside it. */
    static float[] answer(JitModule model, float[] request) {
        try (var _ = new PointerScope();
                var _ = new InferenceMode()) {
            IValue[] inputs = {new IValue(tensor(request, 1, request.length))};
            return model.forward(inputs).toTensor().toFloatArray();
        }
    }

    public static void main(String[] args) throws Exception {
        JitModule model = new JitModule("Twice"); // or load(path)
        model.register_parameter("weight", eye(3).mul(2).requires_grad_(), false);
        model.define("def forward(self, x):\n    return x @ self.weight\n");

        List<Future<Boolean>> checks = new ArrayList<>();
        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 2000; i++) {
                float[] request = {i, 1, 2};
                checks.add(pool.submit(() -> {
                    Thread.sleep(5);
                    return answer(model, request)[0] == 2 * request[0];
                }));
            }
        }
        System.out.println(checks.stream().filter(Future::resultNow).count() + " of " + checks.size() + " answered right");
    }
}
