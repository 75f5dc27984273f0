package it;

public final class Tags {
    public static String normalize(String tag) {
        return tag.trim();
    }

    private static boolean isSmall(int number) {
        return number instanceof byte;
    }
}
