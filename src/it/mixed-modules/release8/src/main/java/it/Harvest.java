package it;

public final class Harvest {
    public static int max(int record, int yield) {
        int sealed = yield;
        yield = Math.max(record, sealed);
        return yield;
    }
}
