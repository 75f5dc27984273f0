package io.github.propwise.internal.purity;

import java.util.List;

/** What a method passes on to all of its callers, whatever their arguments. */
enum Trait {
    STATIC_STATE("uses static state"),
    IO("does I/O"),
    LOGGING("logs"),
    DATABASE("uses a database"),
    NETWORK("uses the network"),
    THREADS("uses threads"),
    CLOCK("reads the clock"),
    RANDOMNESS("draws random numbers"),
    ENVIRONMENT("uses the environment"),
    ASSUMED("matches assumeImpure"),
    UNKNOWN("cannot be followed"),
    /** A write that cannot be placed. It stays within the objects that the method can reach. */
    STRAY_WRITE("may change more of its receiver and arguments"),
    LOCALE("uses the default locale"),
    CHARSET("uses the default charset"),
    ZONE("uses the default time zone"),
    ASSUMED_PURE("relies on assumePure");

    static final List<Trait> ALL = List.of(values());

    private final String text;

    Trait(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    boolean isEffect() {
        return compareTo(UNKNOWN) < 0;
    }
}
