import demo.*;

public class Check {
    public static void main(String[] args) {
        Value value = new Value(0);
        Value first = value.set_partner(1).partner();
        System.out.println((value.set_partner(2) == value) + " " + first.number() + " " + value.partner().number());
    }
}
