import static jansson.global.jansson.*;

import jansson.*;

public class Check {
    public static void main(String[] args) throws Exception {
        json_error_t error = new json_error_t();
        json_t root = json_loads("{\"locks\": [3, 1, 2]}", 0, error);
        json_t locks = json_object_get(root, "locks");
        System.out.println(json_is_array(locks) + " " + json_integer_value(json_array_get(locks, 0)));
        json_object_set_new(root, "ship", json_pack("{s:s, s:i, s:f}", "name", "Ancon", "year", 1914, "beam", 17.5));
        System.out.println(json_dumps(root, JSON_SORT_KEYS | JSON_INDENT(0)).getString());
        json_decref(root);
    }
}
