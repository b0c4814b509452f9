import static base.global.base.listen;
import static base.global.base.reading;
import static base.global.base.depth;
import static heir.global.heir.deeper;
import static heir.global.heir.next;

import base.Node;
import base.Settings;
import heir.Deep;
import heir.Doubler;
import heir.Loud;

public class CheckHeir {
    public static void main(String[] args) {
        try (Node node = next(new Node(1))) {
            System.out.println(node.id() + " " + listen(new Loud()));
            System.out.println(deeper(new Settings(), new Deep()) + " " + depth(new Deep()));
            Doubler own = new Doubler() {
                @Override
                public int read(base.Level level, int offset) {
                    return 100 + super.read(level, offset);
                }
            };
            System.out.println(new Doubler().read(new Settings()) + " " + reading(own));
        }
    }
}
