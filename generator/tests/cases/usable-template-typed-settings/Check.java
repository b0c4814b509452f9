import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(option_bool().width() + " " + option_double().width());
        System.out.println((int) widest(new float[] {1, 3}) + " " + (int) widest(new double[] {3}));
        Settings settings = new Settings();
        System.out.println(settings.assign("year", 1914).second() + " " + settings.assign("ship", "Ancon").first());
        int[] year = {0};
        StringBuilder ship = new StringBuilder();
        System.out.println(settings.readKey("year", year) + " " + year[0] + " " + settings.readKey("ship", ship) + " " + ship);
        System.out.println(settings.value_long("year").orElseThrow() + " " + settings.value_int("ship").isPresent());
        System.out.println(settings.is_double("year") + " " + settings.is_double("ship"));
    }
}
