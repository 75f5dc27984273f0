package it.quick;

public final class Ids {
    public static String encode(long id) {
        return Long.toString(id, 36);
    }

    public static long decode(String text) {
        return Long.parseLong(text, 36);
    }
}
