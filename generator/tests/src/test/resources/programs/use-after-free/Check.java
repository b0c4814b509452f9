import demo.Cell;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) {
        try (Cell cell = new Cell()) {
            remember(cell);
            System.out.println("open " + recall());
        }
        System.out.println("closed " + recall());
    }
}
