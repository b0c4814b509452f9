import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        image first = image_create(8);
        image_destroy(image_to_gray(first));
        show("after a result", () -> first.refcount());

        image second = image_clone(first);
        image third = image_clone(first);
        first.close();
        show("after the first", () -> second.refcount());
        image_destroy(third);
        third.close();
        show("freed and closed", () -> second.refcount());
        second.close();
        second.close();
        show("left", () -> images());
    }
}
