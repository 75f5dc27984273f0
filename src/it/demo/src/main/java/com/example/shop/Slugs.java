package com.example.shop;

import java.util.Locale;

/** The readable part of a product's address. */
public final class Slugs {
    private Slugs() {}

    /** Turns a title such as "Blue Mug, large" into {@code blue-mug-large}. */
    public static String normalize(String title) {
        String dashed = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return dashed.replaceAll("^-|-$", "");
    }

    public static boolean isValid(String slug) {
        return !slug.isEmpty() && slug.equals(normalize(slug));
    }
}
