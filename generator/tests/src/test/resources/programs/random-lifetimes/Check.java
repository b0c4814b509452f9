import static demo.global.demo.*;

import demo.*;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Pointer;

/**
 * Takes random steps over a few variables, and compares each object with a model of what it should say. The program is
 * always right in C++: it closes nothing that another object was ever given.
 */
public class Check {
    static final Random RANDOM = new Random(Long.getLong("seed", 1));
    static final Held[] VARIABLES = new Held[48];
    static int step, wrong, checked, depth;

    /** One variable of the program. The models refer to each other, and never to another variable's objects. */
    record Held(Object object, Model model, Supplier<Object> actual) {}

    static class Model {
        Object value;
        boolean pointedTo, closed;

        Model(Object value) {
            this.value = value;
        }

        Object expected() {
            return value;
        }

        boolean ended() {
            return closed;
        }
    }

    static final class SourceModel extends Model {
        int primary, others, listener, shared, own;
        String name = "";

        SourceModel() {
            super(null);
        }

        @Override
        Object expected() {
            return (primary + others) + " " + (listener + shared + own) + " " + name;
        }
    }

    static final class WidgetModel extends Model {
        final List<WidgetModel> children = new ArrayList<>();
        WidgetModel parent;

        WidgetModel(int id) {
            super(id);
        }

        @Override
        Object expected() {
            return (int) value + children.stream().mapToInt(child -> (int) child.expected()).sum();
        }

        @Override
        boolean ended() {
            return closed || (parent != null && parent.ended());
        }

        WidgetModel root() {
            return parent == null ? this : parent.root();
        }

        void add(WidgetModel child) {
            children.add(child);
            child.parent = this;
            child.pointedTo = true;
        }
    }

    static final class BoxModel extends Model {
        Model item;

        BoxModel(int id) {
            super(id);
            item = new Model(id);
        }
    }

    static final class Counting extends Listener {
        final int count;

        Counting(int count) {
            this.count = count;
        }

        @Override
        public int on() {
            return count;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int steps = Integer.getInteger("steps", 20_000);
        for (step = 0; step < steps; step++) {
            take();
        }
        for (int i = 0; i < VARIABLES.length; i++) {
            check(VARIABLES[i]);
            VARIABLES[i] = null;
        }
        for (int i = 0; i < 300 && alive() > 0; i++) {
            System.gc();
            Thread.sleep(20);
        }
        System.out.println("compared enough " + (checked > steps / 10));
        System.out.println("wrong " + wrong + ", stale " + stale_uses() + ", freed twice " + double_frees() + ", left " + alive());
    }

    static void take() {
        int id = 1 + RANDOM.nextInt(1000);
        switch (RANDOM.nextInt(16)) {
            case 0, 1, 2 -> construct(id);
            case 3, 4, 5 -> derive(id);
            case 6, 7, 8 -> store(id);
            case 9 -> callBack(id);
            case 10 -> close(VARIABLES[RANDOM.nextInt(VARIABLES.length)]);
            case 11 -> VARIABLES[RANDOM.nextInt(VARIABLES.length)] = null;
            case 12 -> {
                if (id <= 60) System.gc();
            }
            default -> check(VARIABLES[RANDOM.nextInt(VARIABLES.length)]);
        }
    }

    static void construct(int id) {
        switch (RANDOM.nextInt(9)) {
            case 0, 1 -> {
                Db db = new Db(id);
                hold(db, new Model(id), db::id);
            }
            case 2 -> {
                Source source = new Source();
                hold(source, new SourceModel(), () -> source.databases() + " " + source.fire() + " " + source.name());
            }
            case 3 -> widget(new Widget(id), new WidgetModel(id));
            case 4 -> {
                Ring ring = new Ring(id);
                hold(ring, new Model(0), ring::next_id);
            }
            case 5 -> handle(new Handle(id), id);
            case 6 -> grid(new Grid(new int[] {0, 0, 0, 0, id}, 5), id);
            case 7 -> {
                Box box = new Box().item(new Item(id));
                hold(box, new BoxModel(id), () -> box.item().id());
            }
            default -> {
                Shelf shelf = new Shelf();
                hold(shelf, new Model(id), () -> shelf.add(new Handle(id)).value());
            }
        }
    }

