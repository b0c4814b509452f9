import demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(new Fixed(1).sum(2) + " " + new Native(3).sum(4));
    }
}
