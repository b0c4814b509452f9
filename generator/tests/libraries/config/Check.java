import static config.global.config.*;

import config.*;

public class Check {
    public static void main(String[] args) throws Exception {
        Config config = new Config();
        config.readString("name = \"Gatun\"; locks = ({ lift = 9; }, { lift = 8; });");
        System.out.println(config.lookup("name").c_str());
        for (Setting lock : config.lookup("locks")) {
            int[] lift = {0};
            lock.lookupValue("lift", lift);
            System.out.println(lift[0]);
        }
        try {
            config.readString("broken = ;");
        } catch (ParseException.Thrown e) {
            System.out.println("line " + e.object().getLine() + ": " + e.object().getError());
        }
    }
}
