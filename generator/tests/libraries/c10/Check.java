import c10.*;
import dev.gatun.runtime.NativeUnavailableException;
import java.util.Arrays;

public class Check {
    public static void main(String[] args) {
        LongVector sizes = new LongVector(2L, 3L, 5000000000L);
        LongArrayRef view = new LongArrayRef(sizes);
        System.out.println(view + " " + view.size() + " " + view.get(2));
        sizes.put(0, 7L);
        System.out.println(Arrays.toString(view.vec().get()) + " " + view.equals(new long[] {7, 3, 5000000000L}));
        System.out.println(new LongArrayRef(4L) + " " + view.allMatch(size -> size > 2));
        try {
            view.at(0);
        } catch (NativeUnavailableException e) {
            System.out.println("at() reports its errors through the library, which is not linked");
        }
        sizes.close();
        try {
            view.size();
        } catch (IllegalStateException e) {
            System.out.println("the view ended with its vector");
        }
    }
}
