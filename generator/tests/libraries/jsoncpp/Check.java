import static jsoncpp.global.jsoncpp.*;

import dev.gatun.runtime.NativeException;
import jsoncpp.*;

public class Check {
    public static void main(String[] args) {
        Value root = new Value();
        Reader reader = new Reader();
        System.out.println("parsed " + reader.parse("{\"name\": \"Gatún\", \"locks\": [1, 2.5, true]}", root));
        System.out.println(root.get("name").asString() + " " + root.get("locks").size() + " " + root.get("locks").get(1).asDouble());
        System.out.println(String.join(",", root.getMemberNames()) + " " + (root.type() == objectValue));

        root.put("depth", new Value(26L));
        root.get("locks").append("open");
        root.removeMember("name");
        StreamWriterBuilder compact = new StreamWriterBuilder();
        compact.put("indentation", new Value(""));
        System.out.println(writeString(compact, root));
        System.out.println("depth " + root.get("depth").as_int());

        System.out.println(reader.parse("{\"a\": }", new Value()) + " " + reader.getStructuredErrors().get(0).offset_start());
        try {
            root.asInt();
        } catch (NativeException e) {
            System.out.println(e.nativeType() + ": " + e.getMessage());
        }
    }
}
