public class Check {
    public static void main(String[] args) {
        System.out.println(demo.global.demo.twice(21));
    }
}
