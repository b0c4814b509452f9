package extra;

public interface Weighed {
    String UNIT = "kg";

    default String label() {
        return ((demo.Part) this).weight() + UNIT;
    }
}
