import demo.*;

public class Check {
    public static void main(String[] args) {
        for (String word : new Words()) System.out.println(word);
        System.out.println(java.util.Arrays.stream(Machine.class.getMethods()).anyMatch(each -> each.getName().matches("call(_.*)?")));
    }
}
