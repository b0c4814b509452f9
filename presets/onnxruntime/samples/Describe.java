import dev.gatun.onnxruntime.*;
import java.util.Arrays;

/** Prints the name and the shape of each input of the model that the argument names. */
public class Describe {
    public static void main(String[] args) {
        try (Env env = new Env(); Session session = new Session(env, args[0], new SessionOptions())) {
            for (long i = 0; i < session.GetInputCount(); i++) {
                long[] shape = session.GetInputTypeInfo(i).GetTensorTypeAndShapeInfo().GetShape().get();
                System.out.println(session.GetInputNames().get(i) + " " + Arrays.toString(shape));
            }
        }
    }
}
