import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;
import java.util.*;
import java.util.function.*;

public class Check {
    public static void main(String[] args) {
        Canal canal = new Canal();
        compare("ints", canal.ints().asList(), i -> i, i -> i);
        compare("flags", canal.flags().asList(), i -> i % 2 == 1, flag -> flag ? 1 : 0);
        compare("names", canal.names().asList(), i -> "" + i, Integer::parseInt);
        compare("ships", canal.ships().asList(), Ship::new, Ship::beam);
        compare("pointers", canal.pointers().asList(), Ship::new, Ship::beam);
        compare("shared", canal.shared().asList(), Ship::new, Ship::beam);
        compare("queue", canal.queue().asList(), Ship::new, Ship::beam);
        compare("linked ints", canal.linked_ints().asList(), i -> i, i -> i);
        compare("linked ships", canal.linked_ships().asList(), Ship::new, Ship::beam);

        List<Ship> three = canal.three().asList();
        three.sort(Comparator.comparingInt(Ship::beam));
        show("array", () -> numbers(three, Ship::beam));

        List<Ship> linked = canal.linked_ships().asList();
        linked.clear();
        linked.addAll(List.of(new Ship(9), new Ship(1), new Ship(5)));
        long node = canal.first_node().address();
        linked.sort(Comparator.comparingInt(Ship::beam));
        show("a sort keeps the nodes", () -> linked.get(2).address() == node && canal.is_last_node(linked.get(2)));

        List<Licence> licences = licences().asList();
        licences.sort(Comparator.comparingInt(Licence::number));
        licences.removeIf(licence -> licence.number() == 2);
        show("swapping what cannot be copied", () -> licences.set(0, licences.get(1)));
        licences.set(0, new Licence(7));
        show("licences", () -> numbers(licences, Licence::number));

        List<Ship> fleet = fleet().asList();
        fleet.sort(Comparator.comparingInt(Ship::beam));
        fleet.subList(1, 3).clear();
        show("fleet", () -> numbers(fleet, Ship::beam));

        setsAndMaps(canal);
        widths();
    }

    /** Does the same to a view and to a list of Java's, and prints whether they ever differ. */
    static <T> void compare(String label, List<T> view, IntFunction<T> make, ToIntFunction<T> number) {
        List<Integer> model = new ArrayList<>();
        Random random = new Random(1914);
        for (int step = 0; step < 400; step++) {
            int action = model.size() < 8 ? 0 : random.nextInt(13);
            int seed = random.nextInt(1000);
            List<Integer> got = act(action, seed, view, make, number);
            List<Integer> wanted = act(action, seed, model, i -> number.applyAsInt(make.apply(i)), i -> i);
            if (!got.equals(wanted) || !numbers(view, number).equals(model)) {
                System.out.println(label + " differs after action " + action + ": " + numbers(view, number) + " " + model);
                return;
            }
        }
        System.out.println(label + " agrees");
    }

    static <T> List<Integer> act(int action, int seed, List<T> list, IntFunction<T> make, ToIntFunction<T> number) {
        int place = list.isEmpty() ? 0 : seed % list.size();
        switch (action) {
            case 0 -> new Random(seed).ints(12, 0, 100).forEach(i -> list.add(make.apply(i)));
            case 1 -> list.sort(Comparator.comparingInt(each -> number.applyAsInt(each) % 10));
            case 2 -> Collections.shuffle(list, new Random(seed));
            case 3 -> Collections.reverse(list);
            case 4 -> Collections.rotate(list, place);
            case 5 -> list.removeIf(each -> number.applyAsInt(each) % 5 == seed % 5);
            case 6 -> list.subList(place / 2, place).clear();
            case 7 -> list.replaceAll(each -> make.apply(number.applyAsInt(each) + 1));
            case 8 -> {
                for (Iterator<T> each = list.iterator(); each.hasNext(); ) {
                    if (number.applyAsInt(each.next()) % 7 == seed % 7) each.remove();
                }
            }
            case 9 -> {
                return List.of(number.applyAsInt(list.set(place, make.apply(seed))));
            }
            case 10 -> {
                return List.of(number.applyAsInt(list.remove(place)));
            }
            case 11 -> list.subList(place / 2, place).sort(Comparator.comparingInt(number));
            default -> {
                List<Integer> backwards = new ArrayList<>();
                for (ListIterator<T> each = list.listIterator(place); each.hasPrevious(); ) {
                    backwards.add(number.applyAsInt(each.previous()));
                }
                return backwards;
            }
        }
        return List.of();
    }

    static <T> List<Integer> numbers(Collection<T> elements, ToIntFunction<T> number) {
        return elements.stream().map(number::applyAsInt).toList();
    }

    static void setsAndMaps(Canal canal) {
        Set<Ship> sorted = canal.sorted().asSet();
        Map<Ship, Ship> escorts = canal.escorts().asMap();
        Map<String, Ship> byName = canal.by_name().asMap();
        for (int i = 1; i <= 6; i++) {
            sorted.add(new Ship(i));
            escorts.put(new Ship(i), new Ship(10 * i));
            byName.put("s" + i, new Ship(i));
        }
        sorted.removeIf(ship -> ship.beam() % 2 == 1);
        show("set", () -> numbers(sorted, Ship::beam));
        escorts.entrySet().removeIf(entry -> entry.getValue().beam() == 20 || entry.getKey().beam() == 5);
        escorts.replaceAll((ship, escort) -> new Ship(ship.beam() + escort.beam()));
        show("escorts", () -> numbers(escorts.keySet(), Ship::beam) + " " + numbers(escorts.values(), Ship::beam));
        byName.values().removeIf(ship -> ship.beam() < 3);
        show("a key removed", () -> byName.keySet().remove("s4") && !byName.keySet().remove("s4"));
        show("by name", () -> byName.keySet() + " " + numbers(byName.values(), Ship::beam));
        sorted.clear();
        escorts.clear();
        show("cleared", () -> canal.sorted().size() + canal.escorts().size());
    }

    static void widths() {
        Widths all = new Widths();
        show("read", () -> List.of(all.bytes().get(0), all.shorts().get(0), all.longs().get(0), all.floats().get(0),
                all.extended().get(0), all.wide().get(0)));
        all.bytes().put(1, (byte) -1);
        all.shorts().put(1, (short) -1);
        all.longs().put(1, -10);
        all.floats().put(1, 0.5f);
        all.extended().put(1, 0.25);
        all.wide().put(1, 100);
        show("written", () -> all.sum() + " " + all.bytes().get(0) + " " + all.extended().size());
        for (long index : new long[] {-1, 2, 1L << 32, 1L << 62, Long.MIN_VALUE}) {
            show("get " + index, () -> all.floats().get(index));
            show("put " + index, () -> all.floats().put(index, 1));
        }
        show("empty", () -> new Canal().ships().get(0));
    }
}
