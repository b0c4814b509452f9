import dev.gatun.faiss.IndexFlatL2;
import java.util.Arrays;

/** Finds the two corners of a square that are nearest to a point. */
public class Nearest {
    public static void main(String[] args) {
        try (IndexFlatL2 index = new IndexFlatL2(2)) {
            index.add(4, new float[] {0, 0, 0, 1, 1, 0, 1, 1});
            long[] corners = new long[2];
            index.search(1, new float[] {0.9f, 0.2f}, 2, new float[2], corners);
            System.out.println(Arrays.toString(corners));
        }
    }
}
