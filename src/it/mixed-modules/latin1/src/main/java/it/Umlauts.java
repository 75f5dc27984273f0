package it;

public final class Umlauts {
    public static String normalize(String text) {
        return text.replace('ä', 'a').trim();
    }

    public static boolean isValidGröße(String size) {
        return size.length() == 1 && size.charAt(0) == 'ä';
    }
}
