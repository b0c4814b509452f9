package dev.gatun.tests;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A header that is large enough for shards and for kept work, and the edits that someone might make to it. */
final class EditedHeader {
    private static final int CLASSES = 170;

    /** The first few leave the other declarations as they are. Each of the rest reaches further than its text shows. */
    enum Edit {
        BODY,
        SHARED_BODY,
        BODY_CALLS_ANOTHER,
        BODY_KEEPS_ARGUMENT,
        BODY_GETS_STATE,
        NEW_METHOD,
        COMMENT,
        NEW_OVERLOAD,
        NEW_VIRTUAL,
        NEW_FIELD,
        DETECTED_METHOD,
        REMOVED_METHOD,
        CONSTEXPR_BODY,
        TEMPLATE_BODY,
        DEDUCED_RESULT,
        DEFAULT_ARGUMENT,
        MACRO
    }

    private final Random random;
    private int serial;
    private String text;

    EditedHeader(Random random) {
        this.random = random;
        text = IntStream.range(0, CLASSES).mapToObj("""
                        struct Item%1$d { /*%1$d*/
                            explicit Item%1$d(int count) : count_(count) {}
                            int count() const { return count_ + /*value%1$d*/0; }
                            int mixed(int by = /*default%1$d*/1) const { return mix(count_, by) + STEP; }
                            void note(const int* at) { /*store%1$d*/ }
                            int boxed() const { return Box<Item%1$d>().size(); }
                            auto deduced() const { return /*deduced%1$d*/1; }
                            int spare%1$d() const { return 0; }
                        private:
                            int count_;
                            int room_[room()] = {};
                            const int* noted_ = nullptr;
                        };
                        """::formatted).collect(Collectors.joining("", """
                        #define STEP /*macro*/1
                        inline int mix(int a, int b) { return a + b * /*shared*/1; }
                        constexpr int room() { return /*constexpr*/1; }
                        template <class T> auto bonus(const T* t) -> decltype(t->detected()) { return 100; }
                        inline int bonus(const void*) { return 0; }
                        template <class T> struct Box { int size() const { return bonus((T*) 0) + /*template*/1; } };
                        """, ""));
    }

    String text() {
        return text;
    }

    void apply(Edit edit) {
        int item = 1 + random.nextInt(CLASSES - 1);
        int number = 2 + serial++;
        String inClass = Integer.toString(item);
        switch (edit) {
            case BODY -> insert("value" + item, number + " + ");
            case SHARED_BODY -> insert("shared", number + " + ");
            case BODY_CALLS_ANOTHER -> insert("value" + item, "Item" + random.nextInt(item) + "(1).count() + ");
            case BODY_KEEPS_ARGUMENT -> insert("store" + item, "noted_ = at;");
            case BODY_GETS_STATE ->
                insert("store" + item, "static int calls" + number + "; count_ = ++calls" + number + ";");
            case NEW_METHOD -> insert(inClass, "\n    int fresh" + number + "(int a) const { return a + count_; }");
            case COMMENT -> insert(inClass, "\n    /** Makes number " + number + ". */");
            case NEW_OVERLOAD -> insert(inClass, " int count(int (&)[" + number + "]) const { return 1; }");
            case NEW_VIRTUAL -> insert(inClass, " virtual int hook" + number + "() { return 1; }");
            case NEW_FIELD -> insert(inClass, " double field" + number + " = 0;");
            case DETECTED_METHOD -> text = text.replace("int spare" + item + "()", "int detected()");
            case REMOVED_METHOD -> text = text.replace("int spare" + item + "() const { return 0; }", "");
            case CONSTEXPR_BODY -> insert("constexpr", "1 + ");
            case TEMPLATE_BODY -> insert("template", number + " + ");
            case DEDUCED_RESULT -> insert("deduced" + item, "0.5 + ");
            case DEFAULT_ARGUMENT -> insert("default" + item, number + " + ");
            case MACRO -> insert("macro", number + " + ");
        }
    }

    private void insert(String place, String more) {
        text = text.replace("/*" + place + "*/", "/*" + place + "*/" + more);
    }
}
