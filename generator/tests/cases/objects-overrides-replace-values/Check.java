import static demo.global.demo.*;

import demo.*;
import java.util.function.Consumer;

/** An override gets a smart pointer or an optional by reference as an array of one element, as a caller passes it. */
public class Check {
    static Store store(Consumer<File[]> change) {
        return new Store() {
            @Override public void open(File[] file) { change.accept(file); }
            @Override public void share(File[] file) { change.accept(file); }
            @Override public String name(String[] name) {
                name[0] = "Gatun";
                return super.name(name) + " and override";
            }
        };
    }

    public static void main(String[] a) {
        System.out.println("left alone: " + opened(store(file -> {}), 3) + " " + opened(store(file -> {}), 0) + " " + File.alive());
        System.out.println("changed: " + opened(store(file -> file[0].size(4)), 3) + " " + File.alive());
        System.out.println("made: " + opened(store(file -> file[0] = new File(5)), 0) + " " + File.alive());
        System.out.println("thrown: " + opened(store(file -> { throw new IllegalStateException(); }), 6) + " " + File.alive());

        File[] taken = {null};
        System.out.println("taken: " + opened(store(file -> { taken[0] = file[0]; file[0] = null; }), 7) + " " + taken[0].size());
        taken[0].close();
        open_nothing(store(file -> System.out.println("null: " + file + " " + File.alive())));

        System.out.println("shared: " + shared(store(file -> taken[0] = file[0]), 8) + " " + taken[0].size());
        System.out.println("replaced: " + shared(store(file -> file[0] = taken[0]), 0));
        taken[0].close();
        System.out.println(named(store(file -> {})) + " " + File.alive());
    }
}
