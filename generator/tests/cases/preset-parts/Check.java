import demo.base.*;
import demo.global.base;
import demo.global.paint;
import demo.global.text;
import demo.paint.*;
import demo.text.*;

public class Check {
    public static void main(String[] args) {
        Brush red = new Brush() {
            @Override public Ink ink() { return Ink.Red; }
        };
        System.out.println(paint.stroke(new Canvas(), red) + " " + paint.BRUSH_TIPS + " " + text.letters());
        System.out.println(base.measure(red) + " " + base.measure(4));
        System.out.println(red.tip().getClass().getName() + " " + Ink.class.getName() + " " + Canvas.class.getName());
        System.out.println(java.util.Arrays.stream(base.class.getMethods()).anyMatch(each -> each.getName().equals("stroke")));
    }
}
