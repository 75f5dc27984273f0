package it;

public final class Caller {
    public static int doubled(int n) {
        return NumbersKt.twice(n);
    }

    public static long stamped(int n) {
        return NumbersKt.stamp(n);
    }
}
