import demo.*;

public class Check {
    public static void main(String[] args) {
        Primary unit = new Primary() {
            @Override
            protected void _put(Page page) {
                page.text("axes: " + axes());
            }
        };
        System.out.println(unit.printed());
    }
}