    static void derive(int id) {
        switch (RANDOM.nextInt(9)) {
            case 0, 1 -> with(Db.class, held -> {
                Db db = (Db) given(held);
                statement(switch (RANDOM.nextInt(6)) {
                    case 0 -> db.prepare();
                    case 1 -> db.prepare_unique();
                    case 2 -> db.prepare_shared();
                    case 3 -> db.prepare_optional().orElseThrow();
                    case 4 -> db.prepare_all().get(0).next();
                    default -> new Statement(db);
                }, held.model.value);
            });
            case 2 -> with(Statement.class, held -> statement(((Statement) held.object).next(), held.model.value));
            case 3 -> with(Db.class, held -> {
                if (id % 2 == 0) {
                    var reader = ((Db) given(held)).reader();
                    hold(reader, new Model(held.model.value), reader::call);
                } else {
                    ByteBuffer bytes = ((Db) given(held)).bytes().capacity(64).asByteBuffer();
                    hold(bytes, new Model((int) held.model.value % 100), () -> (int) bytes.get(0));
                }
            });
            case 4 -> with(Handle.class, held -> handle(((Handle) held.object).plus(1), (int) held.model.value + 1));
            case 5 -> with(Shelf.class, held -> handle(((Shelf) held.object).add(new Handle(id)), id));
            case 6 -> with(Grid.class, held -> grid(((Grid) held.object).reshape(), held.model.value));
            case 7 -> with(Box.class, held -> {
                Item item = ((Box) held.object).item();
                Model model = ((BoxModel) held.model).item;
                hold(null, model, item::id);
            });
            default -> with(Widget.class, held -> {
                WidgetModel child = new WidgetModel(id);
                ((WidgetModel) held.model).add(child);
                widget(new Widget(id, (Widget) held.object), child);
            });
        }
    }

    static void store(int id) {
        switch (RANDOM.nextInt(6)) {
            case 0, 1 -> with(Source.class, held -> storeIn((Source) held.object, (SourceModel) held.model, id));
            case 2 -> with(Source.class, held -> with(Db.class, db -> {
                Source source = (Source) held.object;
                SourceModel model = (SourceModel) held.model;
                switch (id % 3) {
                    case 0 -> source.primary((Db) given(db));
                    case 1 -> source.watch((Db) given(db));
                    default -> source.replicas().push_back((Db) given(db));
                }
                if (id % 3 == 0) model.primary = (int) db.model.value;
                else model.others += (int) db.model.value;
            }));
            case 3 -> with(Widget.class, parent -> with(Widget.class, child -> {
                WidgetModel above = (WidgetModel) parent.model, below = (WidgetModel) child.model;
                if (below.parent == null && above.root() != below) {
                    ((Widget) parent.object).add_child((Widget) child.object);
                    above.add(below);
                }
            }));
            case 4 -> with(Ring.class, from -> {
                Ring ring = (Ring) from.object, next = new Ring(id);
                ring.link(next);
                from.model.value = id;
                with(Ring.class, other -> next.link((Ring) given(other)));
            });
            default -> with(Box.class, held -> {
                BoxModel model = (BoxModel) held.model;
                ((Box) held.object).item(new Item(id));
                model.item.closed = true;
                model.item = new Model(id);
                model.value = id;
            });
        }
    }

    static void storeIn(Source source, SourceModel model, int id) {
        switch (RANDOM.nextInt(4)) {
            case 0 -> {
                Counting listener = new Counting(model.listener = id);
                source.listen(listener);
                compare(true, source.listener() == listener);
            }
            case 1 -> source.share(new Counting(model.shared = id));
            case 2 -> source.give(new Counting(model.own = id));
            default -> source.rename(model.name = "a name that is too long to be a small string " + id);
        }
    }

    /** The argument lies on the stack, and so ends with the callback. Meanwhile the program goes on. */
    static void callBack(int id) {
        if (depth > 2) return;
        depth++;
        Model model = new Model(id);
        visit(id, item -> {
            hold(null, model, item::id);
            take();
            take();
            compare(id, item.id());
        });
        model.closed = true;
        depth--;
    }

    /** A callback only puts closing off, which the model does not follow. */
    static void close(Held held) {
        if (depth == 0 && held != null && held.object instanceof Pointer object && !held.model.pointedTo) {
            object.close();
            held.model.closed = true;
            if (held.model instanceof BoxModel box) box.item.closed = true;
        }
    }

    static void check(Held held) {
        if (held == null) return;
        Object actual;
        try {
            actual = held.actual.get();
        } catch (IllegalStateException e) {
            actual = "ended";
        }
        compare(held.model.ended() ? "ended" : held.model.expected(), actual);
    }

    static void compare(Object expected, Object actual) {
        checked++;
        if (!Objects.equals(expected, actual) && wrong++ < 5) {
            System.out.println("step " + step + ": expected " + expected + ", got " + actual);
        }
    }

    static Object given(Held held) {
        held.model.pointedTo = true;
        return held.object;
    }

    static void with(Class<?> type, Consumer<Held> action) {
        int first = RANDOM.nextInt(VARIABLES.length);
        for (int i = 0; i < VARIABLES.length; i++) {
            Held held = VARIABLES[(first + i) % VARIABLES.length];
            if (held != null && type.isInstance(held.object) && !held.model.ended()) {
                action.accept(held);
                return;
            }
        }
    }

    static void hold(Object object, Model model, Supplier<Object> actual) {
        VARIABLES[RANDOM.nextInt(VARIABLES.length)] = new Held(object, model, actual);
    }

    static void statement(Statement statement, Object id) {
        hold(statement, new Model(id), statement::step);
    }

    static void widget(Widget widget, WidgetModel model) {
        hold(widget, model, widget::total);
    }

    static void handle(Handle handle, int value) {
        hold(handle, new Model(value), handle::value);
    }

    static void grid(Grid grid, Object last) {
        hold(grid, new Model(last), grid::last);
    }
}
