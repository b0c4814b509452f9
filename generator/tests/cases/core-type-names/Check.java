import demo.*;
import java.util.List;

import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        javaLangNames();
        sharedNames();
        nestedTypes();
        reservedWords();
        typedefsAndMacros();
    }

    static void javaLangNames() throws Exception {
        show("in a namespace", () -> new NetError().code());
        show("in none", () -> thread_id(new _Thread()));
    }

    static void sharedNames() throws Exception {
        show("equal depth", () -> new HttpHeader().id() + " " + header_id(new MailHeader()));
        show("two prefixes", () -> new HttpDetailState().id() + " " + new MailDetailState().id());
        show("case alone", () -> new URL().id() + " " + new HttpUrl().id());
        show("inline namespace", () -> new Socket().id());
        show("clashing functions", () -> http_version() + " " + mail_version());
        show("distinct signatures", () -> port(1) + " " + port(1.0));
    }

    static void nestedTypes() throws Exception {
        Session.Options options = new Session.Options();
        Session.Options.Retry retry = options.retry();
        show("class", () -> retry.times());
        show("enum", () -> options.level() == Session.Options.Level.High);
        show("plain enum", () -> Session.kWrite);
        show("defined outside", () -> new Session.Cursor().row());
    }

    static void reservedWords() throws Exception {
        Session s = new Session();
        show("of Pointer", () -> List.of(s._address(), s._position(), s._limit(), s._isNull()));
        show("of Object", () -> List.of(s._getClass(), s._hashCode(), s._notify(), s._finalize(), s._clone()));
        show("keywords", () -> List.of(s._synchronized(5, 2), Session._interface(), s._package()));
    }

    static void typedefsAndMacros() throws Exception {
        box_t box = new box_t();
        point_t corner = box.corner();
        corner.x(RIGHT);
        show("typedef of a tag", () -> box.corner().x() + " " + exists("point_s"));
        show("union", () -> new cell_t().whole());
        show("renaming macro", () -> open_file(3));
        show("what it hides", () -> java.util.Arrays.stream(demo.global.demo.class.getMethods())
                .filter(method -> method.getName().startsWith("open_file")).count());
    }

    static boolean exists(String simpleName) {
        try {
            Class.forName("demo." + simpleName);
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
