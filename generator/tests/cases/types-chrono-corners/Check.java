import demo.*;
import java.time.*;
import java.util.function.Supplier;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) {
        show("exact", () -> same_nanos(Duration.ofNanos(Long.MAX_VALUE)).count() + " " + same_nanos(Duration.ofNanos(Long.MIN_VALUE)).toDuration());
        show("one past", () -> same_nanos(Duration.ofNanos(Long.MAX_VALUE).plusNanos(1)));
        show("one before", () -> same_nanos(Duration.ofNanos(Long.MIN_VALUE).minusNanos(1)));
        show("cut towards zero", () -> millis(Duration.ofNanos(1_999_999)) + " " + millis(Duration.ofNanos(-1_999_999)) + " " + hours(Duration.ofMinutes(-119)));
        show("odd tick", () -> frames(Duration.ofSeconds(1001)).count() + " " + frames(Duration.ofMillis(34)).toDuration());
        show("narrow count", () -> frames(Duration.ofDays(900)));
        show("unsigned", () -> Integer.toUnsignedString(unsigned_seconds(Duration.ofSeconds(4_000_000_000L))));
        show("negative unsigned", () -> unsigned_seconds(Duration.ofSeconds(-1)));
        show("floating", () -> real(0.3).toDuration() + " " + real(-1.25).toDuration() + " " + real(0.5).count() + " " + real_millis(Duration.ofNanos(-1_500_000)));
        show("not a number", () -> real(Double.NaN).toDuration());
        show("too long for Java", () -> most_hours().toDuration());
        show("time", () -> same_time(Instant.parse("2026-03-01T12:00:00.123456Z")).toInstant() + " " + same_day(Instant.parse("1960-01-01T00:00:00Z")).toInstant());
        show("time's count", () -> same_day(Instant.ofEpochSecond(77)).count());
        show("time out of range", () -> same_time(Instant.MAX));
        show("optional", () -> limit(Duration.ofSeconds(3)) + " " + limit(null));
        show("default argument", () -> label(Duration.ofSeconds(1)) + ", " + label(Duration.ofSeconds(2), (String) null));

        Retry retry = new Retry().pause(Duration.ofSeconds(2));
        retry.taken().push_back(Duration.ofMillis(5)).push_back(retry.pause());
        show("field and vector", () -> retry.pause().count() + " " + retry.taken().get(0).toDuration() + " " + retry.taken().get(1).toDuration());
    }

    static void show(String what, Supplier<Object> result) {
        try {
            System.out.println(what + ": " + result.get());
        } catch (ArithmeticException e) {
            System.out.println(what + ": " + e.getMessage());
        }
    }
}
