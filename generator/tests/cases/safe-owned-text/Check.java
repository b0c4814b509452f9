import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        String loud = shout("open");
        show("text", () -> loud + " " + shout((String) null) + " " + plain() + " " + new Sign().text().length());
        show("left", () -> texts());
        int modifiers = Sign.class.getMethod("text").getModifiers();
        show("final", () -> java.lang.reflect.Modifier.isFinal(modifiers));

        try (album all = new album(); image read = image_read("lake.png"); image cover = album_read_cover(all)) {
            show("images", () -> read.width() + " " + cover.width() + " " + images());
        }
        show("closed", () -> images());
    }
}
