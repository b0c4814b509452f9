import org.bytedeco.javacpp.PointerPointer;
import re2.*;

public class Check {
    public static void main(String[] args) {
        RE2 mail = new RE2("(?P<user>\\w+)@(\\w+)");
        System.out.println(mail.ok() + " " + mail.NumberOfCapturingGroups() + " " + mail.NamedCapturingGroups().get("user"));

        PointerPointer<?> noGroups = null;
        System.out.println("match " + RE2.FullMatchN("ada@lab", mail, noGroups, 0) + " " + RE2.FullMatchN("ada", mail, noGroups, 0));
        StringPiece text = new StringPiece("write to ada@lab today");
        StringPiece groups = StringPiece.array(3);
        System.out.println("found " + mail.Match(text, 0, text.size(), RE2.UNANCHORED, groups, 3));
        System.out.println(groups.getPointer(1).ToString() + " at " + groups.getPointer(2).ToString());

        StringBuilder line = new StringBuilder("ada@lab, bo@dock");
        System.out.println("replaced " + RE2.GlobalReplace(line, mail, "\\2:\\1") + " " + line);

        RE2.Options quiet = new RE2.Options();
        quiet.set_log_errors(false);
        RE2 bad = new RE2("a(b", quiet);
        System.out.println(bad.ok() + " " + (bad.error_code() == RE2.ErrorMissingParen) + " " + bad.error());
    }
}
