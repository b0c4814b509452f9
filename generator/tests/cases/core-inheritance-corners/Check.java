import demo.*;

import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        hiddenMembers();
        furtherBases();
        unusualBases();
    }

    static void hiddenMembers() throws Exception {
        Bird bird = new Bird();
        Animal animal = bird;
        Bird covariant = bird.self();
        show("covariant", () -> covariant == bird);
        show("own default", () -> bird.legs() + " " + animal.legs(0));
        show("same signature", () -> bird.weight());
        show("static over static", () -> Animal.rank());
        show("base's stays reachable", () -> size_of(bird) + " " + new Animal().size() + " " + Animal.kingdom());
    }

    static void furtherBases() throws Exception {
        Puppy puppy = new Puppy();
        puppy.sightings(17);
        show("methods", () -> puppy.name() + " " + Puppy.limit_of_names() + " " + puppy.equals(new Named()));
        show("base of a further base",
                () -> puppy.chip() + " " + sightings_of(puppy.asChipped()) + " " + puppy.asTracked().sightings());
        show("ambiguous member", () -> puppy.asNamed().id() + " " + puppy.asChipped().id());
        Wolf wolf = new Wolf();
        show("repeated base", () -> sightings_of(wolf) + " " + sightings_of(wolf.asCollared()));
    }

    static void unusualBases() throws Exception {
        Tracked hidden = new Hidden();
        show("first public base", () -> hidden.sightings() + " " + ((Hidden) hidden).name());
        show("private base", () -> overloads(Hidden.class, "asNamed"));
        Pack pack = new Pack();
        pack.push_back(5);
        show("standard container", () -> pack.leader() + " " + pack.size());
        show("protected destructor", () -> new Keeper().inherited());
        show("private class", () -> new Enclosure.Gate().code());
        show("its own outer class", () -> new Enclosure.Annex().area());
    }
}
