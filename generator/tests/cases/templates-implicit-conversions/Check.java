import demo.*;
import dev.gatun.runtime.Nullopt;
import java.util.List;

import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    static final Class<?> GLOBAL = demo.global.demo.class;

    public static void main(String[] a) throws Exception {
        fromPrimitives();
        fromStringsAndEnums();
        fromViews();
        overloadsDoNotMultiply();
    }

    static void fromPrimitives() throws Exception {
        Tensor t = new Tensor();
        show("each kind", () -> List.of(t.assign(1), t.assign(2L), t.assign(0.5), t.assign(true)));
        show("the class itself", () -> t.assign(new Scalar(3)));
        show("operator", () -> t.add(2L) + ", " + t.add(t));
        show("constructor", () -> Fill.of(0.5).text());
        show("all converted", () -> clamp(1L, 2L) + "; " + clamp(0.1, 0.2));
        show("no mixtures with objects", () -> overloads(GLOBAL, "clamp").contains("(Scalar double)"));
        show("exact wins", () -> power(1.0) + ", " + power(new Scalar(1.0)));
        show("explicit", () -> overloads(GLOBAL, "strict"));
        show("mutable reference", () -> overloads(GLOBAL, "update"));
        show("in an optional", () -> limit_to(new Scalar(1)) + " " + limit_to((Scalar) null));
    }

    static void fromStringsAndEnums() throws Exception {
        long[] sizes = {2, 3};
        show("string", () -> move_to("cuda"));
        show("enum", () -> zeros(sizes, DType.Long));
        show("through a constructor template", () -> zeros(sizes, Layout.Sparse));
        show("defaulted", () -> zeros(sizes));
        show("several kinds", () -> full(sizes, 0.5, DType.Float));
    }

    static void fromViews() throws Exception {
        LongVector vector = new LongVector(1L, 2L, 3L);
        show("view", () -> reduce(new LongArrayRef(vector)));
        show("array", () -> reduce(new long[] {1, 2}));
        show("nullopt", () -> reduce(new LongOptionalArrayRef(Nullopt.INSTANCE)));
        show("optional view", () -> maybe_dims(new long[] {1}) + " " + maybe_dims((LongArrayRef) null));
        show("empty array", () -> zeros(new long[0]));
        show("null array", () -> zeros((long[]) null));
        show("array of strings", () -> first_name(new String[] {"x".repeat(30), "y"}).length());
    }

    static void overloadsDoNotMultiply() throws Exception {
        show("arrays", () -> convolve(new double[] {2}, new float[] {3}, new double[] {0, 1}));
        show("vectors", () -> convolve(DoubleVector.of(2.0), FloatVector.of(4f), DoubleVector.of(1.0)));
        show("with arrays", () -> overloads(GLOBAL, "convolve").stream().filter(s -> s.contains("[]")).toList());
    }
}
