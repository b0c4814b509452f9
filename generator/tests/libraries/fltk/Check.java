import fltk.*;

/** A group deletes its children, and a widget only points to its texts. No display is needed. */
public class Check {
    public static void main(String[] args) throws Exception {
        Fl_Group group = group("the label of the group");
        group.add(new Fl_Button(0, 0, 10, 10, "the label of the button"));
        Fl_Box box = new Fl_Box(0, 0, 5, 5) {
            @Override
            public int handle(int event) {
                return 1;
            }
        };
        group.add(box);
        group.child(0).tooltip("its tooltip");
        for (int i = 0; i < 500; i++) group("dropped").add(new Fl_Button(0, 0, 1, 1));
        collect();
        System.out.println(group.label() + ", " + group.child(0).label() + ", " + group.child(0).tooltip());
        System.out.println(group.children() + " children, the same box " + (group.child(1) == box));

        group.close();
        try {
            box.x();
        } catch (IllegalStateException e) {
            System.out.println("the box ended with its group");
        }
    }

    static Fl_Group group(String label) {
        Fl_Group group = new Fl_Group(0, 0, 100, 100, label);
        group.end();
        return group;
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
